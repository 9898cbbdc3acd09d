/**
 * Finding libraries and textures inside the root: in a folder, a zip, a class path or a resolver.
 */
@NullMarked
package io.objscan.internal.locate;

import org.jspecify.annotations.NullMarked;
