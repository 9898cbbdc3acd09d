/** A model's flat tables, and how they are cut down to the rows that indices use. */
@NullMarked
package io.objscan.internal.geometry.compact;

import org.jspecify.annotations.NullMarked;
