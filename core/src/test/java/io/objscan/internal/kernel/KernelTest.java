package io.objscan.internal.kernel;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.objscan.diagnostic.Code;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.ChunkLog;
import io.objscan.internal.chunk.CornerLists;
import io.objscan.internal.chunk.ElementKind;
import io.objscan.internal.scan.BlockScanner;
import io.objscan.internal.scan.ScanOptions;
import io.objscan.internal.text.Limits;
import io.objscan.internal.text.Text;
import io.objscan.read.Limit;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The kernel takes the common lines, and never reads a line otherwise than the general path. */
class KernelTest {
  @BeforeAll
  static void makeAKernelWorthWhile() {
    Kernels.expect(Integer.MAX_VALUE);
  }

  private static final String NEIGHBOURS = "0159 -+./:,e\tE#\\\r\n\0\u001a\u0010!vftn\u00b1\u00f5";

  static Stream<String> commonLines() {
    return Stream.of(
        "v -1.234567 12.345678 0.000001",
        "v  -999.9999 9999.9999 -0.0000 \r",
        "v 0.12345678 -1.00000001 3.99999999",
        "v -505 76.5 0",
        "v 1 -0.25 1234.56",
        "v 10.33967794412872 -111.5096877664188 -4.8055532096556281e-17",
        "v 1.2345678e-05 -0.0000000000 9.87654321012e-44",
        "v -260.1635557146506 1760.30982058416211 1.9321843064915356",
        "vn -0.554369223437068631 -0.7098809753302205401 -0.43444650415211794\r",
        "vn 0.554369223437068 -0 1234.5 ",
        "v 0.000000000000001 9999.99999999999 -1.",
        "vt 0.123456789012345 0.5",
        "v 1.123456789012345 2.5 3.5 0.25 0.5 1",
        "v 612000.01 -5300000.015 40.1",
        "v 1.5 2.5 3.5 0.25 0.5 1",
        "vn -0.4338 0.4737 -0.7664",
        "vn 0.00012345678901234567 1E+5 12345678.9",
        "vt 0.277785 0.014351",
        "vt 0.6190 0.6500 0.0000",
        "vt 1 0 0.5",
        "f 1 22 333 4444",
        "f  12345678 1234567  1 ",
        "f 12 345 1234567",
        "f 123 456 789\r",
        "f 1234567 2345678 3456789 45678901",
        "f 1/1 2/2 3/3  ",
        "f -1//-1 -22//-123456 -99999999//-3",
        "f -1 -22 -1234567",
        "f 1/2/3 10/10/10 1234567/7/1234567\r",
        "f -25/-25/-25 -24/-3/-24 -1/-1/-12 ",
        "f 1//1 22//2 3//33",
        "f 1/1 2/20 12345678/12345678");
  }

  @ParameterizedTest
  @MethodSource("commonLines")
  void takesARunOfCommonLinesInOneStep(String line) {
    byte[] text = padded((line + "\n").repeat(3));
    ChunkBuilder out = new ChunkBuilder();
    int length = text.length - Text.PADDING;
    assertEquals(length, Kernel.scalar(out).scanRun(text, 0, length));
    assertEquals(3, out.log.lines);
    assertEquals(length / 3, Kernel.scalar(out).scanRun(text, 0, length / 3));
  }

  @ParameterizedTest
  @MethodSource("commonLines")
  void agreesWithTheGeneralPathOneByteAway(String line) {
    for (boolean doubles : new boolean[] {false, true}) {
      BlockScanner scanner = scanner();
      boolean inFull = doubles && line.startsWith("v ");
      for (int at = 0; at <= line.length(); at++) {
        String head = line + "\n" + line.substring(0, at);
        String rest = line.substring(Math.min(at + 1, line.length())) + "\n" + line + "\n";
        assertAgrees(scanner, inFull, head + rest);
        for (int i = 0; i < NEIGHBOURS.length(); i++) {
          char other = NEIGHBOURS.charAt(i);
          assertAgrees(
              scanner, inFull, head + other + (doubles ? line.substring(at) + "\n" : rest));
        }
      }
    }
  }

