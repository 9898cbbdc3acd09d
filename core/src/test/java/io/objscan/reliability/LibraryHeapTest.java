package io.objscan.reliability;

import static io.objscan.reliability.Inputs.bytes;
import static io.objscan.reliability.Inputs.pieces;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/**
 * The shortest statements of a library fit the bound: 16 bytes of heap for each byte, and 32 MB.
 */
class LibraryHeapTest {
  private static final int MEGABYTES = Integer.getInteger("objscan.libraryMegabytes", 4);

  /** Each is repeated, with a new name in place of each @. */
  private static final List<String> SHAPES =
      List.of(
          "newmtl @\n",
          "a\n",
          "newmtl @\nd 1\na\n",
          "newmtl @\nKa xyz 1\nKd xyz 1\nKs xyz 1\nKe xyz 1\nTf xyz 1\n",
          "newmtl @\nbump a\ndisp a\nnorm a\nrefl a\nrefl a\nrefl a\nmap_ a\n",
          "newmtl @\nbump @\ndisp @\nnorm @\nrefl @\nrefl @\nrefl @\n",
          "newmtl @\nrefl -t 1 a\nrefl -t 1 a\nrefl -t 1 -s 1 -o 1 a\nrefl -type a a\n");

  @Test
  void eachShapeIsReadWithinTheBound() throws Exception {
    String heap = (16 * MEGABYTES + 32) + "m";
    assertEquals(
        SHAPES.stream().map(shape -> "read").toList(),
        ChildJvm.run(heap, Reads.class, String.valueOf(MEGABYTES)));
  }

  static final class Reads {
    private Reads() {}

    public static void main(String[] megabytes) throws IOException {
      for (String shape : SHAPES) {
        Supplier<InputStream> library = () -> repeat(shape, Long.parseLong(megabytes[0]) << 20);
        ObjModel model =
            ObjReader.builder()
                .resolver(name -> name.equals("a.mtl") ? library.get() : null)
                .build()
                .read(bytes("mtllib a.mtl\n"));
        System.out.println(model.materials().isEmpty() ? model.warnings() : "read");
      }
    }

    private static InputStream repeat(String shape, long size) {
      long[] written = {0};
      int[] names = {0};
      return pieces(number -> {
        StringBuilder text = new StringBuilder(number == 0 ? "newmtl first\n" : "");
        for (int at = 0; at < shape.length(); at++) {
          char c = shape.charAt(at);
          text.append(c == '@' ? Integer.toString(names[0]++, Character.MAX_RADIX) : c);
        }
        written[0] += text.length();
        return written[0] > size ? null : bytes(text.toString());
      });
    }
  }
}
