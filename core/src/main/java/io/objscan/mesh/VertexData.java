package io.objscan.mesh;

import io.objscan.internal.geometry.Gather;
import io.objscan.internal.parallel.Workers;
import io.objscan.internal.text.Limits;
import org.jspecify.annotations.Nullable;

/**
 * A mesh's vertex arrays, of which those that it lacks are empty.
 *
 * @param sources each vertex's position in the model; null if vertex i is position i
 * @param averagedNormals in a piece of a split mesh with no normals, its share of the whole's
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and shared on purpose.
record VertexData(
    float[] positions,
    float[] normals,
    float[] texCoords,
    float[] colors,
    float[] tangents,
    int @Nullable [] sources,
    float @Nullable [] averagedNormals) {
  static final float[] NONE = {};

  /**
   * Returns the length if an array can have it.
   *
   * @throws MeshTooLargeException if not
   */
  static int checkLength(long length, String what) {
    if (length > Limits.MAX_ARRAY_LENGTH) {
      throw MeshTooLargeException.of(length, what);
    }
    return (int) length;
  }

  int count() {
    return positions.length / 3;
  }

  int source(int vertex) {
    return sources == null ? vertex : sources[vertex];
  }

  VertexData withTangents(float[] values) {
    return new VertexData(positions, normals, texCoords, colors, values, sources, averagedNormals);
  }

  VertexData withAveragedNormals(float[] values) {
    return new VertexData(positions, normals, texCoords, colors, tangents, sources, values);
  }

  /** Returns copies of the chosen vertices, and takes over the array that names them. */
  VertexData select(int[] chosen, Workers workers) {
    boolean hasQuadruples = colors.length + tangents.length > 0;
    checkLength((hasQuadruples ? 4L : 3L) * chosen.length, "floats");
    Gather gather = new Gather(chosen.length, chosen);
    int newPositions = gather.add(positions, 3, null);
    int newNormals = gather.add(normals, 3, null);
    int newTexCoords = gather.add(texCoords, 2, null);
    int newColors = gather.add(colors, 4, null);
    int newTangents = gather.add(tangents, 4, null);
    int newAveraged = gather.add(averagedNormals == null ? NONE : averagedNormals, 3, null);
    gather.fill(workers);
    for (int vertex = 0; sources != null && vertex < chosen.length; vertex++) {
      chosen[vertex] = sources[chosen[vertex]];
    }
    return new VertexData(
        gather.result(newPositions),
        gather.result(newNormals),
        gather.result(newTexCoords),
        gather.result(newColors),
        gather.result(newTangents),
        chosen,
        averagedNormals == null ? null : gather.result(newAveraged));
  }
}
