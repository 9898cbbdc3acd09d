package io.objscan.format;

import static io.objscan.format.Reads.assertSays;
import static io.objscan.format.Reads.assertWarnings;
import static io.objscan.format.Reads.corners;
import static io.objscan.format.Reads.floats;
import static io.objscan.format.Reads.materialOfFace;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.objscan.Obj;
import io.objscan.corpus.Cases;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.model.ColorKey;
import io.objscan.model.ObjModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The cases of what exporters write beside the specification, and of what a model keeps. */
class DialectCasesTest {
  @TempDir Path folder;

  @Test
  void floatIndices() throws IOException {
    ObjModel model = load("float-indices");
    assertEquals(List.of(List.of(0, 1, 2), List.of(1, 3, 2)), corners(model.faces()));
  }

  @Test
  void groupedIndices() {
    ObjException error = assertThrows(ObjException.class, () -> load("grouped-indices"));
    assertEquals(Code.BAD_INDEX, error.code());
    assertEquals(1003, error.line());
    assertSays(error.getMessage(), "1,000", "thousands");
  }

  @Test
  void groupedCoordinates() throws IOException {
    ObjModel model = load("grouped-coordinates", "ambiguous-comma@2");
    assertArrayEquals(floats(0.5, 0.5, 0.25, 1.25, 0.5, 0.25, 0.5, 2.4, 0.25), model.positions());
    assertSays(model.warnings().get(0).message(), "thousands");
  }

  @Test
  void commaSeparated() throws IOException {
    assertArrayEquals(floats(0, 0, 0, 24, 0, 0, 0, -16, 0), load("comma-separated").positions());
  }

  @Test
  void twoDVertices() throws IOException {
    ObjModel model = load("two-d-vertices", "flat-positions@1x3");
    assertArrayEquals(floats(0, 0, 0, 2, 0, 0, 0, 2, 0), model.positions());
  }

  @Test
  void vcColours() throws IOException {
    ObjModel model = load("vc-colours", "unknown-statement@8x3", "surplus-values@11x3");
    assertArrayEquals(new int[] {0, 1, 2}, model.faces().positionIndices());
    assertArrayEquals(new int[] {0, 1, 2}, model.faces().texCoordIndices());
    assertArrayEquals(new int[] {0, 0, 0}, model.faces().normalIndices());
  }

  @Test
  void gzipZeroPadded() throws IOException {
    assertEquals(List.of(List.of(0, 1, 2)), corners(load("gzip-zero-padded").faces()));
  }

  @Test
  void inlineMaterials() throws IOException {
    ObjModel model = load("inline-materials");
    assertArrayEquals(floats(0.25, 0.25, 0.25), diffuseOfFace(model, 0));
    assertArrayEquals(floats(0.75, 0.5, 0), diffuseOfFace(model, 1));
  }

  @Test
  void surfaceKept() throws IOException {
    ObjModel model = load("surface-kept", "free-form@10");
    assertEquals(
        List.of(
            "cstype rat bspline",
            "deg 2 1",
            "surf 0 1 0 1 1 2 3 4 5 6",
            "parm u 0 0 0 1 1 1",
            "parm v 0 0 1 1",
            "end"),
        model.freeForm().statements());
    assertEquals(0, CaseFixture.mesh(model).vertexCount());
  }

  @Test
  void longitudeLatitude() throws IOException {
    double[] written = {
      151.2152967, -33.8567844, 4.25, 151.2153012, -33.8567844, 4.25, 151.2153012, -33.8567832, 4.25
    };
    assertArrayEquals(written, load("longitude-latitude").positionsAsDoubles());
    ByteArrayInputStream stream = new ByteArrayInputStream(Cases.model("longitude-latitude"));
    assertArrayEquals(written, Reads.GEOMETRY.read(stream).positionsAsDoubles());
  }

  @Test
  void headerComments() throws IOException {
    ObjModel model = Reads.GEOMETRY.read(Cases.model("header-comments"));
    assertEquals("# Units: millimetres\n# (c) Example Ltd, CC BY 4.0\n", model.header().text());
    assertWarnings(model.warnings(), "ignored-statement@16");
  }

  private ObjModel load(String name, String... warnings) throws IOException {
    ObjModel model = Obj.read(Cases.copyTo(name, folder));
    assertWarnings(model.warnings(), warnings);
    return model;
  }

  private static float[] diffuseOfFace(ObjModel model, int face) {
    return materialOfFace(model, face).color(ColorKey.DIFFUSE).orElseThrow().toRgb();
  }
}
