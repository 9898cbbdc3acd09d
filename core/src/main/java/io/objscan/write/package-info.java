/** Writes models, meshes and materials as OBJ and MTL text that reads back bit for bit. */
@NullMarked
package io.objscan.write;

import org.jspecify.annotations.NullMarked;
