/** Loads OBJ models into libGDX. */
@NullMarked
package io.objscan.gdx;

import org.jspecify.annotations.NullMarked;
