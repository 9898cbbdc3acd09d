package io.objscan.internal.geometry.normals;

import io.objscan.internal.geometry.Bits;
import io.objscan.internal.geometry.Gather;
import io.objscan.internal.geometry.Polygons;
import io.objscan.internal.geometry.RowNumbers;
import io.objscan.internal.geometry.Vectors;
import io.objscan.internal.geometry.dedupe.Numbering;
import io.objscan.internal.geometry.dedupe.UsedPositions;
import io.objscan.internal.parallel.Workers;
import java.util.Arrays;

/**
 * Generates normals for the corners of faces that lack a usable one, from the faces round those
 * corners alone. All other corners keep theirs.
 */
public final class MissingNormals {
  private final float[] written;
  private final int[] writtenIndices;
  private float[] normals = {};
  private int[] indices = {};

  /** Generates the normals. The arrays that are given do not change. */
  public MissingNormals(
      Polygons faces,
      float[] positions,
      float[] normals,
      int[] indices,
      Smoothing smoothing,
      Workers workers) {
    written = normals;
    writtenIndices = indices;
    FaceSubset around =
        new FaceSubset(faces, lackingPositions(faces.corners(), positions.length / 3), workers);
    Smoothing rule = smoothing.select(around.faces);
    int[] corners = around.polygons.corners();
    merge(
        around,
        corners.length > faces.corners().length / 2
            ? NormalGenerator.generate(around.polygons, corners, positions, rule, workers)
            : generateForFew(around.polygons, positions, rule, workers));
  }

  /** Returns whether one of the first so many corners lacks a normal. */
  public static boolean exist(int corners, float[] normals, int[] indices) {
    for (int corner = 0; corner < corners; corner++) {
      if (isLacking(normals, indices[corner])) {
        return true;
      }
    }
    return false;
  }

  /** Returns the given normals, and the new ones behind them. */
  public float[] normals() {
    return normals;
  }

  /** Returns each corner's index into {@link #normals()}. */
  public int[] indices() {
    return indices;
  }

  private long[] lackingPositions(int[] corners, int positionCount) {
    long[] lacking = Bits.none(positionCount);
    for (int corner = 0; corner < corners.length; corner++) {
      if (isLacking(written, writtenIndices[corner])) {
        Bits.set(lacking, corners[corner]);
      }
    }
    return lacking;
  }

  /** Numbers the positions of some faces anew, so that the others cost no time. */
  private static NormalGenerator.Generated generateForFew(
      Polygons few, float[] positions, Smoothing rule, Workers workers) {
    Numbering used = new UsedPositions(few.corners(), positions.length / 3, workers).number();
    Gather points = new Gather(used.count(), used.keys());
    int column = points.add(positions, 3, null);
    points.fill(workers);
    int[] corners = used.cornerVertices();
    return NormalGenerator.generate(
        few.withCorners(corners), corners, points.result(column), rule, workers);
  }

  /** Corners whose indices differ as written stay apart, so one new normal may be needed twice. */
  private void merge(FaceSubset around, NormalGenerator.Generated generated) {
    int writtenCount = written.length / 3;
    int newCount = generated.normals().length / 3;
    int[] firstUsersPlusOne = new int[newCount];
    RowNumbers repeats = new RowNumbers(2);
    indices = writtenIndices.clone();
    for (int face = 0; face < around.faces.length; face++) {
      int offset = around.cornerOffset(face);
      for (int i = around.polygons.start(face); i < around.polygons.start(face + 1); i++) {
        int corner = offset + i;
        int normal = generated.indices()[i];
        if (!isLacking(written, writtenIndices[corner])) {
          continue;
        } else if (firstUsersPlusOne[normal] == 0) {
          firstUsersPlusOne[normal] = corner + 1;
        } else if (writtenIndices[firstUsersPlusOne[normal] - 1] != writtenIndices[corner]) {
          repeats.set(0, normal);
          repeats.set(1, writtenIndices[corner]);
          normal = newCount + repeats.number();
        }
        indices[corner] = writtenCount + normal;
      }
    }
    normals = Arrays.copyOf(written, 3 * (writtenCount + newCount + repeats.count()));
    for (int face = 0; face < around.faces.length; face++) {
      int offset = around.cornerOffset(face);
      for (int i = around.polygons.start(face); i < around.polygons.start(face + 1); i++) {
        int index = indices[offset + i];
        if (index >= writtenCount) {
          Vectors.copy(generated.normals(), 3 * generated.indices()[i], normals, 3 * index, 3);
        }
      }
    }
  }

  private static boolean isLacking(float[] normals, int index) {
    return index < 0 || !Vectors.hasDirection(normals, 3 * index);
  }
}
