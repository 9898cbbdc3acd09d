package io.objscan.cli;

import static io.objscan.cli.Run.TRIANGLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.objscan.corpus.Samples;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes GLB files apart by the glTF specification, without jgltf. */
class GlbTest {
  private static final String MAPPED = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0.25\nvt 1 0.25\nvt 0 1\n";
  private static final String MAPPED_FACE = "f 1/1 2/2 3/3\n";
  private static final byte[] JPEG = {(byte) 0xFF, (byte) 0xD8, (byte) 0xFF, 1, 2};
  private static final int JSON_START = 20;

  @TempDir Path folder;
  private JsonNode json;
  private ByteBuffer binary;
  private String warnings;

  private void convert(String model, String library, String... flags) throws IOException {
    Run.write(folder.resolve("in/a.mtl"), library);
    Path file = Run.write(folder.resolve("in/a.obj"), "mtllib a.mtl\n" + model);
    List<Object> args = new ArrayList<>(List.of("convert", "--to=glb", file, "-"));
    args.addAll(List.of(flags));
    Run run = Expect.status(0, Run.of(args.toArray()));
    ByteBuffer glb = ByteBuffer.wrap(run.bytes()).order(ByteOrder.LITTLE_ENDIAN);
    assertEquals("glTF", new String(run.bytes(), 0, 4, UTF_8));
    assertEquals(glb.capacity(), glb.getInt(8));
    int jsonLength = glb.getInt(12);
    json = Run.JSON.readTree(run.bytes(), JSON_START, jsonLength);
    binary = glb.position(JSON_START + jsonLength + 8).slice();
    warnings = run.err();
  }

  private ByteBuffer view(JsonNode owner) {
    JsonNode view = json.get("bufferViews").get(owner.get("bufferView").asInt());
    return binary
        .slice(view.path("byteOffset").asInt(), view.get("byteLength").asInt())
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  private JsonNode accessor(String primitivePart) {
    JsonNode index = json.requiredAt("/meshes/0/primitives/" + primitivePart);
    return json.get("accessors").get(index.asInt());
  }

  private float[] attribute(String name) {
    ByteBuffer bytes = view(accessor("0/attributes/" + name));
    float[] values = new float[bytes.capacity() / Float.BYTES];
    bytes.asFloatBuffer().get(values);
    return values;
  }

  @Test
  void eachObjectIsANodeWithItsOwnVertices() throws IOException {
    convert("o a\n" + TRIANGLE + "o b\nv 5 5 0\nf 1 2 4\no a\nl 1 2 3\np 4\n", "");
    Expect.json("[{'name':'a','mesh':0},{'name':'b','mesh':1}]", json.get("nodes"));
    assertEquals(List.of("4", "1", "0"), json.at("/meshes/0").findValuesAsText("mode"));
    Expect.json("[1.0,1.0,0.0]", accessor("0/attributes/POSITION").get("max"));
    assertEquals(4, accessor("1/indices").get("count").asInt());
    assertFalse(json.at("/meshes/0/primitives/1/attributes").has("NORMAL"));
    assertArrayEquals(new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1}, attribute("NORMAL"), 0);
    assertEquals(0, json.requiredAt("/materials/0/pbrMetallicRoughness/metallicFactor").asDouble());
  }

