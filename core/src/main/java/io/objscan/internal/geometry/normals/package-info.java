/** Generates normals. */
@NullMarked
package io.objscan.internal.geometry.normals;

import org.jspecify.annotations.NullMarked;
