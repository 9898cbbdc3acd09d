package io.objscan.cli.gltf;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Submesh;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Turns submeshes into primitives. Each gets only the vertices that it uses, since viewers take a
 * primitive's bounds from its accessor, and glTF allows no value that is not finite.
 */
final class Primitives {
  private static final int UNUSED = -1;

  private final Mesh mesh;
  private final BinaryChunk chunk;
  private final Materials materials;
  private final Omissions omissions;

  /** Each vertex's number in the primitive at hand; all {@link #UNUSED} between primitives. */
  private final int[] localNumbers;

  Primitives(Mesh mesh, BinaryChunk chunk, Materials materials, Omissions omissions) {
    this.mesh = mesh;
    this.chunk = chunk;
    this.materials = materials;
    this.omissions = omissions;
    localNumbers = new int[mesh.vertexCount()];
    Arrays.fill(localNumbers, UNUSED);
  }

  /** Adds the submesh's data to the chunk. Returns null if none of its shapes is finite. */
  @Nullable MeshPrimitive add(Shape shape, Submesh submesh) throws IOException {
    int[] indices = finiteIndices(shape, submesh);
    if (indices.length == 0) {
      return null;
    }
    int[] used = renumber(indices);
    MeshPrimitive primitive = new MeshPrimitive();
    primitive.setMode(shape.mode);
    primitive.setIndices(chunk.addIndices(indices, used.length));
    primitive.addAttributes("POSITION", chunk.addPositions(gather(mesh.positions(), 3, used)));
    // Beside faces, lines and points have stand-in normals, by which a viewer would shade them.
    if (shape == Shape.TRIANGLE || (shape == Shape.POINT && mesh.triangleCount() == 0)) {
      addAttribute(primitive, "NORMAL", gather(mesh.normals(), 3, used), 3);
      addAttribute(primitive, "TANGENT", gather(mesh.tangents(), 4, used), 4);
    }
    float[] texCoords = gather(mesh.texCoords(), 2, used);
    for (int v = 1; v < texCoords.length; v += 2) {
      texCoords[v] = 1 - texCoords[v]; // glTF counts from the top of the image.
    }
    addAttribute(primitive, "TEXCOORD_0", texCoords, 2);
    float[] colors = gather(mesh.colors(), 4, used);
    boolean translucent = false;
    for (int i = 0; i < colors.length; i++) {
      colors[i] = Materials.unit(colors[i]);
      translucent |= i % 4 == 3 && colors[i] < 1;
    }
    addAttribute(primitive, "COLOR_0", colors, 4);
    Materials.Surface surface =
        new Materials.Surface(texCoords.length > 0, colors.length > 0, translucent);
    primitive.setMaterial(materials.indexOf(submesh.material(), surface));
    return primitive;
  }

  private void addAttribute(MeshPrimitive primitive, String name, float[] values, int width)
      throws IOException {
    if (values.length > 0) {
      primitive.addAttributes(name, chunk.addAttribute(values, width));
    }
  }

  private int[] finiteIndices(Shape shape, Submesh submesh) {
    int[] all = shape.indices(mesh);
    int[] kept = new int[submesh.indexCount()];
    int count = 0;
    int end = submesh.firstIndex() + submesh.indexCount();
    for (int first = submesh.firstIndex(); first < end; first += shape.corners) {
      boolean finite = true;
      for (int corner = 0; corner < shape.corners; corner++) {
        kept[count + corner] = all[first + corner];
        finite &= isFinite(all[first + corner]);
      }
      count += finite ? shape.corners : 0;
    }
    if (count == kept.length) {
      return kept;
    }
    String noun = shape.name().toLowerCase(Locale.ROOT);
    omissions.add(
        "non-finite-" + noun,
        "a " + noun + " was left out: a position of it is not finite",
        (kept.length - count) / shape.corners);
    return Arrays.copyOf(kept, count);
  }

  private boolean isFinite(int vertex) {
    float[] positions = mesh.positions();
    return Float.isFinite(positions[3 * vertex])
        && Float.isFinite(positions[3 * vertex + 1])
        && Float.isFinite(positions[3 * vertex + 2]);
  }

  /** Numbers the vertices from 0 in order of first use, in place, and returns their old numbers. */
  private int[] renumber(int[] indices) {
    int[] used = new int[Math.min(indices.length, localNumbers.length)];
    int count = 0;
    for (int i = 0; i < indices.length; i++) {
      int vertex = indices[i];
      if (localNumbers[vertex] == UNUSED) {
        localNumbers[vertex] = count;
        used[count++] = vertex;
      }
      indices[i] = localNumbers[vertex];
    }
    for (int i = 0; i < count; i++) {
      localNumbers[used[i]] = UNUSED;
    }
    return Arrays.copyOf(used, count);
  }

  /** Returns a new array of the used vertices' values; empty if the mesh has none. */
  private static float[] gather(float[] values, int width, int[] used) {
    float[] gathered = new float[values.length == 0 ? 0 : width * used.length];
    for (int i = 0; i < gathered.length / width; i++) {
      System.arraycopy(values, width * used[i], gathered, width * i, width);
    }
    return gathered;
  }
}
