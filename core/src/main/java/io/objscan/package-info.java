/** The front door: {@link io.objscan.Obj} loads a file in one call. */
@NullMarked
package io.objscan;

import org.jspecify.annotations.NullMarked;
