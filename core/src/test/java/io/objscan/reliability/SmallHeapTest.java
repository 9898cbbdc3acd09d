package io.objscan.reliability;

import static io.objscan.reliability.Inputs.bytes;
import static io.objscan.reliability.Inputs.endless;
import static io.objscan.reliability.Inputs.pieces;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.objscan.diagnostic.ObjException;
import io.objscan.read.Limit;
import io.objscan.read.ObjReader;
import io.objscan.read.ObjVisitor;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Input without end meets each default limit before it fills a small heap. */
class SmallHeapTest {
  @Test
  void eachLimitRefusesIn512Megabytes() throws Exception {
    assertEquals(
        List.of(
            "1 LINE_BYTES",
            "1 LINE_BYTES",
            "1 LINE_BYTES",
            "1 NUMBER_LENGTH",
            "1 NAME_BYTES",
            "1 FACE_CORNERS",
            "10001 LIBRARIES",
            "0 MTL_BYTES",
            "0 GZIP_EXPANSION",
            "0 INPUT_BYTES"),
        ChildJvm.run("512m", Refusals.class));
  }

  @Test
  void theVisitorKeepsNothingIn64Megabytes() throws Exception {
    assertEquals(List.of("1 LINE_BYTES", "12000001 positions"), ChildJvm.run("64m", Visits.class));
  }

  private static void printRefusal(ObjException e) {
    String message = e.diagnostic().message();
    int from = message.indexOf("the limit ") + "the limit ".length();
    System.out.println(e.line() + " " + message.substring(from).replaceAll(";.*", ""));
  }

  static final class Refusals {
    public static void main(String[] arguments) throws IOException {
      ObjReader reader = ObjReader.builder().build();
      refuse(reader, endless("", "x"));
      refuse(reader, endless("f", " 1 \\\n"));
      refuse(reader, endless("f \\", "\n"));
      refuse(reader, endless("", "v 0 0 " + "1".repeat(1001) + "\n"));
      refuse(reader, endless("", "o " + "n".repeat(65537) + "\n"));
      refuse(reader, endless("", "f" + " 1".repeat(100_001) + "\n"));
      refuse(reader, pieces(number -> bytes("mtllib " + number + ".mtl\n")));
      String comment = "#" + "-".repeat(999) + "\n";
      refuse(
          reader.toBuilder().resolver(name -> endless("newmtl a\n", comment)).build(),
          Inputs.stream("mtllib a.mtl\n"));
      byte[] member = Inputs.gzip(bytes("v 0 0 0\n".repeat(100_000)));
      refuse(reader, pieces(number -> member));
      refuse(
          reader.toBuilder().limit(Limit.INPUT_BYTES, 20_000_000).build(), endless("", "p 1 1\n"));
    }

    private static void refuse(ObjReader reader, InputStream input) throws IOException {
      try {
        System.out.println("accepted " + reader.read(input).positionCount());
      } catch (ObjException e) {
        printRefusal(e);
      }
    }
  }

  static final class Visits {
    private static final int PIECES = 12_000;

    public static void main(String[] arguments) throws IOException {
      ObjReader reader = ObjReader.builder().build();
      try {
        reader.visit(endless("", "x"), new ObjVisitor() {});
      } catch (ObjException e) {
        printRefusal(e);
      }
      // Far more text than the heap holds, and every block of it reaches forward.
      byte[] faces = bytes("f 1 2 12000001\n".repeat(100) + "v 0 0 0\n".repeat(1000));
      InputStream input =
          new SequenceInputStream(
              pieces(number -> number < PIECES ? faces : null), Inputs.stream("v 1 1 1\n"));
      long[] positions = {0};
      reader.visit(
          input,
          new ObjVisitor() {
            @Override
            public void position(double x, double y, double z) {
              positions[0]++;
            }
          });
      System.out.println(positions[0] + " positions");
    }
  }
}
