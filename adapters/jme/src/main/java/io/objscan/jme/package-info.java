/** Loads OBJ models into jMonkeyEngine. */
@NullMarked
package io.objscan.jme;

import org.jspecify.annotations.NullMarked;
