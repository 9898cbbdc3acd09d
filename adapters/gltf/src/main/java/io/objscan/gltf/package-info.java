/** Writes models and meshes as binary glTF 2.0. Start from {@link io.objscan.gltf.GlbWriter}. */
@NullMarked
package io.objscan.gltf;

import org.jspecify.annotations.NullMarked;
