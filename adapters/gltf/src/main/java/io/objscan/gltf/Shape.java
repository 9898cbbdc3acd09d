package io.objscan.cli.gltf;

import de.javagl.jgltf.model.GltfConstants;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Submesh;
import java.util.List;

/** What a primitive draws. */
enum Shape {
  TRIANGLE(GltfConstants.GL_TRIANGLES, 3),
  LINE(GltfConstants.GL_LINES, 2),
  POINT(GltfConstants.GL_POINTS, 1);

  final int mode;
  final int corners;

  Shape(int mode, int corners) {
    this.mode = mode;
    this.corners = corners;
  }

  int[] indices(Mesh mesh) {
    return switch (this) {
      case TRIANGLE -> mesh.indices();
      case LINE -> mesh.lineIndices();
      case POINT -> mesh.pointIndices();
    };
  }

  List<Submesh> submeshes(Mesh mesh) {
    return switch (this) {
      case TRIANGLE -> mesh.submeshes();
      case LINE -> mesh.lineSubmeshes();
      case POINT -> mesh.pointSubmeshes();
    };
  }
}
