package io.objscan.format;

import static io.objscan.format.MtlTest.material;
import static io.objscan.format.Reads.floats;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.model.Name;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import io.objscan.model.TextureOption;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The keywords, names and options of texture statements. */
class TextureStatementTest {
  private static final String ALL_OPTIONS =
      "-blendu off -BLENDV Off -bm 2 -boost 1,5 -cc on -clamp ON -imfchan r -mm .1 .9 -texres 512"
          + " -type sphere -colorspace sRGB -o -1 -2 -3 -s 4 5 -t 6";

  private static TextureMap map(String statement) throws IOException {
    List<TextureMap> maps = material(statement).textures();
    assertEquals(1, maps.size());
    return maps.get(0);
  }

  @ParameterizedTest
  @CsvSource({
    "map_Ka,AMBIENT", "Map_kd,DIFFUSE", "map_Ks,SPECULAR", "map_Ke,EMISSIVE", "map_NS,SHININESS",
    "map_d,OPACITY", "map_Pr,ROUGHNESS", "map_Pm,METALLIC", "map_Ps,SHEEN", "bump,BUMP",
    "map_Bump,BUMP", "norm,NORMAL", "map_norm,NORMAL", "disp,DISPLACEMENT", "map_Disp,DISPLACEMENT",
    "decal,DECAL", "refl,REFLECTION", "map_refl,REFLECTION", "map_Kn,NORMAL"
  })
  void eachKeywordHasItsKey(String keyword, TextureKey key) throws IOException {
    assertEquals(
        Optional.of(TextureMap.builder(key, "a.png").build()),
        material(keyword + " a.png").texture(key));
    assertEquals(keyword, map(keyword + " a.png").toBuilder().build().writtenKeyword().text());
  }

  @Test
  void otherMapsKeepTheirKeywordAndTheLastOfAKeywordWins() throws IOException {
    List<TextureMap> maps = material("map_tf a\nbump b\nmap_ao c\nmap_Tf d\nmap_bump e").textures();
    assertEquals(
        List.of("OTHER map_Tf d", "BUMP bump e", "OTHER map_ao c"),
        maps.stream().map(map -> map.key() + " " + map.keyword() + " " + map.name()).toList());
  }

  @Test
  void upToSixReflectionMapsAreKept() throws IOException {
    String cube =
        Stream.of("top", "bottom", "front", "back", "left", "right", "spare")
            .map(side -> "refl -type cube_" + side + " " + side + ".png\n")
            .collect(Collectors.joining());
    List<TextureMap> maps = material(cube, "bad-mtl-line@8").textures();
    assertEquals(6, maps.size());
    assertEquals(Name.of("cube_right"), maps.get(5).word(TextureOption.TYPE));
  }

  @Test
  void everyOptionIsReadBeforeOrAfterTheName() throws IOException {
    TextureMap expected =
        TextureMap.builder(TextureKey.DIFFUSE, "my a.png")
            .on(TextureOption.BLEND_U, false)
            .on(TextureOption.BLEND_V, false)
            .on(TextureOption.COLOR_CORRECTION, true)
            .on(TextureOption.CLAMP, true)
            .numbers(TextureOption.BUMP_MULTIPLIER, 2)
            .numbers(TextureOption.BOOST, 1.5f)
            .numbers(TextureOption.BASE_AND_GAIN, 0.1f, 0.9f)
            .numbers(TextureOption.RESOLUTION, 512)
            .numbers(TextureOption.OFFSET, -1, -2, -3)
            .numbers(TextureOption.SCALE, 4, 5, 1)
            .numbers(TextureOption.TURBULENCE, 6, 0, 0)
            .word(TextureOption.CHANNEL, Name.of("r"))
            .word(TextureOption.TYPE, Name.of("sphere"))
            .word(TextureOption.COLOR_SPACE, Name.of("sRGB"))
            .build();
    assertEquals(expected, map("map_Kd " + ALL_OPTIONS + " my a.png"));
    assertEquals(expected, map("map_Kd my a.png " + ALL_OPTIONS));
    assertEquals(expected, map("map_Kd " + ALL_OPTIONS.replace(" -mm", " \"my a.png\" -mm")));
    assertTrue(Arrays.stream(TextureOption.values()).allMatch(expected::has));
  }

  @Test
  void unsetOptionsGiveTheirDefaults() throws IOException {
    TextureMap map = map("map_Kd a.png");
    assertTrue(Arrays.stream(TextureOption.values()).noneMatch(map::has));
    assertTrue(map.isOn(TextureOption.BLEND_U));
    assertFalse(map.isOn(TextureOption.CLAMP));
    assertArrayEquals(floats(0, 1), map.numbers(TextureOption.BASE_AND_GAIN));
    assertArrayEquals(floats(1, 1, 1), map.numbers(TextureOption.SCALE));
    assertEquals(Name.EMPTY, map.word(TextureOption.TYPE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "#wheel|#wheel",
        "a #1.png # comment|a #1.png",
        "-s 2 5|5",
        "-s 1 1 1 2 b.png|2 b.png",
        "-dark.png|-dark.png",
        "- a.png|- a.png",
        "-1 a.png|-1 a.png",
        "-_ a.png|-_ a.png",
        "-~ a.png|-~ a.png",
        "wood - Copy.png|wood - Copy.png",
        "a -s 2 b.png -bm 1|a -s 2 b.png",
        "a.png -clamp|a.png -clamp",
        "\"-s 2 a\" -bm 1|-s 2 a",
        "\" a -bm 1 \"|' a -bm 1 '",
        "\"a b.png|\"a b.png",
        "\"|\""
      })
  void theNameIsWhatTheOptionsLeave(String rest, String name) throws IOException {
    assertEquals(name, map("map_Kd " + rest).name());
  }

  @ParameterizedTest
  @CsvSource({
    ".\\a\\\\b\\.\\c.png,a/b/c.png,false", "..\\a.png,../a.png,false", "/a//b.png,/a/b.png,true",
    "\\a.png,/a.png,true", "\\\\host\\share\\a.png,//host/share/a.png,true", "c:a.png,c:a.png,true",
    "1:a.png,1:a.png,false", "é:a.png,é:a.png,false"
  })
  void namesAreAlsoGivenWithSlashes(String name, String normalized, boolean absolute)
      throws IOException {
    TextureMap map = map("map_Kd " + name);
    assertEquals(name, map.name());
    assertEquals(normalized, map.normalizedName());
    assertEquals(absolute, map.isAbsolute());
    assertEquals(Optional.empty(), map.path());
  }
}
