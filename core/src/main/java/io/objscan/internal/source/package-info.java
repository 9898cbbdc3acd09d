/** A mapped file, channel, stream or bytes to blocks of whole statements. */
@NullMarked
package io.objscan.internal.source;

import org.jspecify.annotations.NullMarked;
