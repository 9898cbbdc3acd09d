package io.objscan.format;

import static io.objscan.format.Reads.floats;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.objscan.model.ColorKey;
import io.objscan.model.Material;
import io.objscan.model.MaterialColor;
import io.objscan.model.Name;
import io.objscan.model.ScalarKey;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import io.objscan.model.TextureOption;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Materials and their parts as values that callers build and compare. */
class MaterialValuesTest {
  private static final Name A = Name.of("a");
  private static final Name B = Name.of("b");

  private static TextureMap.Builder bump() {
    return TextureMap.builder(TextureKey.BUMP, "a");
  }

  /** No two of these are equal. */
  private static List<Object> values() {
    return List.of(
        Material.undefined(A),
        Material.builder(A).build(),
        Material.builder(A).name(B).build(),
        Material.builder(A).color(ColorKey.DIFFUSE, 0, 0, 0).build(),
        Material.builder(A).color(ColorKey.AMBIENT, 0, 0, 0).build(),
        Material.builder(A).scalar(ScalarKey.DISSOLVE, 0).build(),
        Material.builder(A).scalar(ScalarKey.DISSOLVE, -0f).build(),
        Material.builder(A).scalar(ScalarKey.DISSOLVE, Float.NaN).build(),
        Material.builder(A).haloDissolve(0).build(),
        Material.builder(A).haloDissolve(0).scalar(ScalarKey.SHEEN, 0).build(),
        Material.builder(A).texture(bump().build()).build(),
        Material.builder(A).unknownKey(A, B).build(),
        MaterialColor.rgb(0, 0, 0),
        MaterialColor.rgb(0, 0, -0f),
        MaterialColor.xyz(0, 0, 0),
        MaterialColor.spectral(A, 1),
        MaterialColor.spectral(B, 1),
        bump().build(),
        bump().name(B).build(),
        bump().on(TextureOption.CLAMP, false).build(),
        bump().numbers(TextureOption.SCALE, 1).build(),
        bump().numbers(TextureOption.SCALE, Float.NaN).build(),
        bump().word(TextureOption.TYPE, A).build(),
        TextureMap.builder(Name.of("map_x"), A).build());
  }

  @Test
  void valuesAreEqualExactlyWhenTheySayTheSame() {
    List<Object> first = values();
    List<Object> second = values();
    for (int i = 0; i < first.size(); i++) {
      assertEquals(first.get(i).hashCode(), second.get(i).hashCode());
      for (int j = 0; j < second.size(); j++) {
        assertEquals(i == j, first.get(i).equals(second.get(j)), i + " and " + j);
        assertEquals(i == j, first.get(i).toString().equals(second.get(j).toString()));
      }
    }
  }

  @Test
  void toBuilderKeepsEverything() {
    for (Object value : values()) {
      if (value instanceof Material material && material.isDefined()) {
        assertEquals(material, material.toBuilder().build());
      } else if (value instanceof TextureMap map) {
        assertEquals(map, map.toBuilder().build());
      }
    }
    TextureMap placed = bump().path(Path.of("a")).build().toBuilder().build();
    assertEquals(Optional.of(Path.of("a")), placed.path());
    assertEquals(bump().build(), placed);
  }

  @Test
  void nothingChangesAValueOnceItIsBuilt() {
    TextureMap.Builder mapBuilder = bump().numbers(TextureOption.SCALE, 2);
    TextureMap map = mapBuilder.build();
    Material.Builder builder = Material.builder(A).color(ColorKey.DIFFUSE, 1, 2, 3).texture(map);
    Material material = builder.build();
    String before = material.toString();
    mapBuilder.numbers(TextureOption.SCALE, 3);
    map.numbers(TextureOption.SCALE)[0] = 4;
    material.drawColor().values()[0] = 5;
    builder.color(ColorKey.DIFFUSE, 0, 0, 0).haloDissolve(0).unknownKey(A, B).textures(List.of());
    assertEquals(before, material.toString());
  }

  @Test
  void aSpectralColourIsTheGreyOfItsFactor() {
    MaterialColor color = MaterialColor.spectral(A, 0.5f);
    assertEquals(A, color.spectralFile());
    assertArrayEquals(floats(0.5, 0.5, 0.5), color.toRgb());
  }

  @Test
  void buildersRefuseWhatNoFileCouldSay() {
    TextureMap reflection = TextureMap.builder(TextureKey.REFLECTION, A).build();
    List<Executable> misuses =
        List.of(
            () -> TextureMap.builder(TextureKey.OTHER, A),
            () -> TextureMap.builder(Name.of("Kd"), A),
            () -> bump().name(Name.EMPTY).build(),
            () -> bump().on(TextureOption.SCALE, true),
            () -> bump().numbers(TextureOption.SCALE),
            () -> bump().numbers(TextureOption.BOOST, 1, 2),
            () -> bump().word(TextureOption.TYPE, Name.EMPTY),
            () -> bump().build().numbers(TextureOption.CLAMP),
            () -> MaterialColor.spectral(Name.EMPTY, 1),
            () -> Material.builder(A).unknownKey(Name.EMPTY, A),
            () -> Material.builder(A).textures(Collections.nCopies(7, reflection)));
    misuses.forEach(misuse -> assertThrows(IllegalArgumentException.class, misuse));
  }
}
