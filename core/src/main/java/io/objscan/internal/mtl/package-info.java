/** The MTL parser, and the loading of a model's libraries. */
@NullMarked
package io.objscan.internal.mtl;

import org.jspecify.annotations.NullMarked;
