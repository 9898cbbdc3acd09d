/** Benchmarks of objscan beside other loaders. {@link io.objscan.bench.Suite} lists them. */
@NullMarked
package io.objscan.bench;

import org.jspecify.annotations.NullMarked;
