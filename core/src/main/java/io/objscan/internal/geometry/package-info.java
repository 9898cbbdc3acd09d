/** What the geometry algorithms share. Each of them has a package below this one. */
@NullMarked
package io.objscan.internal.geometry;

import org.jspecify.annotations.NullMarked;
