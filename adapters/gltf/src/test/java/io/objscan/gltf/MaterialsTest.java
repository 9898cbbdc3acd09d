package io.objscan.gltf;

import static java.awt.image.BufferedImage.TYPE_3BYTE_BGR;
import static java.awt.image.BufferedImage.TYPE_4BYTE_ABGR;
import static java.awt.image.BufferedImage.TYPE_BYTE_GRAY;
import static java.awt.image.BufferedImage.TYPE_INT_RGB;
import static java.awt.image.BufferedImage.TYPE_USHORT_GRAY;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.corpus.Samples;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import java.awt.Color;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Materials, and the images that go with them. */
class MaterialsTest {
  private static final String MAPPED = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0.25\nvt 1 0.25\nvt 0 1\n";
  private static final String FACE = "f 1/1 2/2 3/3\n";
  private static final String MODEL = MAPPED + "usemtl a\n" + FACE;
  private static final byte[] JPEG_START = {(byte) 0xFF, (byte) 0xD8, (byte) 0xFF, 1, 2};

  @TempDir Path folder;

  private Glb convert(String statements) throws IOException {
    return Glb.of(Glb.save(folder, MODEL, "newmtl a\n" + statements));
  }

  /** Saves one row of pixels, of which the last has these samples. */
  private Path picture(String name, int type, int width, int... samples) throws IOException {
    BufferedImage image = new BufferedImage(width, 1, type);
    image.getRaster().setPixel(width - 1, 0, samples);
    return save(image, name);
  }

  private Path save(BufferedImage image, String name) throws IOException {
    Path file = folder.resolve(name);
    assertTrue(ImageIO.write(image, name.substring(name.indexOf('.') + 1), file.toFile()));
    return file;
  }

  private static void assertLeftOut(Glb glb, Code code, String map) {
    assertTrue(
        glb.warnings.stream()
            .anyMatch(w -> w.code() == code && w.message().startsWith(map + " was left out")),
        glb.warnings.toString());
  }

  @Test
  void valuesThatGltfLacksGoInExtensions() throws IOException {
    convert("Kd 1 0.5 nan\nKs 0.5 0.25 0\nNs 30\nKe 0 2 4\nillum 7\nTf 0.5 0.5 0.5\nNi 1.25\n")
        .assertJson(
            """
            {'name':'a','doubleSided':true,'emissiveFactor':[0.0,0.5,1.0],'pbrMetallicRoughness':
              {'baseColorFactor':[1.0,0.5,1.0,1.0],'metallicFactor':0.0,'roughnessFactor':0.5},
             'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':4.0},
              'KHR_materials_specular':{'specularColorFactor':[0.5,0.25,0.0]},
              'KHR_materials_transmission':{'transmissionFactor':0.5},
              'KHR_materials_ior':{'ior':1.25}}}
            """,
            "/materials/0");
    Glb unlit = convert("illum 0\nKe 9 9 9\nNi 2\n");
    unlit.assertJson("{'KHR_materials_unlit':{}}", "/materials/0/extensions");
    unlit.assertJson("['KHR_materials_unlit']", "/extensionsUsed");
  }

  @Test
  void singleSidedIsAnOption() throws IOException {
    GlbWriter writer = GlbWriter.builder().singleSided(true).build();
    assertFalse(
        Glb.of(Glb.save(folder, MODEL, ""), writer).json.findValue("doubleSided").asBoolean());
  }

  @Test
  void imagesAreEmbeddedOnceAndTypedByTheirSignature() throws IOException {
    Files.write(folder.resolve("png.jpg"), Samples.bytes("tiles.png"));
    Files.write(folder.resolve("jpeg.png"), JPEG_START);
    Glb glb =
        convert(
            """
            Kd 0 0 0
            map_Kd -clamp on -o 0.5 0.25 -s 2 3 png.jpg
            map_Ka png.jpg
            map_Ke png.jpg
            map_Ks png.jpg
            norm -bm 2 jpeg.png
            """);
    assertEquals(List.of(), glb.warnings);
    assertEquals(List.of("image/png", "image/jpeg"), glb.json.findValuesAsString("mimeType"));
    assertArrayEquals(Samples.bytes("tiles.png"), glb.imageFile(0, "specularColorTexture"));
    assertArrayEquals(JPEG_START, glb.imageFile(0, "normalTexture"));
    glb.assertJson("[{'sampler':0,'source':0},{'source':1},{'source':0}]", "/textures");
    glb.assertJson("{'index':1,'scale':2.0}", "/materials/0/normalTexture");
    glb.assertValue("emissiveFactor", 1, 1, 1);
    glb.assertValue("baseColorFactor", 1, 1, 1, 1);
    glb.assertJson(
        "{'KHR_texture_transform':{'offset':[0.5,-2.25],'scale':[2.0,3.0]}}",
        "/materials/0/pbrMetallicRoughness/baseColorTexture/extensions");
  }

