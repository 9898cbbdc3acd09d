/** Writes a mesh as binary glTF 2.0. */
@NullMarked
package io.objscan.cli.gltf;

import org.jspecify.annotations.NullMarked;
