package io.objscan.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.ObjException;
import io.objscan.model.Elements;
import io.objscan.model.Material;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import io.objscan.read.ObjReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/** Reads a text in many ways, requires that they agree, and describes the result. */
final class Reads {
  static final String TRIANGLE = "v 0 0 0\nv 2 0 0\nv 0 3 0\n";

  /** Reads no libraries, so that a usemtl line gives no warning. */
  static final ObjReader GEOMETRY = ObjReader.builder().materials(false).build();

  private static final int[][] BLOCK_SIZES_AND_THREADS = {
    {1, 1}, {2, 3}, {7, 2}, {33, 4}, {256, 1}
  };

  private Reads() {}

  static ObjModel read(String text) throws IOException {
    return read(GEOMETRY, text.getBytes(UTF_8));
  }

  static ObjModel read(ObjReader reader, byte[] bytes) throws IOException {
    ObjModel model = reader.read(bytes);
    for (ObjReader other : variants(reader)) {
      for (ObjModel twin :
          List.of(other.read(bytes), other.read(new ByteArrayInputStream(bytes)))) {
        assertEquals(content(model), content(twin));
        assertEquals(details(model.warnings()), details(twin.warnings()));
      }
    }
    return model;
  }

  static ObjException assertRefused(String text, Code code, long line, int column) {
    return assertRefused(GEOMETRY, text.getBytes(UTF_8), code, line, column);
  }

  static ObjException assertRefused(
      ObjReader reader, byte[] bytes, Code code, long line, int column) {
    ObjException error = assertThrows(ObjException.class, () -> reader.read(bytes));
    assertEquals(
        code + " " + line + ":" + column, error.code() + " " + error.line() + ":" + error.column());
    for (ObjReader other : variants(reader)) {
      ObjException again = assertThrows(ObjException.class, () -> other.read(bytes));
      assertEquals(error.diagnostic(), again.diagnostic());
    }
    return error;
  }

  /** Requires that a text gives what its clean twin gives, with no warning. */
  static void assertTwin(String clean, String text) throws IOException {
    ObjModel model = read(text);
    assertEquals(content(read(clean)), content(model));
    assertWarnings(model.warnings());
  }

  /** Each warning is written as {@code code@line}, then {@code xN} if it occurs N > 1 times. */
  static void assertWarnings(List<Diagnostic> warnings, String... expected) {
    List<String> actual =
        warnings.stream()
            .map(w -> w.code().id() + "@" + w.line() + (w.count() > 1 ? "x" + w.count() : ""))
            .toList();
    assertEquals(List.of(expected), actual, warnings::toString);
  }

  static void assertSays(String message, String... parts) {
    for (String part : parts) {
      assertTrue(message.contains(part), () -> "no '" + part + "' in: " + message);
    }
  }

  static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }

  static float[] floats(double... values) {
    float[] floats = new float[values.length];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = (float) values[i];
    }
    return floats;
  }

  /** Returns each element's position indices. */
  static List<List<Integer>> corners(Elements elements) {
    return IntStream.range(0, elements.count())
        .mapToObj(i ->
            Arrays.stream(elements.positionIndices(), elements.start(i), elements.start(i + 1))
                .boxed()
                .toList())
        .toList();
  }

  /** Returns each part as {@code object|groups|material|count}, with "-" for no material. */
  static List<String> parts(Elements elements) {
    return elements.parts().stream()
        .map(part ->
            String.join(
                "|",
                part.object(),
                String.join(",", part.groups()),
                part.material() == null ? "-" : part.material().name(),
                String.valueOf(part.count())))
        .toList();
  }

  static Material materialOfFace(ObjModel model, int face) {
    for (Part part : model.faces().parts()) {
      if (face < part.first() + part.count()) {
        return part.material();
      }
    }
    throw new AssertionError("no part holds face " + face);
  }

  static int[] smoothingByFace(ObjModel model) {
    return IntStream.range(0, model.faces().count()).map(model.faces()::smoothingGroup).toArray();
  }

  /** Returns all that a model holds but its warnings, in a form that can be compared. */
  static List<Object> content(ObjModel model) {
    List<Object> content = new ArrayList<>();
    for (float[] values :
        List.of(
            model.positions(),
            model.weights(),
            model.colors(),
            model.alphas(),
            model.texCoords(),
            model.texCoordDepths(),
            model.normals())) {
      content.add(Arrays.toString(values));
    }
    content.add(Arrays.toString(model.positionsAsDoubles()));
    for (Elements elements : List.of(model.faces(), model.polylines(), model.points())) {
      content.add(corners(elements));
      content.add(Arrays.toString(elements.texCoordIndices()));
      content.add(Arrays.toString(elements.normalIndices()));
      content.add(elements.parts());
    }
    content.add(Arrays.toString(smoothingByFace(model)));
    content.add(model.libraries());
    content.add(model.materials());
    return content;
  }

  /** Leaves out the source, which differs between bytes and a stream. */
  private static List<List<Object>> details(List<Diagnostic> warnings) {
    return warnings.stream()
        .map(w -> List.<Object>of(w.code(), w.location(), w.message(), w.count()))
        .toList();
  }

  private static List<ObjReader> variants(ObjReader reader) {
    return Arrays.stream(BLOCK_SIZES_AND_THREADS)
        .map(pair -> reader.toBuilder().blockSize(pair[0]).threads(pair[1]).build())
        .toList();
  }
}
