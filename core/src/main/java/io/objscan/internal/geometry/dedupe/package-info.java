/** Finds the distinct index triples of corners, which become vertices. */
@NullMarked
package io.objscan.internal.geometry.dedupe;

import org.jspecify.annotations.NullMarked;