  @Test
  void agreesWhereKindsOfLineMix() {
    List<String> lines = commonLines().toList();
    for (boolean doubles : new boolean[] {false, true}) {
      for (String first : lines) {
        for (String second : lines) {
          assertAgrees(scanner(), doubles, String.join("\n", first, second, first, second));
        }
      }
    }
  }

  @Test
  void roundsLongNumbersBesideMidpointsAsTheJdkDoes() {
    SplittableRandom random = new SplittableRandom(1);
    BlockScanner scanner = scanner();
    for (int i = 0; i < 100_000; i++) {
      float below = (float) Math.pow(10, random.nextDouble(i % 2 == 0 ? -3 : -46, 4));
      BigDecimal midpoint = new BigDecimal(below + Math.ulp(below) / 2.0);
      RoundingMode side = random.nextBoolean() ? RoundingMode.DOWN : RoundingMode.UP;
      BigDecimal near = midpoint.round(new MathContext(random.nextInt(7, 21), side));
      String word =
          i % 2 == 0
              ? near.toPlainString()
              : String.format(Locale.ROOT, "%." + (near.precision() - 1) + "e", near);
      // A long first number takes the rest of the line to the vector kernel's loop for those.
      String line = "vn " + (i % 4 < 2 ? "0.5 " : "0.500000000000 ") + word + " -" + word + "\n";
      scanner.scan(padded(line), 0, line.length(), false);
      float expected = Float.parseFloat(word);
      assertArrayEquals(new float[] {0.5f, expected, -expected}, scanner.out.normals.copy(), line);
    }
  }

