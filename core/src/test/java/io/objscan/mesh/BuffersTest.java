package io.objscan.mesh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.model.ObjModel;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ReadOnlyBufferException;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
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
  void aMeshWithoutNormalsGivesALayoutAveragedOnes() {
    VertexLayout normals = VertexLayout.of(VertexAttribute.NORMAL);
    Sketch cube = Sketch.cube().vt(0, 0).triples(0, 0, -1, 0, 0, -1, 0, 0, -1);
    for (Mesher.Builder options :
        List.of(
            Mesher.builder(),
            Mesher.builder().flipWinding(true),
            Mesher.builder().leftHanded(true).zUp(true))) {
      Mesh whole = cube.mesh(options);
      double[] center = whole.bounds().center();
      assertEquals(0, whole.normals().length);
      List<Mesh> meshes = new ArrayList<>(whole.split(4));
      meshes.add(whole);
      for (Mesh mesh : meshes) {
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
          Vec outwards =
              Vec.at(mesh.positions(), vertex).minus(new Vec(center[0], center[1], center[2]));
          Vec.assertNear(outwards.unit(), Vec.at(mesh.interleave(normals), vertex), 1e-6);
        }
      }
    }
  }

  @Test
  void buffersAreDirectInNativeOrderAndReadyToRead() {
    Mesh mesh = Sketch.cube().l(0, 7).mesh();
    FloatBuffer positions = mesh.buffer(VertexAttribute.POSITION);
    assertEquals(FloatBuffer.wrap(mesh.positions()), positions);
    assertEquals(FloatBuffer.wrap(mesh.interleave(ALL)), mesh.buffer(ALL).asFloatBuffer());
    assertEquals(IntBuffer.wrap(mesh.indices()), mesh.indexBuffer());
    assertEquals(IntBuffer.wrap(new int[] {0, 7}), mesh.indexBuffer(PrimitiveType.LINES));
    assertEquals(ShortBuffer.wrap(mesh.shortIndices()), mesh.shortIndexBuffer());
    assertTrue(positions.isDirect() && mesh.indexBuffer().isDirect());
    assertTrue(mesh.shortIndexBuffer().isDirect());
    assertEquals(
        Collections.nCopies(3, ByteOrder.nativeOrder()),
        List.of(positions.order(), mesh.indexBuffer().order(), mesh.shortIndexBuffer().order()));
    assertEquals(0, new Sketch().mesh().buffer(ALL).capacity());
  }

  @Test
  void packedAttributesAreRoundedAndPaddedToFourBytes() {
    ObjModel point = new Sketch().v(1, -2, 0.5).vn(0, -3, 4).model();
    Mesh mesh =
        Mesher.builder().build().mesh(point.toBuilder().colors(new float[] {1, 0.2f, -1}).build());
    VertexLayout layout =
        VertexLayout.of(VertexAttribute.POSITION, VertexAttribute.NORMAL, VertexAttribute.COLOR)
            .with(VertexAttribute.POSITION, ComponentType.HALF_FLOAT)
            .with(VertexAttribute.NORMAL, ComponentType.SNORM16)
            .with(VertexAttribute.COLOR, ComponentType.UNORM8);
    assertEquals(16, layout.offsetBytes(VertexAttribute.COLOR));
    assertEquals(
        "3c00c00038000000" + "0000b33466660000" + "ff3300ff",
        HexFormat.of().formatHex(mesh.interleave(layout, ByteBuffer.allocate(20)).array()));

    assertThrows(IllegalArgumentException.class, () -> mesh.interleave(layout));
    assertThrows(
        IllegalArgumentException.class, () -> new Sketch().v(7e4, 0, 0).mesh().buffer(layout));
    assertThrows(
        IllegalArgumentException.class,
        () -> layout.with(VertexAttribute.POSITION, ComponentType.UNORM8));
  }

  @Test
  void halfFloatsAreThoseOfTheJdk() {
    // Ties lie at multiples of 2^12 in the bits, for subnormal halves too.
    for (long tie = 0; tie < 1L << Integer.SIZE; tie += 1 << 12) {
      for (int off = -1; off <= 1; off++) {
        float value = Float.intBitsToFloat((int) tie + off);
        assertEquals(
            Float.float16ToFloat(Float.floatToFloat16(value)),
            Float.float16ToFloat(HalfFloats.of(value)));
      }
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
