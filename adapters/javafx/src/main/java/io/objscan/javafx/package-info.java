/** Loads OBJ models into JavaFX. */
@NullMarked
package io.objscan.javafx;

import org.jspecify.annotations.NullMarked;
