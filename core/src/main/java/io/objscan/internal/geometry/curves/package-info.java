/** Turns free-form curves into polylines. */
@NullMarked
package io.objscan.internal.geometry.curves;

import org.jspecify.annotations.NullMarked;
