/** Finds the rows of a table that are equal, or near one another. */
@NullMarked
package io.objscan.internal.geometry.weld;

import org.jspecify.annotations.NullMarked;
