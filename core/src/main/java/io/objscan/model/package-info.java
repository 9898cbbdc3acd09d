/** Plain data: a file's geometry and materials as they were written. */
@NullMarked
package io.objscan.model;

import org.jspecify.annotations.NullMarked;
