package io.objscan.mesh;

import io.objscan.model.Elements;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The index triples of all corners: those of the faces, then the polylines, then the points. */
final class CornerIndices {
  static final CornerIndices NONE = new CornerIndices(new int[0], null, null);

  final int[] positions;

  /** Null if no corner has one. */
  final int @Nullable [] texCoords;

  /** Null if no corner has one. */
  final int @Nullable [] normals;

  CornerIndices(int[] positions, int @Nullable [] texCoords, int @Nullable [] normals) {
    this.positions = positions;
    this.texCoords = texCoords;
    this.normals = normals;
  }

  /** Joins the indices of several kinds of elements, with no copy if only one kind has corners. */
  static CornerIndices of(Elements[] kinds) {
    int[][] positions = new int[kinds.length][];
    int[][] texCoords = new int[kinds.length][];
    int[][] normals = new int[kinds.length][];
    long count = 0;
    for (int kind = 0; kind < kinds.length; kind++) {
      positions[kind] = kinds[kind].positionIndices();
      texCoords[kind] = kinds[kind].texCoordIndices();
      normals[kind] = kinds[kind].normalIndices();
      count += kinds[kind].cornerCount();
    }
    int total = VertexData.checkLength(count, "corners");
    return new CornerIndices(
        join(positions, kinds, total),
        areEmpty(texCoords) ? null : join(texCoords, kinds, total),
        areEmpty(normals) ? null : join(normals, kinds, total));
  }

  CornerIndices withNormals(int @Nullable [] others) {
    return new CornerIndices(positions, texCoords, others);
  }

  private static boolean areEmpty(int[][] streams) {
    for (int[] stream : streams) {
      if (stream.length > 0) {
        return false;
      }
    }
    return true;
  }

  private static int[] join(int[][] streams, Elements[] kinds, int total) {
    for (int[] stream : streams) {
      if (stream.length == total) {
        return stream;
      }
    }
    int[] joined = new int[total];
    for (int i = 0, at = 0; i < streams.length; at += kinds[i++].cornerCount()) {
      System.arraycopy(streams[i], 0, joined, at, streams[i].length);
      Arrays.fill(joined, at + streams[i].length, at + kinds[i].cornerCount(), Elements.ABSENT);
    }
    return joined;
  }
}
