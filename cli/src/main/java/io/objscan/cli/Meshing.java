package io.objscan.cli;

import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.model.ObjModel;

/** How {@code convert} makes a mesh. */
record Meshing(Mesher mesher, boolean optimize) {
  Mesh mesh(ObjModel model) {
    Mesh mesh = mesher.meshSharing(model);
    return optimize ? mesh.optimize() : mesh;
  }
}
