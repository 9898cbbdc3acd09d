/** The one way to spread work over threads. */
@NullMarked
package io.objscan.internal.parallel;

import org.jspecify.annotations.NullMarked;
