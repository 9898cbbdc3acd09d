package io.objscan.cli.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.model.GltfConstants;
import io.objscan.mesh.Mesh;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** The one buffer of a GLB file, with the views and accessors that describe it. */
final class BinaryChunk {
  /** jgltf holds the chunk in one array, and adds up the file's length in an int. */
  private static final long MAX_BYTES = 2_000_000_000;

  final List<BufferView> views = new ArrayList<>();
  final List<Accessor> accessors = new ArrayList<>();
  private final List<ByteBuffer> contents = new ArrayList<>();
  private int length;

  /** Adds a vertex attribute of 2 to 4 floats, and returns its accessor's index. */
  int addAttribute(float[] values, int width) throws IOException {
    newView((long) Float.BYTES * values.length).asFloatBuffer().put(values);
    int count = values.length / width;
    return addAccessor(GltfConstants.GL_ARRAY_BUFFER, GltfConstants.GL_FLOAT, "VEC" + width, count);
  }

  /** Adds positions with the bounds that glTF requires, and returns their accessor's index. */
  int addPositions(float[] positions) throws IOException {
    int index = addAttribute(positions, 3);
    Number[] least = new Number[3];
    Number[] greatest = new Number[3];
    for (int axis = 0; axis < 3; axis++) {
      double min = Double.POSITIVE_INFINITY;
      double max = Double.NEGATIVE_INFINITY;
      for (int i = axis; i < positions.length; i += 3) {
        min = Math.min(min, positions[i]);
        max = Math.max(max, positions[i]);
      }
      least[axis] = min;
      greatest[axis] = max;
    }
    accessors.get(index).setMin(least);
    accessors.get(index).setMax(greatest);
    return index;
  }

  /** Adds indices, of 16 bits where the vertices are few enough; returns their accessor's index. */
  int addIndices(int[] indices, int vertexCount) throws IOException {
    boolean narrow = vertexCount <= Mesh.MAX_SHORT_VERTICES;
    ByteBuffer content = newView((long) (narrow ? Short.BYTES : Integer.BYTES) * indices.length);
    if (narrow) {
      for (int index : indices) {
        content.putShort((short) index);
      }
    } else {
      content.asIntBuffer().put(indices);
    }
    int type = narrow ? GltfConstants.GL_UNSIGNED_SHORT : GltfConstants.GL_UNSIGNED_INT;
    return addAccessor(GltfConstants.GL_ELEMENT_ARRAY_BUFFER, type, "SCALAR", indices.length);
  }

  /** Adds an image file's bytes, and returns their view's index. */
  int addImage(byte[] bytes) throws IOException {
    newView(bytes.length).put(bytes);
    return views.size() - 1;
  }

  /** Refuses more bytes than the file can still take. */
  void requireRoom(long bytes) throws IOException {
    if (length + bytes > MAX_BYTES) {
      throw new IOException("the GLB file would be larger than 2 GB, which cannot be written");
    }
  }

  /** Returns all views as one buffer, and lets go of their own bytes. */
  ByteBuffer join() {
    // jgltf always writes the chunk, and glTF allows no empty one.
    ByteBuffer all = ByteBuffer.allocate(Math.max(length, Integer.BYTES));
    for (int view = 0; view < views.size(); view++) {
      all.put(views.get(view).getByteOffset(), contents.get(view).array());
    }
    contents.clear();
    return all;
  }

  private ByteBuffer newView(long bytes) throws IOException {
    requireRoom(bytes);
    BufferView view = new BufferView();
    view.setBuffer(0);
    view.setByteOffset(length);
    view.setByteLength((int) bytes);
    views.add(view);
    length += (int) (bytes + 3) & ~3; // Each view starts at a multiple of 4.
    ByteBuffer content = ByteBuffer.allocate((int) bytes).order(ByteOrder.LITTLE_ENDIAN);
    contents.add(content);
    return content;
  }

  /** Describes the last view. */
  private int addAccessor(int target, int componentType, String type, int count) {
    views.get(views.size() - 1).setTarget(target);
    Accessor accessor = new Accessor();
    accessor.setBufferView(views.size() - 1);
    accessor.setComponentType(componentType);
    accessor.setType(type);
    accessor.setCount(count);
    accessors.add(accessor);
    return accessors.size() - 1;
  }
}
