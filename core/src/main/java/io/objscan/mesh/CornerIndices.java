package io.objscan.mesh;

import io.objscan.model.Elements;
import io.objscan.model.ObjModel;
import java.util.Arrays;

/**
 * The index triples of all corners: those of the faces, then the polylines, then the points. A
 * stream that no corner has is empty, and one that equals the positions' is that same array.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and shared on purpose.
record CornerIndices(int[] positions, int[] texCoords, int[] normals) {
  static final int[] NONE = {};

  static CornerIndices of(ObjModel model, int threads) {
    Elements[] kinds = {model.faces(), model.polylines(), model.points()};
    int[][][] streams = new int[3][kinds.length][];
    long count = 0;
    for (int kind = 0; kind < kinds.length; kind++) {
      streams[0][kind] = kinds[kind].positionIndices();
      streams[1][kind] = kinds[kind].texCoordIndices();
      streams[2][kind] = kinds[kind].normalIndices();
      count += kinds[kind].cornerCount();
    }
    int total = MeshTooLargeException.check(count, "corners");
    int[] positions = join(streams[0], streams[0], total);
    return new CornerIndices(
        positions,
        positionsIfEqual(positions, join(streams[1], streams[0], total), threads),
        positionsIfEqual(positions, join(streams[2], streams[0], total), threads));
  }

  /** Returns 0, 1, 2 and so on. */
  static int[] ascending(int count) {
    int[] all = new int[count];
    for (int i = 0; i < count; i++) {
      all[i] = i;
    }
    return all;
  }

  int count() {
    return positions.length;
  }

  /** Returns whether a corner's position index settles its other two. */
  boolean followPositions() {
    return follows(texCoords) && follows(normals);
  }

  boolean follows(int[] stream) {
    return stream.length == 0 || stream == positions;
  }

  CornerIndices withNormals(int[] stream) {
    return new CornerIndices(positions, texCoords, stream);
  }

  /** Joins streams end to end. An empty one stands for as many absent indices as its peer has. */
  static int[] join(int[][] streams, int[][] peers, int total) {
    boolean allEmpty = true;
    for (int[] stream : streams) {
      if (stream.length == total) {
        return stream;
      }
      allEmpty &= stream.length == 0;
    }
    if (allEmpty) {
      return NONE;
    }
    int[] joined = new int[total];
    for (int i = 0, at = 0; i < streams.length; at += peers[i++].length) {
      System.arraycopy(streams[i], 0, joined, at, streams[i].length);
      Arrays.fill(joined, at + streams[i].length, at + peers[i].length, Elements.ABSENT);
    }
    return joined;
  }

  private static int[] positionsIfEqual(int[] positions, int[] stream, int threads) {
    if (stream.length == 0 || stream == positions) {
      return stream;
    }
    Search difference =
        new Search() {
          @Override
          boolean foundIn(int from, int to) {
            return !Arrays.equals(positions, from, to, stream, from, to);
          }
        };
    return difference.findsAny(stream.length, threads) ? stream : positions;
  }
}
