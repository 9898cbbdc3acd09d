package io.objscan.gltf;

import io.objscan.mesh.Bounds;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.PrimitiveType;
import io.objscan.mesh.Submesh;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * A submesh as it lies in the binary chunk: its indices, and then each attribute. It has only the
 * vertices that it uses, since viewers take its bounds from its positions.
 *
 * @param indexCount the submesh's, less those of elements with a position that is not finite
 * @param firstVertex where its vertices start in the mesh, or {@link #SCATTERED}
 * @param material the index of its glTF material
 */
record Primitive(
    Submesh submesh,
    PrimitiveType type,
    List<Attribute> attributes,
    int indexCount,
    int firstVertex,
    int vertexCount,
    int material) {

  /** Its vertices are not one run of the mesh's. */
  static final int SCATTERED = -1;

  Primitive uncolored() {
    List<Attribute> rest = attributes.subList(0, attributes.indexOf(Attribute.COLOR_0));
    return new Primitive(submesh, type, rest, indexCount, firstVertex, vertexCount, material);
  }

  boolean hasShortIndices() {
    return vertexCount <= Mesh.MAX_SHORT_VERTICES;
  }

  long indexBytes() {
    return (long) indexCount * (hasShortIndices() ? Short.BYTES : Integer.BYTES);
  }

  long bytesOf(Attribute attribute) {
    return (long) vertexCount * attribute.width * Float.BYTES;
  }

  /** Writes straight from the mesh's arrays where it can, and else from a copy of its share. */
  void write(Mesh mesh, BinaryChunk chunk) throws IOException {
    boolean whole = indexCount == submesh.indexCount();
    if (firstVertex != SCATTERED && whole) {
      writeIndices(mesh.indices(type), submesh.firstIndex(), firstVertex, chunk);
      for (Attribute attribute : attributes) {
        attribute.write(attribute.of(mesh), firstVertex, vertexCount, chunk);
      }
      return;
    }
    Mesh piece = mesh.extract(submesh);
    int[] indices = piece.indices(type);
    writeIndices(
        whole ? indices : finiteIndices(piece.positions(), indices, 0, indices.length, type),
        0,
        0,
        chunk);
    for (Attribute attribute : attributes) {
      float[] values = attribute.of(piece);
      boolean repair = attribute == Attribute.POSITION && !whole;
      attribute.write(repair ? withinBounds(values) : values, 0, vertexCount, chunk);
    }
  }

  /** Returns the indices of a range's elements whose positions are all finite. */
  static int[] finiteIndices(
      float[] positions, int[] indices, int first, int count, PrimitiveType type) {
    int[] kept = new int[count];
    int length = 0;
    int corners = type.indexCount();
    for (int element = first; element < first + count; element += corners) {
      boolean finite = true;
      for (int corner = 0; corner < corners; corner++) {
        kept[length + corner] = indices[element + corner];
        finite &= isFinite(positions, 3 * indices[element + corner]);
      }
      length += finite ? corners : 0;
    }
    return Arrays.copyOf(kept, length);
  }

  /** glTF allows no position that is not finite, even one that is no longer used. */
  private float[] withinBounds(float[] positions) {
    Bounds bounds = submesh.bounds();
    float[] repaired = positions.clone();
    for (int i = 0; i < repaired.length; i += 3) {
      if (!isFinite(repaired, i)) {
        repaired[i] = bounds.minX();
        repaired[i + 1] = bounds.minY();
        repaired[i + 2] = bounds.minZ();
      }
    }
    return repaired;
  }

  private static boolean isFinite(float[] positions, int at) {
    return Float.isFinite(positions[at])
        && Float.isFinite(positions[at + 1])
        && Float.isFinite(positions[at + 2]);
  }

  private void writeIndices(int[] indices, int first, int base, BinaryChunk chunk)
      throws IOException {
    int end = first + indexCount;
    for (int from = first, length; from < end; from += length) {
      length = Math.min(BinaryChunk.BATCH, end - from);
      if (hasShortIndices()) {
        chunk.put(chunk.intBatch, 0, pair(indices, from, length, base, chunk.intBatch));
      } else if (base == 0) {
        chunk.put(indices, from, length);
      } else {
        for (int i = 0; i < length; i++) {
          chunk.intBatch[i] = indices[from + i] - base;
        }
        chunk.put(chunk.intBatch, 0, length);
      }
    }
  }

  /** Packs two indices in each word, the first in its low half, and returns the words' number. */
  private static int pair(int[] indices, int from, int length, int base, int[] words) {
    int count = 0;
    for (int i = 0; i < length; i += 2) {
      int second = i + 1 < length ? indices[from + i + 1] - base : 0;
      words[count++] = (indices[from + i] - base) | second << Short.SIZE;
    }
    return count;
  }
}
