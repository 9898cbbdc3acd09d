package io.objscan.reliability;

import static io.objscan.reliability.Inputs.TRIANGLE;
import static io.objscan.reliability.Inputs.bytes;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.read.Limit;
import io.objscan.read.ObjReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
  @ParameterizedTest
  @CsvSource({
    "LINE_BYTES, 15, v 1.000 2.0 3.0, 5",
    "LINE_BYTES, 16, f 1 \\||2 \\|    3, 5",
    "LINE_BYTES, 12, # a comment., 5",
    "NUMBER_LENGTH, 6, v 1 2 -3.500, 5",
    "NUMBER_LENGTH, 4, f 1 2 0003, 5",
    "NAME_BYTES, 5, o ab cd, 5",
    "NAME_BYTES, 3, g a b, 5",
    "NAME_BYTES, 4, usemtl clay, 5",
    "FACE_CORNERS, 4, f 1 2 3 1, 5",
    "LIBRARIES, 2, mtllib a|mtllib a|mtllib b, 7",
    "INPUT_BYTES, 36, #xy, 0"
  })
  void acceptsTheLimitAndRefusesOneMore(Limit limit, int value, String lines, int line)
      throws IOException {
    byte[] text = bytes(TRIANGLE + lines.replace('|', '\n') + "\n");
    for (int blockSize : new int[] {1, 7, 1 << 16}) {
      ObjReader.Builder builder = ObjReader.builder().blockSize(blockSize);
      assertTrue(builder.limit(limit, value).build().read(text).faces().count() > 0);
      assertTrue(builder.build().read(new ByteArrayInputStream(text)).faces().count() > 0);

      ObjReader tight = builder.limit(limit, value - 1).build();
      ObjException refusal = assertThrows(ObjException.class, () -> tight.read(text));
      assertEquals(Code.LIMIT_EXCEEDED, refusal.code());
      assertEquals(line, refusal.line());
      assertTrue(refusal.getMessage().contains(limit.name()), refusal.getMessage());
      assertTrue(refusal.getMessage().contains(" " + (value - 1) + " "), refusal.getMessage());
      ObjException ofStream =
          assertThrows(ObjException.class, () -> tight.read(new ByteArrayInputStream(text)));
      assertEquals(refusal.diagnostic().location(), ofStream.diagnostic().location());
    }
  }

  @Test
  void countsInputAfterGzip() throws IOException {
    byte[] packed = Inputs.gzip(bytes(TRIANGLE.repeat(100)));
    ObjReader.Builder builder = ObjReader.builder();
    assertEquals(300, builder.limit(Limit.INPUT_BYTES, 3200).build().read(packed).positionCount());
    ObjReader tight = builder.limit(Limit.INPUT_BYTES, 3199).build();
    assertEquals(
        Code.LIMIT_EXCEEDED, assertThrows(ObjException.class, () -> tight.read(packed)).code());
  }

  @Test
  void manyCommentsThatEndInABackslashAreNoLongLine() throws IOException {
    ObjReader reader = ObjReader.builder().blockSize(64).limit(Limit.LINE_BYTES, 20).build();
    assertEquals(1, reader.read(bytes("# C:\\dir\\\n".repeat(500) + TRIANGLE)).faces().count());
  }

  @Test
  void refusesSettingsThatCannotWork() {
    ObjReader.Builder builder = ObjReader.builder();
    assertThrows(IllegalArgumentException.class, () -> builder.threads(0));
    assertThrows(IllegalArgumentException.class, () -> builder.blockSize(Integer.MAX_VALUE));
    assertThrows(IllegalArgumentException.class, () -> builder.limit(Limit.LINE_BYTES, 0));
    assertThrows(IllegalArgumentException.class, () -> builder.charset(StandardCharsets.UTF_16));
  }
}
