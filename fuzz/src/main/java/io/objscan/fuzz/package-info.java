/** Compares the library with the reference on generated, mutated and fuzzed input. */
@NullMarked
package io.objscan.fuzz;

import org.jspecify.annotations.NullMarked;
