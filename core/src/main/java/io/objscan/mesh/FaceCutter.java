package io.objscan.mesh;

import io.objscan.model.Elements;
import org.jspecify.annotations.Nullable;

/** Cuts faces into triangles. Triangles and quads are done here, and other faces handed on. */
final class FaceCutter {
  private final float[] positions;
  private final Elements faces;
  private final int[] corners;
  private final int[] vertices;
  private final int[] indices;
  private final boolean fan;
  private @Nullable EarClipper clipper;

  FaceCutter(float[] positions, Elements faces, int[] vertices, int[] indices, boolean fan) {
    this.positions = positions;
    this.faces = faces;
    corners = faces.positionIndices();
    this.vertices = vertices;
    this.indices = indices;
    this.fan = fan;
  }

  /** Writes the triangles of a range of faces, from a place in the index array on. */
  void cut(int from, int to, int start) {
    int at = start;
    int first = faces.start(from);
    for (int face = from; face < to; face++) {
      int end = faces.start(face + 1);
      int size = end - first;
      if (size == 4) {
        cutQuad(first, at);
      } else if (size == 3) {
        write(first, first + 1, first + 2, at);
      } else {
        cutPolygon(first, end, at);
      }
      at += 3 * (size - 2);
      first = end;
    }
  }

  private void cutQuad(int a, int at) {
    int b = a + 1;
    int c = a + 2;
    int d = a + 3;
    double agreement = fan ? 1 : agreement(a, b, c, d);
    if (agreement <= 0 && agreement(b, c, d, a) > agreement) {
      write(b, c, d, at);
      write(b, d, a, at + 3);
    } else {
      write(a, b, c, at);
      write(a, c, d, at + 3);
    }
  }

  /**
   * Returns the dot product of the normals of abc and acd. It is above 0 if they face the same way,
   * which is when the diagonal ac lies inside the quad.
   */
  private double agreement(int a, int b, int c, int d) {
    float[] p = positions;
    int atA = 3 * corners[a];
    int atB = 3 * corners[b];
    int atC = 3 * corners[c];
    int atD = 3 * corners[d];
    double x = p[atA];
    double y = p[atA + 1];
    double z = p[atA + 2];
    double bx = p[atB] - x;
    double by = p[atB + 1] - y;
    double bz = p[atB + 2] - z;
    double cx = p[atC] - x;
    double cy = p[atC + 1] - y;
    double cz = p[atC + 2] - z;
    double dx = p[atD] - x;
    double dy = p[atD + 1] - y;
    double dz = p[atD + 2] - z;
    return (by * cz - bz * cy) * (cy * dz - cz * dy)
        + (bz * cx - bx * cz) * (cz * dx - cx * dz)
        + (bx * cy - by * cx) * (cx * dy - cy * dx);
  }

  private void cutPolygon(int first, int end, int start) {
    if (clipper == null) {
      clipper = new EarClipper();
    }
    if (fan || !clipper.clip(positions, corners, first, end)) {
      for (int corner = first + 2, at = start; corner < end; corner++, at += 3) {
        write(first, corner - 1, corner, at);
      }
    } else {
      int[] triangles = clipper.triangles();
      for (int i = 0; i < 3 * (end - first - 2); i++) {
        indices[start + i] = vertices[first + triangles[i]];
      }
    }
  }

  private void write(int a, int b, int c, int at) {
    indices[at] = vertices[a];
    indices[at + 1] = vertices[b];
    indices[at + 2] = vertices[c];
  }
}