  @Test
  void attributesAreAsGltfWantsThem() throws IOException {
    convert(
        """
        v 0 0 0 1.5 0.5 -1 0.5
        v 1 0 0
        v 0 1 0
        vt 0 0.25
        vt 1 0.25
        vt 0 1
        vn 0 0 1e-30
        f 1/1/1 2/2/1 3/3/1
        """,
        "",
        "--tangents");
    assertArrayEquals(new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1}, attribute("NORMAL"), 0);
    assertArrayEquals(new float[] {0, 0.75f, 1, 0.75f, 0, 0}, attribute("TEXCOORD_0"), 0);
    assertArrayEquals(new float[] {1, 0.5f, 0, 0.5f, 1, 1, 1, 1, 1, 1, 1, 1}, attribute("COLOR_0"));
    assertArrayEquals(
        new float[] {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1}, attribute("TANGENT"), 1e-6f);
    assertEquals("BLEND", json.at("/materials/0/alphaMode").asText());
    Expect.json("[1.0,1.0,1.0,1.0]", json.at("/materials/0/pbrMetallicRoughness/baseColorFactor"));
  }

  @Test
  void theOriginIsATranslationInFullPrecision() throws IOException {
    String survey = "v 500000.01 4000000.02 0\nv 500001 4000000 0\nv 500000 4000001 0\nf 1 2 3\n";
    convert(survey, "");
    assertEquals(4000000.02, json.at("/nodes/0/translation/1").asDouble() + position(1), 1e-6);
    convert(survey, "", "--origin=500000.001,4000000.003,-1");
    Expect.json("[500000.001,4000000.003,-1.0]", json.at("/nodes/0/translation"));
    assertEquals(0.017, position(1), 1e-6);
  }

  private float position(int index) {
    return attribute("POSITION")[index];
  }

  @Test
  void shapesThatAreNotFiniteAreLeftOut() throws IOException {
    convert(TRIANGLE + "v nan 0 0\nf 1 2 4\nl 1 4\np 4\no gone\nf 4 2 3\n", "");
    assertArrayEquals(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, attribute("POSITION"));
    assertEquals(1, json.findValues("mode").size());
    Expect.contains(
        warnings, "(2 times) [non-finite-triangle]", "[non-finite-line]", "[non-finite-point]");
  }

  @Test
  void aModelWithNothingToDrawIsAnEmptyScene() throws IOException {
    for (String model : List.of("", "v inf 0 0\nf 1 1 1\n")) {
      convert(model, "");
      Expect.json("[{}]", json.get("scenes"));
      Expect.contains(warnings, "[no-geometry]");
    }
  }

  @Test
  void indicesWidenBeforeTheRestartValue() throws IOException {
    convert("v 0 0 0\n".repeat(0xFFFF), "");
    assertEquals(5123, accessor("0/indices").get("componentType").asInt());
    convert("v 0 0 0\n".repeat(0x10000), "");
    assertEquals(5125, accessor("0/indices").get("componentType").asInt());
    assertEquals(0xFFFF, view(accessor("0/indices")).getInt(Integer.BYTES * 0xFFFF));
  }

  @Test
  void materialsBecomeMetallicRoughness() throws IOException {
    convert(
        TRIANGLE.replace("f", "usemtl phong\nf") + "usemtl pbr\nf 1 2 3\n",
        "newmtl phong\nKd 2 0.5 nan\nNs 30\nKe 0 0.5 9\nnewmtl pbr\nPr 0.25\nPm 1\nd 0.5\n");
    Expect.json(
        """
        [{'name':'phong','doubleSided':true,'emissiveFactor':[0.0,0.5,1.0],'pbrMetallicRoughness':
          {'baseColorFactor':[1.0,0.5,1.0,1.0],'metallicFactor':0.0,'roughnessFactor':0.5}},
         {'name':'pbr','doubleSided':true,'alphaMode':'BLEND','pbrMetallicRoughness':
          {'baseColorFactor':[0.8,0.8,0.8,0.5],'metallicFactor':1.0,'roughnessFactor':0.25}}]
        """,
        json.get("materials"));
  }

  @Test
  void imagesAreEmbeddedOnceAndTypedByTheirSignature() throws IOException {
    Files.createDirectories(folder.resolve("in"));
    Files.write(folder.resolve("in/png.jpg"), Samples.bytes("tiles.png"));
    Files.write(folder.resolve("in/jpeg.png"), JPEG);
    convert(
        MAPPED + "usemtl a\n" + MAPPED_FACE,
        """
        newmtl a
        Kd 0 0 0
        map_Kd -clamp on -o 0.5 0.25 -s 2 3 png.jpg
        map_d png.jpg
        map_Ke png.jpg
        norm -bm 2 jpeg.png
        """);
    assertEquals("", warnings);
    assertEquals(List.of("image/png", "image/jpeg"), json.findValuesAsText("mimeType"));
    assertEquals(ByteBuffer.wrap(Samples.bytes("tiles.png")), view(json.at("/images/0")));
    assertEquals(ByteBuffer.wrap(JPEG), view(json.at("/images/1")));
    Expect.json("[{'sampler':0,'source':0},{'source':0},{'source':1}]", json.get("textures"));
    JsonNode material = json.at("/materials/0");
    Expect.json("{'index':2,'scale':2.0}", material.get("normalTexture"));
    Expect.json("[1.0,1.0,1.0]", material.get("emissiveFactor"));
    Expect.json("[1.0,1.0,1.0,1.0]", material.findValue("baseColorFactor"));
    Expect.json(
        "{'offset':[0.5,-2.25],'scale':[2.0,3.0]}", material.findValue("KHR_texture_transform"));
    Expect.json("['KHR_texture_transform']", json.get("extensionsUsed"));
    assertEquals("BLEND", material.get("alphaMode").asText());
  }

  @Test
  void opacityRoughnessAndMetalArePackedIntoChannels() throws IOException {
    picture("color.png", BufferedImage.TYPE_INT_RGB, 1, 0x10, 0x20, 0x30);
    picture("grey.png", BufferedImage.TYPE_BYTE_GRAY, 2, 0x40);
    picture("deep.png", BufferedImage.TYPE_USHORT_GRAY, 1, 0x8080);
    convert(
        MAPPED + "usemtl a\n" + MAPPED_FACE,
        """
        newmtl a
        Pm 0
        Ns 30
        map_Kd color.png
        map_d grey.png
        map_Pr deep.png
        map_Pm -imfchan r color.png
        """);
    assertEquals("", warnings);
    assertEquals(2, image(0).getWidth());
    assertEquals(0x40102030, image(0).getRGB(1, 0));
    assertEquals(0xFFFF8010, image(1).getRGB(0, 0));
    assertEquals("BLEND", json.at("/materials/0/alphaMode").asText());
    Expect.json(
        """
        {'baseColorFactor':[1.0,1.0,1.0,1.0],'baseColorTexture':{'index':0},'metallicFactor':1.0,
         'roughnessFactor':1.0,'metallicRoughnessTexture':{'index':1}}
        """,
        json.findValue("pbrMetallicRoughness"));
  }

  @Test
  void aMaskThatCannotBeDecodedLeavesTheColourMap() throws IOException {
    Path color = picture("color.png", BufferedImage.TYPE_INT_RGB, 1, 1, 2, 3);
    byte[] huge = Files.readAllBytes(color);
    ByteBuffer.wrap(huge).putInt(16, 40_000).putInt(20, 40_000); // The header's width and height.
    for (byte[] mask : List.of(huge, JPEG)) {
      Files.write(color.resolveSibling("mask"), mask);
      convert(MAPPED + "usemtl a\n" + MAPPED_FACE, "newmtl a\nmap_Kd color.png\nmap_d mask\n");
      Expect.contains(warnings, "map_d 'mask' was left out", "[texture-format]");
      assertEquals(0xFF010203, image(0).getRGB(0, 0));
      assertFalse(json.at("/materials/0").has("alphaMode"));
    }
  }

  /** Writes one row of pixels, of which the last has these samples. */
  private Path picture(String name, int type, int width, int... samples) throws IOException {
    BufferedImage image = new BufferedImage(width, 1, type);
    image.getRaster().setPixel(width - 1, 0, samples);
    Path file = Files.createDirectories(folder.resolve("in")).resolve(name);
    assertTrue(ImageIO.write(image, "png", file.toFile()));
    return file;
  }

  private BufferedImage image(int index) throws IOException {
    ByteBuffer png = view(json.get("images").get(index));
    return ImageIO.read(new ByteArrayInputStream(png.array(), png.arrayOffset(), png.capacity()));
  }

  @Test
  void imagesOutsideTheRootAreNotEmbedded() throws IOException {
    Path outside = Files.write(folder.resolve("outside.jpg"), JPEG);
    Files.createDirectories(folder.resolve("in"));
    Files.createSymbolicLink(folder.resolve("in/link.jpg"), outside);
    String model = MAPPED + "usemtl a\n" + MAPPED_FACE;
    String library = "newmtl a\nmap_Kd ../outside.jpg\nmap_Ke link.jpg\nnorm " + outside + "\n";
    convert(model, library);
    assertFalse(json.has("images"));
    Expect.contains(warnings, "(3 times) [texture-missing]");
    convert(model, library, "--root=" + folder);
    assertTrue(json.has("images"));
  }

  @Test
  void mapsThatCannotBeUsedAreLeftOutWithAWarning() throws IOException {
    Run.write(folder.resolve("in/text.png"), "not an image");
    String library = "newmtl a\nmap_Kd text.png\nmap_Ks text.png\n";
    convert(MAPPED + "usemtl a\n" + MAPPED_FACE, library);
    assertFalse(json.has("images"));
    Expect.contains(warnings, "[texture-format]", "[texture-kind]");
    convert("usemtl a\n" + TRIANGLE, library);
    Expect.contains(warnings, "[texture-unmapped]");
  }
}
