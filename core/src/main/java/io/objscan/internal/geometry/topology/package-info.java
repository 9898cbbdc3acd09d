/** Finds how faces meet, and what they enclose. */
@NullMarked
package io.objscan.internal.geometry.topology;

import org.jspecify.annotations.NullMarked;
