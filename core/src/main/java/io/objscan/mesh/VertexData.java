package io.objscan.mesh;

/**
 * A mesh's vertex arrays, of which those that it lacks are empty.
 *
 * @param sources each vertex's position in the model; empty if vertex i is position i
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and shared on purpose.
record VertexData(
    float[] positions,
    float[] normals,
    float[] texCoords,
    float[] colors,
    float[] tangents,
    int[] sources) {
  int count() {
    return positions.length / 3;
  }

  int source(int vertex) {
    return sources.length == 0 ? vertex : sources[vertex];
  }

  float[] values(VertexAttribute attribute) {
    return switch (attribute) {
      case POSITION -> positions;
      case NORMAL -> normals;
      case TEX_COORD -> texCoords;
      case COLOR -> colors;
      case TANGENT -> tangents;
    };
  }

  VertexData withTangents(float[] values) {
    return new VertexData(positions, normals, texCoords, colors, values, sources);
  }

  /** Returns copies of the chosen vertices, and takes over the array that names them. */
  VertexData select(int[] chosen, int threads) {
    Gather gather = new Gather(chosen, chosen.length);
    gather.add(positions, 3, CornerIndices.NONE);
    gather.add(normals, 3, CornerIndices.NONE);
    gather.add(texCoords, 2, CornerIndices.NONE);
    gather.add(colors, 4, CornerIndices.NONE);
    gather.add(tangents, 4, CornerIndices.NONE);
    float[][] copies = gather.run(threads, sources);
    return new VertexData(copies[0], copies[1], copies[2], copies[3], copies[4], chosen);
  }
}
