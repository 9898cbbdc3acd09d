/** One block of text to one chunk: statements, numbers and indices. No files, no threads. */
@NullMarked
package io.objscan.internal.scan;

import org.jspecify.annotations.NullMarked;
