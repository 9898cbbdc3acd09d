package io.objscan.format;

import static io.objscan.format.Reads.assertSays;
import static io.objscan.format.Reads.assertWarnings;
import static io.objscan.format.Reads.content;
import static io.objscan.format.Reads.parts;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.corpus.Samples;
import io.objscan.model.Material;
import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A model and its library, saved again as Windows, editors and other locales save text. */
class ResavedTest {
  @TempDir Path folder;

  private String obj;
  private String mtl;
  private ObjModel original;

  @BeforeEach
  void loadOriginal() throws IOException {
    Samples.copyTo(folder);
    obj = withAccent("house.obj");
    mtl = withAccent("house.mtl");
    original = load(obj.getBytes(UTF_8), mtl.getBytes(UTF_8), UTF_8);
    assertWarnings(original.warnings());
    assertTrue(
        original.materials().stream().allMatch(m -> m.isDefined() && m.name().startsWith("é")));
  }

  static Stream<Named<Function<String, byte[]>>> ways() {
    return Stream.of(
        edited("CRLF", text -> text.replace("\n", "\r\n")),
        edited("CR", text -> text.replace('\n', '\r')),
        edited("CRLF converted twice", text -> text.replace("\n", "\r\r\n")),
        edited("no final line end", String::stripTrailing),
        edited("DOS end of file", text -> text.replace("\n", "\r\n") + "\u001a"),
        edited("padded with NUL", text -> text + "\0".repeat(100)),
        edited("byte order mark", text -> "\ufeff" + text),
        edited(
            "files with marks, joined",
            text -> text.replace("\nnewmtl", "\n\ufeffnewmtl").replace("\no ", "\n\ufeffo ")),
        edited("indented, with trailing blanks", text -> text.replace("\n", " \t\n    ")),
        edited(
            "tabs", text -> text.replaceAll("(?m)^(\\w+) ", "$1\t").replaceAll("(\\d) ", "$1\t")),
        edited("decimal commas", text -> text.replaceAll("(\\d)\\.(\\d)", "$1,$2")),
        edited("three-digit exponents", text -> text.replaceAll("(\\d\\.\\d+)", "$1E+000")),
        edited(
            "upper-case keywords",
            text ->
                Pattern.compile("(?m)^\\w+")
                    .matcher(text)
                    .replaceAll(m -> m.group().toUpperCase(Locale.ROOT))),
        Named.of(
            "UTF-16 from Notepad",
            text -> ("\ufeff" + text.replace("\n", "\r\n")).getBytes(UTF_16LE)),
        Named.of("UTF-16, big-endian", text -> ("\ufeff" + text).getBytes(UTF_16BE)));
  }

  @ParameterizedTest
  @MethodSource("ways")
  void eitherOrBothGiveTheSame(Function<String, byte[]> way) throws IOException {
    assertSameAsOriginal(load(way.apply(obj), way.apply(mtl), UTF_8));
    assertSameAsOriginal(load(way.apply(obj), mtl.getBytes(UTF_8), UTF_8));
    assertSameAsOriginal(load(obj.getBytes(UTF_8), way.apply(mtl), UTF_8));
  }

  @Test
  void aCodePageLosesNoMaterialAndTheWarningNamesTheOption() throws IOException {
    Charset ansi = Charset.forName("windows-1252");
    ObjModel garbled = load(obj.getBytes(ansi), mtl.getBytes(ansi), UTF_8);
    assertTrue(garbled.materials().stream().allMatch(Material::isDefined));
    assertEquals(2, garbled.warnings().size());
    garbled.warnings().forEach(warning -> assertSays(warning.message(), "charset option"));
    ObjModel right = load(obj.getBytes(ansi), mtl.getBytes(ansi), ansi);
    assertWarnings(right.warnings());
    assertEquals(parts(original.faces()), parts(right.faces()));
  }

  @Test
  void theDefaultLocaleChangesNothing() throws IOException {
    Locale before = Locale.getDefault();
    // Turkish has a decimal comma, and an I whose lower case is not i.
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      Files.move(folder.resolve("bricks.png"), folder.resolve("BRICKS.PNG"));
      ObjModel model =
          load(obj.getBytes(UTF_8), mtl.replace("illum", "ILLUM").getBytes(UTF_8), UTF_8);
      assertSameAsOriginal(model);
      assertTrue(
          model.materials().stream()
              .flatMap(material -> material.textures().stream())
              .allMatch(map -> map.path().isPresent()));
    } finally {
      Locale.setDefault(before);
    }
  }

  private static Named<Function<String, byte[]>> edited(String name, UnaryOperator<String> edit) {
    return Named.of(name, text -> edit.apply(text).getBytes(UTF_8));
  }

  private static String withAccent(String sample) {
    return new String(Samples.bytes(sample), UTF_8).replaceAll("(usemtl|newmtl) ", "$1 é");
  }

  private ObjModel load(byte[] objBytes, byte[] mtlBytes, Charset charset) throws IOException {
    Files.write(folder.resolve("house.mtl"), mtlBytes);
    Path file = Files.write(folder.resolve("house.obj"), objBytes);
    return ObjReader.builder().charset(charset).build().read(file);
  }

  private void assertSameAsOriginal(ObjModel model) {
    assertWarnings(model.warnings());
    assertEquals(content(original), content(model));
  }
}
