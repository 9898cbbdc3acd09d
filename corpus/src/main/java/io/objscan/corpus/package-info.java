/** Inputs for tests and benchmarks: seeded generators, sample models and small hard cases. */
@NullMarked
package io.objscan.corpus;

import org.jspecify.annotations.NullMarked;