  @Test
  void agreesWhereLinesGainAndLoseTheirExtras() {
    List<String> lines =
        List.of("v 1 2 3\n", "v 4 5 6 0.1 0.2 0.3\n", "vt 7 8\n", "vt 9 1 2\n", "vt 3 4 0\n");
    SplittableRandom random = new SplittableRandom(1);
    BlockScanner scanner = scanner();
    for (int i = 0; i < 500; i++) {
      StringBuilder text = new StringBuilder();
      for (int run = 0; run < 8; run++) {
        text.append(lines.get(random.nextInt(lines.size())).repeat(random.nextInt(1, 5)));
      }
      assertAgrees(scanner, false, text.toString());
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "io.objscan.kernel", matches = "vector")
  void theVectorKernelMixesKindsOfLongLineOnlyWhereItMay() {
    String position = "v -260.1635557146506 176.30982058416211 1.9321843064915356\n";
    String lines = (position + "vn 0 -1 0.25\r\nvt 0.123456789012345 1\n").repeat(3);
    Kernel kernel = KernelRace.newVectorKernel(new ChunkBuilder());
    assertEquals(lines.length(), kernel.scanMixedRun(padded(lines), 0, lines.length()));
    assertEquals(position.length(), kernel.scanRun(padded(lines), 0, lines.length()));
  }

  @Test
  void aStepReadsOneKindOfLine() {
    String lines = "v 0.123456789012345 1 2\nvn 0.123456789012345 1 2\n";
    BlockScanner scanner = scanner();
    scanner.begin(padded(lines), 0, lines.length(), false);
    assertTrue(scanner.step());
    assertEquals(1, scanner.out.count(Attribute.POSITION));
    assertEquals(0, scanner.out.count(Attribute.NORMAL));
  }

  @Test
  void takesNoNumberPastTheLimit() {
    for (int limit = 16; limit < 2 * Kernel.MAX_NUMBER_LENGTH; limit++) {
      Limits limits = Limits.DEFAULTS.with(Limit.NUMBER_LENGTH.ordinal(), limit);
      BlockScanner scanner =
          new BlockScanner(new ScanOptions("test", ISO_8859_1, limits), new ChunkBuilder());
      String line = "vt 0." + "1".repeat(limit - 1) + " 0\n";
      scanner.scan(padded(line), 0, line.length(), false);
      assertEquals(Code.LIMIT_EXCEEDED, scanner.out.log.error.code(), line);
    }
  }

  @Test
  void vectorsDoNotWinWithoutTheirModule() {
    assumeTrue(ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty());
    assertFalse(KernelRace.isWonByVectors(Long.MAX_VALUE));
  }

  /** The race has no deadline here, so a slow machine only makes it longer. */
  @Test
  @Timeout(value = 2, unit = TimeUnit.MINUTES)
  @EnabledIfSystemProperty(named = "io.objscan.kernel", matches = "vector")
  void theVectorKernelIsChosenAndWinsItsRace() {
    assertEquals("VectorKernel", Kernels.chosenFor(new ChunkBuilder()).getClass().getSimpleName());
    assumeTrue(System.getProperty("os.arch").equals("amd64"));
    assertTrue(KernelRace.isWonByVectors(Long.MAX_VALUE));
  }

  @Test
  void hasRoomForTheDensestLines() {
    for (String line :
        List.of("v 0 0 0\n", "vt 0 0\n", "f 1 1 1\n", "f" + " 1/1".repeat(31) + "\n")) {
      assertAgrees(scanner(), false, line.repeat(2 * Kernel.WINDOW / line.length()));
    }
    for (int corners = 30; corners < 35; corners++) {
      assertAgrees(scanner(), false, "f" + " 1".repeat(corners));
    }
    assertAgrees(scanner(), false, "f" + " 1".repeat(Kernel.WINDOW));
    assertAgrees(scanner(), false, "f" + " 1/1".repeat(Kernel.WINDOW));
  }

  @Test
  void aScannerUsesItsKernel() {
    byte[] text = padded("v 1 2 3\n".repeat(10));
    BlockScanner scanner = scanner();
    scanner.begin(text, 0, text.length - Text.PADDING, false);
    assertTrue(scanner.step());
    boolean none = "none".equals(System.getProperty("io.objscan.kernel"));
    assertEquals(none ? 1 : 10, scanner.out.count(Attribute.POSITION));
  }

  private static BlockScanner scanner() {
    return new BlockScanner(
        new ScanOptions("test", ISO_8859_1, Limits.DEFAULTS), new ChunkBuilder());
  }

  private static byte[] padded(String text) {
    return (text + "\n".repeat(Text.PADDING)).getBytes(ISO_8859_1);
  }

  private static void assertAgrees(BlockScanner scanner, boolean inFull, String text) {
    byte[] bytes = padded(text);
    scanner.scan(bytes, 0, text.length(), inFull);
    List<Object> fast = contents(scanner.out);
    scanner.beginStatementByStatement(bytes, 0, text.length(), inFull);
    while (scanner.step()) {
      assertTrue(scanner.out.log.lines > 0);
    }
    assertEquals(contents(scanner.out), fast, text);
  }

  private static List<Object> contents(ChunkBuilder block) {
    List<Object> all = new ArrayList<>();
    for (Attribute attribute : Attribute.ALL) {
      all.add(attribute);
      for (float value : block.list(attribute).copy()) {
        all.add(Float.floatToRawIntBits(value));
      }
    }
    for (int i = 0; block.precise != null && i < block.precise.count(); i++) {
      all.add(List.of(block.precise.offset(i), block.precise.value(i)));
    }
    CornerLists faces = block.elements(ElementKind.FACE);
    all.add(Arrays.toString(faces.sizes.copy()));
    for (int corner = 0; corner < faces.cornerCount(); corner++) {
      for (Attribute attribute : Attribute.INDEXED) {
        all.add(faces.index(attribute, corner));
      }
    }
    ChunkLog log = block.log;
    all.addAll(List.of(log.lines, log.hasValidStatement, log.warnings.toList()));
    all.add(log.error);
    return all;
  }
}
