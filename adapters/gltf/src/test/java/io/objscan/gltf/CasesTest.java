package io.objscan.gltf;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.corpus.Cases;
import io.objscan.diagnostic.Code;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The corpus's cases of appearance, each as its {@code expect.txt} says. */
class CasesTest {
  @TempDir Path folder;

  private Glb convert(String name) throws IOException {
    return Glb.of(Cases.copyTo(name, folder));
  }

  @Test
  void alphaInDiffuse() throws IOException {
    assertEquals("MASK", convert("alpha-in-diffuse").alphaMode());
  }

  @Test
  void blenderMaps() throws IOException {
    Glb glb = convert("blender-maps");
    assertEquals(List.of(), glb.warnings);
    assertArrayEquals(
        Cases.bytes("blender-maps", "base.png"), glb.imageFile(0, "baseColorTexture"));
    assertArrayEquals(Cases.bytes("blender-maps", "normal.png"), glb.imageFile(0, "normalTexture"));
    Color packed = new Color(glb.image(0, "metallicRoughnessTexture").getRGB(0, 0));
    assertEquals(firstSample("rough.png"), packed.getGreen());
    assertEquals(firstSample("metal.png"), packed.getBlue());
    glb.assertValue("roughnessFactor", 1);
    glb.assertValue("metallicFactor", 1);
  }

  private int firstSample(String image) throws IOException {
    return ImageIO.read(folder.resolve(image).toFile()).getRaster().getSample(0, 0, 0);
  }

  @Test
  void blenderRoughness() throws IOException {
    JsonNode materials = convert("blender-roughness").json.get("materials");
    assertEquals(6, materials.size());
    for (JsonNode material : materials) {
      String name = material.get("name").asString();
      boolean metal = name.equals("metal1");
      double roughness = metal ? 0.5 : Double.parseDouble(name.substring("rough".length()));
      assertEquals(roughness, material.findValue("roughnessFactor").asDouble(), 0.001, name);
      assertEquals(metal ? 1 : 0, material.findValue("metallicFactor").asDouble(), name);
    }
  }

  @Test
  void colours16Bit() throws IOException {
    // (0.784, 0.118, 0.118) in linear light.
    assertFirstColor(convert("colours-16-bit"), 0.578f, 0.013f, 0.013f);
  }

  @Test
  void vertexColourSpace() throws IOException {
    Glb glb = convert("vertex-colour-space");
    assertFirstColor(glb, 0.214f, 0.051f, 0.014f);
    glb.assertValue("baseColorFactor", 1, 1, 1, 1);
  }

  private static void assertFirstColor(Glb glb, float... expected) {
    assertArrayEquals(expected, Arrays.copyOf(glb.attribute("COLOR_0"), 3), 0.001f);
  }

  @Test
  void emissiveStrength() throws IOException {
    Glb glb = convert("emissive-strength");
    glb.assertValue("emissiveFactor", 1, 12 / 17.0, 4 / 17.0);
    glb.assertValue("emissiveStrength", 17);
  }

  @Test
  void groupsAsObjects() throws IOException {
    JsonNode nodes = convert("groups-as-objects").json.get("nodes");
    assertEquals(List.of("roof", "wall"), nodes.findValuesAsString("name"));
  }

  @Test
  void inlineMaterials() throws IOException {
    Glb glb = convert("inline-materials");
    glb.assertValue("baseColorFactor", 0.25, 0.25, 0.25, 1);
    assertEquals(List.of(), glb.json.findValues("alphaMode"));
    assertTrue(glb.codes().contains(Code.INVISIBLE_MATERIALS));
  }

  @Test
  void kdUnderTexture() throws IOException {
    convert("kd-under-texture").assertValue("baseColorFactor", 1, 1, 1, 1);
    GlbWriter multiplying = GlbWriter.builder().multiplyByKd(true).build();
    Glb.of(folder.resolve("model.obj"), multiplying)
        .assertValue("baseColorFactor", 0.588, 0.588, 0.588, 1);
  }

  @Test
  void matte() throws IOException {
    Glb glb = convert("matte");
    glb.assertValue("roughnessFactor", 1);
    glb.assertValue("specularColorFactor", 0, 0, 0);
  }

  @Test
  void noUsemtl() throws IOException {
    assertArrayEquals(
        Cases.bytes("no-usemtl", "red.png"), convert("no-usemtl").imageFile(0, "baseColorTexture"));
  }

  @Test
  void normalInMapBump() throws IOException {
    assertArrayEquals(
        Cases.bytes("normal-in-map-bump", "flat.png"),
        convert("normal-in-map-bump").imageFile(0, "normalTexture"));
  }

  @Test
  void tgaBmpTextures() throws IOException {
    Glb glb = convert("tga-bmp-textures");
    assertEquals(List.of("image/png", "image/png"), glb.json.findValuesAsString("mimeType"));
    assertEquals(0xFFC82828, glb.image(0, "baseColorTexture").getRGB(0, 0));
    assertEquals(0xFF2828C8, glb.image(1, "baseColorTexture").getRGB(0, 0));
  }
}
