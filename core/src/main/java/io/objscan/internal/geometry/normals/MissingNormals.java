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
  private final Polygons faces;
  private final float[] written;
  private final int[] writtenIndices;
  private final long[] lackingPositions;
  private final boolean any;
  private float[] normals;
  private int[] indices;

  /** Finds the corners whose index is below 0, or whose normal has no direction. */
  public MissingNormals(Polygons faces, int positionCount, float[] normals, int[] indices) {
    this.faces = faces;
    this.normals = normals;
    this.indices = indices;
    written = normals;
    writtenIndices = indices;
    lackingPositions = Bits.none(positionCount);
    int[] corners = faces.corners();
    boolean found = false;
    for (int corner = 0; corner < corners.length; corner++) {
      if (isLacking(corner)) {
        Bits.set(lackingPositions, corners[corner]);
        found = true;
      }
    }
    any = found;
  }

  /** Returns whether a corner of a face lacks a normal. */
  public boolean exist() {
    return any;
  }

  /** Returns the given normals, and after {@link #generate} the new ones behind them. */
  public float[] normals() {
    return normals;
  }

  /** Returns each corner's index into {@link #normals()}. */
  public int[] indices() {
    return indices;
  }

  /** Generates the normals. The arrays that were given do not change. */
  public void generate(float[] positions, Smoothing smoothing, Workers workers) {
    FaceSubset around = new FaceSubset(faces, lackingPositions, workers);
    Numbering used =
        new UsedPositions(around.polygons.corners(), positions.length / 3, workers).number();
    Gather points = new Gather(used.count(), used.keys());
    int column = points.add(positions, 3, null);
    points.fill(workers);
    merge(
        around,
        NormalGenerator.generate(
            around.polygons.withCorners(used.cornerVertices()),
            used.cornerVertices(),
            points.result(column),
            smoothing.select(around.faces),
            workers));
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
        if (!isLacking(corner)) {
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

  private boolean isLacking(int corner) {
    int index = writtenIndices[corner];
    return index < 0 || !Vectors.hasDirection(written, 3 * index);
  }
}
