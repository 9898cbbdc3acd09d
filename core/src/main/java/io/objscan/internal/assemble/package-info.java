/** Chunks to a model: relative indices, state that crosses chunks, range checks. */
@NullMarked
package io.objscan.internal.assemble;

import org.jspecify.annotations.NullMarked;
