package io.objscan.reliability;

import static io.objscan.reliability.Inputs.TRIANGLE;
import static io.objscan.reliability.Inputs.bytes;
import static io.objscan.reliability.Inputs.stream;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import io.objscan.corpus.Workload;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.ObjException;
import io.objscan.model.Name;
import io.objscan.read.Corners;
import io.objscan.read.ObjReader;
import io.objscan.read.ObjVisitor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VisitorTest {
  private final ObjReader reader = ObjReader.builder().build();
  private final Recorder recorder = new Recorder();

  @ParameterizedTest
  @ValueSource(ints = {1, 30, 1 << 16})
  void hearsEverythingInFileOrder(int blockSize) throws IOException {
    String text =
        """
        mtllib a b.mtl
        mtllib
        f 1/1/1 2//1 4
        v 612000.01 0.1 3 2
        vt 0.5
        v 1 2 3 255 0 51
        vn 0 0 1
        v 4 5 6 0 0 1 0.5
        vt 0.25 1 0.75
        o box
        g lid top
        usemtl clay
        s 7
        f -1/-1/-1 -2/-2/-1 -3/1/1
        #MRGB ffff0033
        v 7 8 9
        l 1/2 -1/0
        p 2 -1
        """;
    List<Diagnostic> warnings =
        reader.toBuilder().blockSize(blockSize).build().visit(stream(text), recorder);
    assertEquals(
        List.of(
            "library a b.mtl",
            "face 0/0/0 1/-1/0 3/-1/-1",
            "v 612000.01 " + (double) 0.1f + " 3.0",
            "weight 2.0",
            "vt 0.5 0.0 0.0",
            "v 1.0 2.0 3.0",
            "color 255.0 0.0 51.0 1.0",
            "vn 0.0 0.0 1.0",
            "v 4.0 5.0 6.0",
            "color 0.0 0.0 1.0 0.5",
            "vt 0.25 1.0 0.75",
            "object box",
            "groups [lid, top]",
            "material clay",
            "smoothing 7",
            "face 2/1/0 1/0/0 0/0/0",
            "block 1.0 0.0 0.2",
            "v 7.0 8.0 9.0",
            "polyline 0/1/-1 3/-1/-1",
            "point 1",
            "point 3"),
        recorder.heard);
    assertEquals(
        List.of(Code.TEXCOORD_OUT_OF_RANGE), warnings.stream().map(w -> w.code()).toList());
    assertEquals(17, warnings.get(0).line());
  }

  @Test
  void stopsEarlyInInputWithoutEnd() throws IOException {
    recorder.wanted = 3;
    List<Diagnostic> warnings = reader.visit(Inputs.endless("odd\n", "v 1 2 3\n"), recorder);
    assertEquals(3, recorder.heard.size());
    assertEquals(Code.UNKNOWN_STATEMENT, warnings.get(0).code());
  }

  @Test
  void reportsRangeFaultsAtTheEnd() {
    InputStream text = stream(TRIANGLE + "f 1 2 9\nf 0 1 2\nv 1 1 1\n");
    ObjException error = assertThrows(ObjException.class, () -> reader.visit(text, recorder));
    assertEquals(List.of(5L, 7), List.of(error.line(), error.column()));
    assertTrue(error.getMessage().contains("4 positions"), error.getMessage());
    assertEquals(
        List.of("face 0/-1/-1 1/-1/-1 8/-1/-1", "v 1.0 1.0 1.0"), recorder.heard.subList(4, 6));
  }

  @Test
  void hearsAllThatComesBeforeASyntaxError() {
    InputStream text = stream(TRIANGLE + "f 1 2 x\nv 1 1 1\n");
    assertEquals(5, assertThrows(ObjException.class, () -> reader.visit(text, recorder)).line());
    assertEquals(4, recorder.heard.size());
  }

  @Test
  @Tag("large")
  void findsAFaultBehindMoreForwardIndicesThanItKeeps() {
    byte[] forward = bytes(("f 1 2 3 #" + "-".repeat(990) + "\n").repeat(1000));
    byte[] fault = bytes("f 1 2 4\n");
    InputStream text =
        Inputs.pieces(n -> n == 12 ? fault : n < 14 ? forward : n == 14 ? bytes(TRIANGLE) : null);
    ObjException error =
        assertThrows(ObjException.class, () -> reader.visit(text, new ObjVisitor() {}));
    assertEquals(Code.POSITION_OUT_OF_RANGE, error.code());
    assertEquals(12_001, error.line());
  }

  @Test
  @Tag("large")
  void allocatesNothingForAnElement() throws IOException {
    byte[] text = Workload.SMOOTH.bytes(20_000_000, 1);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long[] faces = {0};
    ObjVisitor counter =
        new ObjVisitor() {
          @Override
          public void face(Corners corners) {
            faces[0]++;
          }
        };
    reader.visit(stream(TRIANGLE), counter);
    long before = threads.getCurrentThreadAllocatedBytes();
    reader.visit(new ByteArrayInputStream(text), counter);
    long allocated = threads.getCurrentThreadAllocatedBytes() - before;
    // The smallest object has 16 bytes, and there are four elements to a face.
    assertTrue(allocated < 16 * faces[0], allocated + " bytes for " + faces[0] + " faces");
  }

  private static final class Recorder implements ObjVisitor {
    final List<String> heard = new ArrayList<>();
    int wanted = Integer.MAX_VALUE;

    private void hear(Object... words) {
      heard.add(String.join(" ", List.of(words).stream().map(String::valueOf).toList()));
    }

    private void hearCorners(String kind, Corners corners) {
      StringBuilder line = new StringBuilder(kind);
      for (int i = 0; i < corners.count(); i++) {
        line.append(
            " " + corners.position(i) + "/" + corners.texCoord(i) + "/" + corners.normal(i));
      }
      heard.add(line.toString());
    }

    @Override
    public void position(double x, double y, double z) {
      hear("v", x, y, z);
    }

    @Override
    public void weight(float w) {
      hear("weight", w);
    }

    @Override
    public void color(float r, float g, float b, float a) {
      hear("color", r, g, b, a);
    }

    @Override
    public void blockColor(float r, float g, float b) {
      hear("block", r, g, b);
    }

    @Override
    public void texCoord(float u, float v, float w) {
      hear("vt", u, v, w);
    }

    @Override
    public void normal(float x, float y, float z) {
      hear("vn", x, y, z);
    }

    @Override
    public void face(Corners corners) {
      hearCorners("face", corners);
    }

    @Override
    public void polyline(Corners corners) {
      hearCorners("polyline", corners);
    }

    @Override
    public void point(int position) {
      hear("point", position);
    }

    @Override
    public void object(Name name) {
      hear("object", name);
    }

    @Override
    public void groups(List<Name> names) {
      hear("groups", names);
    }

    @Override
    public void material(Name name) {
      hear("material", name);
    }

    @Override
    public void smoothingGroup(int group) {
      hear("smoothing", group);
    }

    @Override
    public void library(Name name) {
      hear("library", name);
    }

    @Override
    public boolean isDone() {
      return heard.size() >= wanted;
    }
  }
}
