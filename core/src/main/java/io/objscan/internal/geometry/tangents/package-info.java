/** Generates tangents. */
@NullMarked
package io.objscan.internal.geometry.tangents;

import org.jspecify.annotations.NullMarked;
