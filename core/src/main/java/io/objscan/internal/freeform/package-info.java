/** The text of free-form statements: their words, and what they refer to. */
@NullMarked
package io.objscan.internal.freeform;

import org.jspecify.annotations.NullMarked;
