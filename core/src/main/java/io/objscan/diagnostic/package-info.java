/** Errors and warnings, each with its place in the input. */
@NullMarked
package io.objscan.diagnostic;

import org.jspecify.annotations.NullMarked;
