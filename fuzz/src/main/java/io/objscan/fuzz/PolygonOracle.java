package io.objscan.fuzz;

import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.model.Elements;
import io.objscan.model.Faces;
import io.objscan.model.ObjModel;
import java.util.stream.IntStream;

/**
 * Checks the triangulation of a polygon on a 16 by 16 grid, where corners often coincide or line up
 * and areas are exact. Each byte is a corner: x in its high half, y in its low half.
 */
final class PolygonOracle {
  private static final int MAX_CORNERS = 200;

  private PolygonOracle() {}

  static void check(byte[] corners) {
    int count = Math.min(corners.length, MAX_CORNERS);
    if (count < 3) {
      return;
    }
    float[] positions = new float[3 * count];
    int area = 0;
    for (int i = 0; i < count; i++) {
      positions[3 * i] = x(corners[i]);
      positions[3 * i + 1] = y(corners[i]);
      area += twiceArea(corners[0], corners[i], corners[(i + 1) % count]);
    }
    int[] outline = IntStream.range(0, count).toArray();
    Faces face = Faces.of(Elements.builder().uniformSize(count).positionIndices(outline).build());
    ObjModel model = ObjModel.builder().positions(positions).faces(face).build();
    Mesh mesh = Mesher.builder().build().mesh(model);
    int[] indices = mesh.indices();
    Expect.equal("triangles of a polygon", count - 2, mesh.triangleCount());
    int signed = 0;
    int covered = 0;
    for (int i = 0; i < indices.length; i += 3) {
      int part = twiceArea(corners[indices[i]], corners[indices[i + 1]], corners[indices[i + 2]]);
      signed += part;
      covered += Math.abs(part);
    }
    Expect.equal("signed area", area, signed);
    if (isSimple(corners, count)) {
      Expect.equal("area of a simple polygon", Math.abs(area), covered);
    }
  }

  /** Returns whether no two edges cross, and no corner lies on an edge other than its own two. */
  static boolean isSimple(byte[] corners, int count) {
    for (int i = 0; i < count; i++) {
      byte a = corners[i];
      byte b = corners[(i + 1) % count];
      for (int j = 0; j < count; j++) {
        byte c = corners[j];
        byte d = corners[(j + 1) % count];
        boolean cross =
            twiceArea(a, b, c) * twiceArea(a, b, d) < 0
                && twiceArea(c, d, a) * twiceArea(c, d, b) < 0;
        if (cross || (j != i && j != (i + 1) % count && liesOn(a, b, c))) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean liesOn(byte a, byte b, byte point) {
    int towards = (x(a) - x(point)) * (x(b) - x(point)) + (y(a) - y(point)) * (y(b) - y(point));
    return twiceArea(a, b, point) == 0 && towards <= 0;
  }

  private static int twiceArea(byte a, byte b, byte c) {
    return (x(b) - x(a)) * (y(c) - y(a)) - (y(b) - y(a)) * (x(c) - x(a));
  }

  private static int x(byte corner) {
    return (corner >> 4) & 15;
  }

  private static int y(byte corner) {
    return corner & 15;
  }
}
