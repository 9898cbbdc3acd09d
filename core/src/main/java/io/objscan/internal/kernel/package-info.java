/** Faster ways through the commonest lines, which hold no rule of the format. */
@NullMarked
package io.objscan.internal.kernel;

import org.jspecify.annotations.NullMarked;
