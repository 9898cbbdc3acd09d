/** Cuts polygons into triangles. */
@NullMarked
package io.objscan.internal.geometry.triangulate;

import org.jspecify.annotations.NullMarked;
