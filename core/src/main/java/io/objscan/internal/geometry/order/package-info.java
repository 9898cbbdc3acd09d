/** Orders triangles and vertices for a GPU's caches. */
@NullMarked
package io.objscan.internal.geometry.order;

import org.jspecify.annotations.NullMarked;
