/** What one block of text yields, and its storage. */
@NullMarked
package io.objscan.internal.chunk;

import org.jspecify.annotations.NullMarked;
