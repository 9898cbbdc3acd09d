/** Cuts tables down to the rows that indices use. */
@NullMarked
package io.objscan.internal.geometry.compact;

import org.jspecify.annotations.NullMarked;
