/** Readers of OBJ and MTL text, and their options. */
@NullMarked
package io.objscan.read;

import org.jspecify.annotations.NullMarked;
