/**
 * A slow, plain reader of OBJ and MTL that shares no code with the library, and that the library
 * must equal bit for bit.
 *
 * <p>All text here, names too, has one {@code char} for each byte of the input. The settings are
 * the library's defaults, and no material library is opened.
 */
@NullMarked
package io.objscan.corpus.reference;

import org.jspecify.annotations.NullMarked;
