/** What OBJ and MTL text share: statements, continuations, numbers, names and limits. */
@NullMarked
package io.objscan.internal.text;

import org.jspecify.annotations.NullMarked;