  @Test
  void opacityRoughnessAndMetalArePackedOnceAsStored() throws IOException {
    picture("color.png", TYPE_INT_RGB, 1, 0x10, 0x20, 0x30);
    picture("grey.png", TYPE_BYTE_GRAY, 2, 0x40);
    picture("deep.png", TYPE_USHORT_GRAY, 1, 0x8080);
    String maps =
        "map_Kd color.png\nmap_d grey.png\nmap_Pr deep.png\nmap_Pm -imfchan r color.png\n";
    Glb glb =
        Glb.of(
            Glb.save(
                folder, MODEL + "usemtl b\n" + FACE, "newmtl a\n" + maps + "newmtl b\n" + maps));
    assertEquals(List.of(), glb.warnings);
    assertEquals(2, glb.json.get("images").size());
    assertEquals(0x40102030, glb.image(1, "baseColorTexture").getRGB(1, 0));
    assertEquals(0xFFFF8010, glb.image(1, "metallicRoughnessTexture").getRGB(0, 0));
    assertEquals("BLEND", glb.alphaMode());
  }

  @Test
  void aColourProfileDoesNotChangeADataMap() throws IOException {
    BufferedImage grey = new BufferedImage(8, 8, TYPE_3BYTE_BGR);
    for (int i = 0; i < 64; i++) {
      grey.setRGB(i % 8, i / 8, 0x404040);
    }
    byte[] plain = Files.readAllBytes(save(grey, "plain.jpg"));
    byte[] profile = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
    byte[] label = "ICC_PROFILE\0\1\1".getBytes(US_ASCII);
    int segment = Short.BYTES + label.length + profile.length;
    int afterJfif = 20;
    ByteBuffer tagged = ByteBuffer.allocate(plain.length + Short.BYTES + segment);
    tagged.put(plain, 0, afterJfif).putShort((short) 0xFFE2).putShort((short) segment);
    tagged.put(label).put(profile).put(plain, afterJfif, plain.length - afterJfif);
    Files.write(folder.resolve("tagged.jpg"), tagged.array());
    int packed = convert("map_Pr tagged.jpg\n").image(0, "metallicRoughnessTexture").getRGB(0, 0);
    assertEquals(0x40, new Color(packed).getGreen(), 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.tga", "a.bmp", "a.tiff", "a.gif"})
  void otherFormatsBecomePng(String name) throws IOException {
    picture(name, TYPE_3BYTE_BGR, 2, 0x10, 0x80, 0xF0);
    Glb glb = convert("map_Kd " + name);
    glb.assertJson("'image/png'", "/images/0/mimeType");
    assertEquals(0xFF1080F0, glb.image(0, "baseColorTexture").getRGB(1, 0));
  }

  @Test
  void webpBecomesPng() throws IOException {
    // One lossless pixel, whose five prefix codes have one symbol each.
    String hex =
        "5249464624000000574542505650384c180000002f000000002860210adfff02000000000000000000000000";
    Files.write(folder.resolve("a.webp"), HexFormat.of().parseHex(hex));
    assertEquals(0xFF1080F0, convert("map_Kd a.webp").image(0, "baseColorTexture").getRGB(0, 0));
  }

  @Test
  void alphaCountsInATgaUnlessItIsPadding() throws IOException {
    picture("leaf.tga", TYPE_4BYTE_ABGR, 2, 1, 2, 3, 0xFF);
    assertEquals("MASK", convert("map_Kd leaf.tga").alphaMode());
    picture("padded.tga", TYPE_4BYTE_ABGR, 2, 1, 2, 3, 0);
    Glb glb = convert("map_Kd padded.tga");
    assertEquals("OPAQUE", glb.alphaMode());
    assertEquals(0xFF010203, glb.image(0, "baseColorTexture").getRGB(1, 0));
  }

  @Test
  void aTransparentPaletteEntryIsAMask() throws IOException {
    byte[] levels = {0, 9};
    IndexColorModel palette = new IndexColorModel(1, 2, levels, levels, levels, 0);
    BufferedImage image = new BufferedImage(3000, 1, BufferedImage.TYPE_BYTE_BINARY, palette);
    image.getRaster().setSample(0, 0, 0, 1);
    Path file = save(image, "palette.png");
    Glb glb = convert("map_Kd palette.png");
    assertEquals("MASK", glb.alphaMode());
    assertArrayEquals(Files.readAllBytes(file), glb.imageFile(0, "baseColorTexture"));
  }

  @Test
  void aBumpMapOfHeightsBecomesNormalsAndAPictureIsLeftOut() throws IOException {
    picture("heights.png", TYPE_BYTE_GRAY, 3, 0xFF);
    Color slope = new Color(convert("bump heights.png").image(0, "normalTexture").getRGB(1, 0));
    assertTrue(slope.getRed() < 100 && slope.getBlue() > 200, slope.toString());
    picture("rock.png", TYPE_INT_RGB, 1, 150, 100, 60);
    Glb glb = convert("map_Kd rock.png\nmap_Bump rock.png\n");
    assertFalse(glb.json.at("/materials/0").has("normalTexture"));
    assertLeftOut(glb, Code.TEXTURE_KIND, "map_Bump 'rock.png'");
  }

  @Test
  void aMaskThatCannotBeDecodedLeavesTheColourMap() throws IOException {
    byte[] huge = Files.readAllBytes(picture("color.png", TYPE_INT_RGB, 1, 1, 2, 3));
    ByteBuffer.wrap(huge).putInt(16, 40_000).putInt(20, 40_000); // The header's width and height.
    for (byte[] mask : List.of(huge, JPEG_START, new byte[0])) {
      Files.write(folder.resolve("mask"), mask);
      Glb glb = convert("map_Kd color.png\nmap_d mask\n");
      assertLeftOut(glb, Code.TEXTURE_FORMAT, "map_d 'mask'");
      assertEquals(0xFF010203, glb.image(0, "baseColorTexture").getRGB(0, 0));
      assertEquals("OPAQUE", glb.alphaMode());
    }
  }

  @Test
  void eachMapThatIsLeftOutIsNamedAndKdIsBack() throws IOException {
    Files.writeString(folder.resolve("text.png"), "not an image");
    picture("good.png", TYPE_INT_RGB, 1, 1, 2, 3);
    String library = "Kd 1 0 0\nmap_Kd text.png\nmap_Ks lost.png\nnorm gone.png\ndisp good.png\n";
    Glb glb = convert(library);
    assertFalse(glb.json.has("images"));
    glb.assertValue("baseColorFactor", 1, 0, 0, 1);
    assertLeftOut(glb, Code.TEXTURE_FORMAT, "map_Kd 'text.png'");
    assertEquals(
        List.of("the texture 'lost.png' was not found"),
        glb.warnings.stream().map(Diagnostic::message).filter(m -> m.contains("lost")).toList());
    assertLeftOut(glb, Code.TEXTURE_MISSING, "norm 'gone.png'");
    assertLeftOut(glb, Code.TEXTURE_KIND, "disp 'good.png'");

    glb =
        Glb.of(
            Glb.save(folder, "usemtl a\n" + Glb.TRIANGLE, "newmtl a\nKd 1 0 0\nmap_Kd good.png"));
    glb.assertValue("baseColorFactor", 1, 0, 0, 1);
    assertLeftOut(glb, Code.TEXTURE_UNMAPPED, "map_Kd 'good.png'");
  }

  @Test
  void vertexColoursAreDrawnOnlyWhereNoMapIs() throws IOException {
    picture("good.png", TYPE_INT_RGB, 1, 1, 2, 3);
    Files.writeString(folder.resolve("bad.png"), "not an image");
    String model = "v 9 9 9 0.75 0.75 0.75\n" + MODEL + "usemtl b\n" + FACE;
    Glb glb =
        Glb.of(Glb.save(folder, model, "newmtl a\nmap_Kd good.png\nnewmtl b\nmap_Kd bad.png"));
    assertFalse(glb.firstPrimitive().get("attributes").has("COLOR_0"));
    assertEquals(12, glb.attribute(glb.json.at("/meshes/0/primitives/1"), "COLOR_0").length);
    assertEquals(0xFF010203, glb.image(0, "baseColorTexture").getRGB(0, 0));
  }

  @Test
  void imagesOutsideTheRootAreNotEmbedded() throws IOException {
    Path outside = Files.write(folder.resolve("outside.jpg"), JPEG_START);
    Path inside = Files.createDirectory(folder.resolve("in"));
    Files.createSymbolicLink(inside.resolve("link.jpg"), outside);
    String library = "newmtl a\nmap_Kd ../outside.jpg\nmap_Ke link.jpg\nnorm " + outside + "\n";
    Glb glb = Glb.of(Glb.save(inside, MODEL, library));
    assertFalse(glb.json.has("images"));
    assertLeftOut(glb, Code.TEXTURE_MISSING, "map_Ke 'link.jpg'");
  }

  @Test
  void imagesComeFromAZip() throws IOException {
    Glb.save(folder, MODEL, "newmtl a\nmap_Kd a.png\nmap_Ke b.png\n");
    Files.write(folder.resolve("a.png"), Samples.bytes("tiles.png"));
    Files.write(folder.resolve("b.png"), Samples.bytes("bricks.png"));
    Path zip = Files.createDirectory(folder.resolve("other")).resolve("a.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (String name : List.of("a.obj", "a.mtl", "a.png", "b.png")) {
        out.putNextEntry(new ZipEntry(name));
        Files.copy(folder.resolve(name), out);
      }
    }
    Glb glb = Glb.of(zip);
    assertArrayEquals(Samples.bytes("tiles.png"), glb.imageFile(0, "baseColorTexture"));
    assertArrayEquals(Samples.bytes("bricks.png"), glb.imageFile(0, "emissiveTexture"));
  }
}
