/** Turns a model into what a renderer draws: triangles, one index stream, a range per material. */
@NullMarked
package io.objscan.mesh;

import org.jspecify.annotations.NullMarked;
