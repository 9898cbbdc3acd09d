package io.objscan.internal.geometry.triangulate;

import io.objscan.internal.geometry.Polygons;
import org.jspecify.annotations.Nullable;

/** Cuts faces into triangles. Triangles and quads are done here, and other faces handed on. */
public final class FaceCutter {
  /** In place of the work for each corner: every face becomes a fan, whatever its shape. */
  public static final long FANS = 0;

  // The work that all faces together may take, in steps of some 4 ns: a fixed amount, and for each
  // position and corner a small part of what its text takes to read at 1 MB a second.
  private static final long FIXED_WORK = 1 << 24;
  private static final long WORK_A_POSITION = 768;
  private static final long WORK_A_CORNER = 96;

  private final float[] positions;
  private final Polygons faces;
  private final int[] corners;
  private final int[] vertices;
  private final int[] indices;
  private final boolean fan;
  private final long workPerCorner;
  private @Nullable EarClipper clipper;

  /**
   * Prepares to cut faces on one thread.
   *
   * @param vertices the vertex of each corner
   * @param indices where the vertices of the triangles go
   * @param workPerCorner from {@link #workPerCorner}, or {@link #FANS}
   */
  public FaceCutter(
      float[] positions, Polygons faces, int[] vertices, int[] indices, long workPerCorner) {
    this.positions = positions;
    this.faces = faces;
    corners = faces.corners();
    this.vertices = vertices;
    this.indices = indices;
    this.workPerCorner = workPerCorner;
    fan = workPerCorner == FANS;
  }

  /** Shares out a bounded amount of work among the corners of faces that may need a search. */
  public static long workPerCorner(Polygons faces, int positionCount) {
    long searched = faces.uniformSize() > 4 ? faces.corners().length : 0;
    int[] starts = faces.starts();
    for (int face = 1; faces.uniformSize() == 0 && face < starts.length; face++) {
      int size = starts[face] - starts[face - 1];
      searched += size > 4 ? size : 0;
    }
    return WORK_A_CORNER + (FIXED_WORK + WORK_A_POSITION * positionCount) / Math.max(1, searched);
  }

  /** Writes the triangles of a range of faces, from a place in the index array on. */
  public void cut(int from, int to, int start) {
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
      clipper = new EarClipper(positions, corners, indices, workPerCorner);
    }
    if (fan || !clipper.clip(first, end, start)) {
      for (int corner = first + 2, at = start; corner < end; corner++, at += 3) {
        write(first, corner - 1, corner, at);
      }
    } else {
      for (int at = start; at < start + 3 * (end - first - 2); at++) {
        indices[at] = vertices[first + indices[at]];
      }
    }
  }

  private void write(int a, int b, int c, int at) {
    indices[at] = vertices[a];
    indices[at + 1] = vertices[b];
    indices[at + 2] = vertices[c];
  }
}
