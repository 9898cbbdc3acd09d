package io.objscan.mesh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.ReadOnlyBufferException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BuffersTest {
  private static final VertexLayout ALL = VertexLayout.of(VertexAttribute.values());

  @Test
  void aLayoutGivesStrideAndOffsets() {
    VertexLayout layout = VertexLayout.of(VertexAttribute.TEX_COORD, VertexAttribute.POSITION);
    assertEquals(20, layout.strideBytes());
    assertEquals(0, layout.offsetBytes(VertexAttribute.TEX_COORD));
    assertEquals(8, layout.offsetBytes(VertexAttribute.POSITION));
    assertEquals("[TEX_COORD, POSITION]", layout.toString());
    assertEquals(
        Set.of(ALL), new HashSet<>(List.of(ALL, VertexLayout.of(VertexAttribute.values()))));
    assertNotEquals(ALL, layout);
    assertThrows(IllegalArgumentException.class, () -> layout.offsetFloats(VertexAttribute.COLOR));
    assertThrows(IllegalArgumentException.class, VertexLayout::of);
    assertThrows(
        IllegalArgumentException.class,
        () -> VertexLayout.of(VertexAttribute.COLOR, VertexAttribute.COLOR));
  }

  @Test
  void attributesThatTheMeshLacksAreFilledIn() {
    assertArrayEquals(
        new float[] {7, 8, 9, 0, 0, 1, 0, 0, 1, 1, 1, 1, 1, 0, 0, 1},
        new Sketch().v(7, 8, 9).mesh().interleave(ALL));
  }

  @Property(tries = 100, seed = "1")
  void interleavedFormsHoldTheSameVertices(@ForAll long seed) {
    List<VertexAttribute> order = new ArrayList<>(ALL.attributes());
    Collections.shuffle(order, new Random(seed));
    assertInterleaves(
        Meshes.options(seed).build().mesh(Meshes.soup(seed, 20, false)),
        VertexLayout.of(order.toArray(VertexAttribute[]::new)));
  }

  @Test
  void aLargeMeshIsInterleavedInChunks() {
    assertInterleaves(new Sketch().v(new Random(1).doubles(3 * 70_000).toArray()).mesh(), ALL);
  }

  private static void assertInterleaves(Mesh mesh, VertexLayout layout) {
    float[] floats = mesh.interleave(layout);
    assertEquals(mesh.vertexCount() * layout.strideFloats(), floats.length);
    for (VertexAttribute attribute : layout.attributes()) {
      float[] values = Meshes.valuesOf(mesh, attribute);
      int width = attribute.components();
      for (int i = 0; i < values.length; i++) {
        int at = i / width * layout.strideFloats() + layout.offsetFloats(attribute) + i % width;
        assertEquals(values[i], floats[at]);
      }
    }
    int bytes = 3 + 4 * floats.length;
    for (ByteBuffer buffer :
        List.of(
            ByteBuffer.allocate(bytes),
            ByteBuffer.allocateDirect(bytes).order(ByteOrder.LITTLE_ENDIAN))) {
      assertSame(buffer, mesh.interleave(layout, buffer.position(3)));
      assertEquals(bytes, buffer.position());
      assertEquals(FloatBuffer.wrap(floats), buffer.position(3).asFloatBuffer());
    }
  }

  @Test
  void anUnfitBufferIsRefusedUntouched() {
    Mesh mesh = Sketch.cube().mesh();
    ByteBuffer small = ByteBuffer.allocate(8 * ALL.strideBytes() - 1);
    assertThrows(IllegalArgumentException.class, () -> mesh.interleave(ALL, small));
    assertEquals(ByteBuffer.allocate(small.capacity()), small);
    ByteBuffer readOnly = ByteBuffer.allocate(1000).asReadOnlyBuffer();
    assertThrows(ReadOnlyBufferException.class, () -> mesh.interleave(ALL, readOnly));
  }

  @Property(tries = 200, seed = "2")
  void piecesDrawTheSameAsTheWhole(
      @ForAll long seed, @ForAll @IntRange(min = 3, max = 40) int max) {
    Mesh mesh = Meshes.options(seed).build().mesh(Meshes.soup(seed, 25, true));
    List<Mesh> pieces = mesh.split(max);
    List<Object> drawn = new ArrayList<>();
    for (int i = 0; i < pieces.size(); i++) {
      Mesh piece = pieces.get(i);
      Meshes.assertWellFormed(piece);
      assertTrue(piece.vertexCount() <= max);
      assertTrue(i == pieces.size() - 1 || piece.vertexCount() > max - 3, "pieces are full");
      assertArrayEquals(mesh.origin(), piece.origin());
      drawn.addAll(draw(piece));
    }
    assertEquals(draw(mesh), drawn);
  }

  /** Lists all that a renderer sees of each index, in order. */
  private static List<Object> draw(Mesh mesh) {
    List<Object> drawn = new ArrayList<>();
    float[] floats = mesh.interleave(ALL);
    for (int kind = 0; kind < 3; kind++) {
      for (Submesh submesh : Meshes.submeshLists(mesh).get(kind)) {
        for (int i = 0; i < submesh.indexCount(); i++) {
          int vertex = Meshes.indexArrays(mesh).get(kind)[submesh.firstIndex() + i];
          FloatBuffer values = FloatBuffer.wrap(floats, 16 * vertex, 16);
          int source = mesh.sourcePosition(vertex);
          drawn.add(
              Arrays.asList(
                  kind, submesh.material(), submesh.object(), submesh.groups(), source, values));
        }
      }
    }
    return drawn;
  }

  @Test
  void shortIndicesNeverOverflow() {
    Mesh largest = new Sketch().v(new double[3 * 65_535]).mesh();
    assertEquals(List.of(largest), largest.splitForShortIndices());
    assertEquals(65_534, Short.toUnsignedInt(largest.shortPointIndices()[65_534]));

    Mesh tooLarge = new Sketch().v(new double[3 * 65_536]).mesh();
    assertThrows(IllegalStateException.class, tooLarge::shortPointIndices);
    List<Mesh> pieces = tooLarge.splitForShortIndices();
    assertEquals(List.of(65_535, 1), pieces.stream().map(Mesh::vertexCount).toList());
    assertEquals(65_535, pieces.get(1).sourcePosition(0));
    assertThrows(IllegalArgumentException.class, () -> tooLarge.split(2));

    Mesh small = new Sketch().v(new double[9]).f(2, 0, 1).l(1, 2).mesh();
    assertArrayEquals(new short[] {2, 0, 1}, small.shortIndices());
    assertArrayEquals(new short[] {1, 2}, small.shortLineIndices());
  }
}
