package io.objscan.write;

import static io.objscan.write.Models.bytes;
import static io.objscan.write.Models.readMaterials;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ScalarKey;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MtlTextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ka xyz 1 2 3\nKd 0.5 0.25 1\nKs spectral my curve.rfl 2\nNs 10\nillum 2",
        "Tr 1",
        "Tr 0.25\nd -halo 0.5",
        "map_Kd -clamp on -s 2 1 1 -type sphere 5",
        "map_Kd a - b.png\nmap_Ks -a.png\nmap_d #wheel\nbump C:\\ #",
        "map_Kd \"-s\"\nmap_Ks \"a -bm 2\"\nmap_d \" a\"\nbump \"\"a\"\"\ndisp \"-x y\"",
        "Km 0,5  x\nflag\n\nnewmtl second"
      })
  void textInTheWritersOwnFormIsUnchanged(String statements) throws IOException {
    String text = "newmtl m\n" + statements + "\n";
    assertEquals(text, new String(bytes(readMaterials(text.getBytes(UTF_8))), UTF_8));
  }

  @Test
  void undefinedAndRepeatedMaterialsAreLeftOut() throws IOException {
    Material plain = Material.builder("m").build();
    List<Material> materials = List.of(Material.undefined(Name.of("u")), plain, plain);
    assertEquals("newmtl m\n", new String(bytes(materials), UTF_8));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "NewMtl",
        "kd",
        "TR",
        "map_own",
        "bump",
        "a b",
        "a\u00A0b",
        "a#",
        "\uFEFFa",
        "a\nKd"
      })
  void unknownKeysThatWouldMeanSomethingElseAreRefused(String key) {
    assertRefused(Material.builder("m").unknownKey(Name.of(key), Name.of("1")).build());
  }

  @ParameterizedTest
  @ValueSource(strings = {"a\nnewmtl b", "a # b.png", "a\" -type b"})
  void fileNamesThatNoQuotesProtectAreRefused(String file) {
    TextureMap texture = TextureMap.builder(TextureKey.DIFFUSE, file).build();
    assertRefused(Material.builder("m").texture(texture).build());
  }

  @Test
  void materialsThatWouldChangeAreRefused() {
    assertRefused(Material.builder("").build());
    assertRefused(Material.builder("m").unknownKey(Name.of("k"), Name.of("1\nKd 1")).build());
    for (float illum : new float[] {1.5f, Float.NaN, Float.POSITIVE_INFINITY}) {
      assertRefused(Material.builder("m").scalar(ScalarKey.ILLUMINATION, illum).build());
    }
    assertRefused(
        Material.builder("m").build(), Material.builder("m").scalar(ScalarKey.SHEEN, 1).build());
  }

  private static void assertRefused(Material... materials) {
    assertThrows(UnwritableException.class, () -> bytes(List.of(materials)));
  }
}
