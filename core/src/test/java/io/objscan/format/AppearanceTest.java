package io.objscan.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.model.AlphaMode;
import io.objscan.model.Appearance;
import io.objscan.model.ColorValues;
import io.objscan.model.Material;
import io.objscan.model.MaterialColor;
import io.objscan.model.ModelAppearance;
import io.objscan.model.ObjModel;
import io.objscan.model.Pixels;
import io.objscan.model.SurfaceMap;
import io.objscan.model.TextureMap;
import io.objscan.read.MtlReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rules of docs/appearance.md. Statements are written on one line, with semicolons. */
class AppearanceTest {
  private static final String BLENDER = "# Blender 3.4.1 MTL File: 'None'\n";
  private static final String POSITIONS = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
  private static final int BLACK = 0xFF000000;
  private static final int WHITE = 0xFFFFFFFF;

  @TempDir Path folder;

  private static Appearance look(String statements) throws IOException {
    return look("", statements);
  }

  private static Appearance look(String header, String statements) throws IOException {
    byte[] text = (header + "newmtl a\n" + statements.replace("; ", "\n")).getBytes(UTF_8);
    return MtlReader.builder().build().read(text).materials().get(0).appearance();
  }

  private ObjModel model(String elements, String library) throws IOException {
    Files.writeString(folder.resolve("a.mtl"), library.replace("; ", "\n"));
    String text = "mtllib a.mtl\n" + POSITIONS + elements.replace("; ", "\n");
    return Obj.read(Files.writeString(folder.resolve("a.obj"), text));
  }

  private static void assertColor(MaterialColor actual, double red, double green, double blue) {
    assertArrayEquals(
        new float[] {(float) red, (float) green, (float) blue}, actual.toRgb(), 1e-3f);
  }

  private static String name(Optional<SurfaceMap> map) {
    return map.map(m -> m.source().name()).orElse("");
  }

  private static Pixels row(int... argb) {
    return new Pixels(argb.length, 1, argb, false);
  }

  private static Pixels rowWithAlpha(int... argb) {
    return new Pixels(argb.length, 1, argb, true);
  }

  @Test
  void aMapOrVertexColoursReplaceKd() throws IOException {
    Appearance cow = look("Kd 0 0.5 0; map_Kd cow.png");
    assertColor(cow.baseColor(), 1, 1, 1);
    assertColor(cow.material().drawColor(), 1, 1, 1);
    assertColor(cow.multipliedByDiffuse().baseColor(), 0, 0.5, 0);
    assertColor(cow.without(cow.baseColorMap().orElseThrow()).baseColor(), 0, 0.5, 0);
    assertColor(look("Kd 0 0.5 0").withVertexColors().baseColor(), 1, 1, 1);
    assertColor(look("Ka 0 0 0; map_Kd a.png").multipliedByDiffuse().baseColor(), 1, 1, 1);
  }

  @Test
  void aMapReplacesVertexColoursToo() throws IOException {
    assertTrue(look("Kd 1 0 0").withVertexColors().usesVertexColors());
    assertFalse(look("map_Kd a.png").withVertexColors().usesVertexColors());
  }

  @Test
  void blenderUsesAnImagesAlphaOnlyWhereItSaysSo() throws IOException {
    Pixels holes = rowWithAlpha(0, WHITE);
    assertEquals(AlphaMode.OPAQUE, look(BLENDER, "map_Kd a.png").alphaMode(holes));
    assertEquals(AlphaMode.MASK, look(BLENDER, "map_Kd a.png; map_d a.png").alphaMode(holes));
    assertTrue(look(BLENDER, "map_Kd a.png; d 0.9").usesImageAlpha(), "as glTF blends it");
  }

  @Test
  void aMissingMapLeavesKd() throws IOException {
    Material material = model("", "newmtl a; Kd 0 0.5 0; map_Kd lost.png").materials().get(0);
    assertColor(material.drawColor(), 0, 0.5, 0);
    assertEquals(List.of(), material.appearance().maps());
  }

  @Test
  void theAmbientMapStandsInForADiffuseOne() throws IOException {
    assertEquals("a.png", name(look("map_Ka a.png").baseColorMap()));
    Appearance both = look("map_Ka a.png; map_Kd d.png");
    assertEquals("d.png", name(both.baseColorMap()));
    assertEquals(List.of("a.png"), both.unusedMaps().stream().map(TextureMap::name).toList());
  }

  @Test
  void coloursMostlyAboveOneAreOnALargerScale() throws IOException {
    assertColor(look("Kd 127.5 0 0").baseColor(), 0.5, 0, 0);
    assertColor(look("Kd 65535 255 0").baseColor(), 1, 0.004, 0);
    assertColor(look("Kd 3 0.5 0.5").baseColor(), 1, 0.5, 0.5);
    assertColor(look("Kd 1.1 1.1 1.1").baseColor(), 1, 1, 1);
  }

  @Test
  void theCurvesUndoEachOther() {
    assertEquals(0.214041, ColorValues.toLinear(0.5f), 1e-6);
    for (int i = 0; i <= 255; i++) {
      assertEquals(i / 255f, ColorValues.toSrgb(ColorValues.toLinear(i / 255f)), 1e-6);
    }
  }

  @Test
  void onlyBlendersLibrariesAreReadAsBlenderReadsThem() throws IOException {
    String statements = "Ns 250; Ka 0.7 0.7 0.7; Ks 0.5 0.5 0.5; Ni 1.45; illum 3";
    Appearance blender = look(BLENDER, statements);
    assertEquals(0.5, blender.roughness(), 1e-6);
    assertEquals(0.7, blender.metallic(), 1e-6);
    assertColor(blender.specularFactor(), 1, 1, 1);
    assertEquals(1.5f, blender.refractionIndex());
    Appearance other = look("# Max\n# once in Blender\n", statements);
    assertEquals(0.298, other.roughness(), 1e-3);
    assertEquals(0, other.metallic());
    assertEquals(250, other.shininess(), 1e-3);

    String maps = "map_Ns r.png; refl m.png";
    assertEquals("r.png", name(look(BLENDER, maps).roughnessMap()));
    assertEquals("m.png", name(look(BLENDER, maps).metallicMap()));
    assertEquals(List.of(), look(maps).maps());
    assertEquals(List.of(), look(BLENDER, "refl -type sphere sky.png").maps());
    assertEquals(0.1f, look(BLENDER, "Ns 250; Pr 0.1").roughness());
  }

  @Test
  void blendersSpecularKeepsItsReflectance() throws IOException {
    Appearance look = look(BLENDER, "Ks 0.8 0.8 0.8; Ni 1.45");
    double head = Math.pow((look.refractionIndex() - 1) / (look.refractionIndex() + 1), 2);
    assertEquals(0.08 * 0.8, head * look.specularFactor().red(), 1e-6);
  }

  @Test
  void theIlluminationModelAndKsDecideTheHighlight() throws IOException {
    for (String matte : List.of("illum 1; Ks 1 1 1; Ns 900; map_Ks s.png", "Ks 0 0 0; Ns 900")) {
      assertEquals(1, look(matte).roughness());
      assertColor(look(matte).specularColor(), 0, 0, 0);
      assertEquals(List.of(), look(matte).maps());
    }
    assertColor(look("Ks 0 0 0; map_Ks s.png").specularColor(), 1, 1, 1);
    assertColor(look("Ks 1 0.5 0; map_Ks s.png").specularColor(), 1, 0.5, 0);
    Appearance unlit = look("illum 0; map_Kd a.png; norm n.png");
    assertTrue(unlit.isUnlit());
    assertEquals(1, unlit.maps().size());
  }

  @Test
  void onlyGlassTransmits() throws IOException {
    Appearance glass = look("illum 7; Kd 0 0 0; Tf 0.9 0.45 0.45; Ni 1.33");
    assertEquals(0.6, glass.transmission(), 1e-6);
    assertEquals(0.4, glass.opacityWithoutTransmission(), 1e-6);
    assertEquals(1.33f, glass.refractionIndex());
    assertColor(glass.baseColor(), 1, 0.5, 0.5);
    assertEquals(0, look("illum 2; Tf 1 1 1; Ni 1.5").transmission(), "3ds Max's default");
    assertEquals(0, look("illum 4; Tf 1 1 1; Ni 1").transmission(), "Maya's default");
    assertEquals(0.75f, look("illum 4; Tf 0.25 0.25 0.25; Ni 1").transmission(), "Maya's glass");
  }

  @Test
  void everyValueIsFiniteWhateverIsWritten() throws IOException {
    String statements =
        "illum 7; Kd @; Ka @; Ks @; Ke @; Tf @; Ns @; Ni @; d @; map_Kd -o @ @ -s @ @ a.png; "
            + "norm -bm @ n.png";
    for (String header : List.of("", BLENDER)) {
      for (String odd : List.of("nan", "inf", "-inf", "-1", "3e38", "0", "1")) {
        Appearance look = look(header, statements.replace("@", odd));
        SurfaceMap map = look.baseColorMap().orElseThrow();
        for (float unit :
            new float[] {
              look.withoutMaps().baseColor().red(), look.emissiveColor().red(), look.opacity(),
              look.roughness(), look.metallic(), look.transmission()
            }) {
          assertTrue(unit >= 0 && unit <= 1, odd);
        }
        for (float any :
            new float[] {
              look.specularFactor().red(), look.emissiveStrength(), look.refractionIndex(),
              look.shininess(), look.normalScale(), map.flippedOffsetV()
            }) {
          assertTrue(Float.isFinite(any), odd);
        }
      }
    }
  }

  @Test
  void aStatedNormalMapIsTakenOnTrust() throws IOException {
    Pixels picture = row(0xFF804020);
    for (String keyword : List.of("norm", "map_Kn")) {
      Appearance look = look("bump b.png; " + keyword + " n.png");
      assertEquals("n.png", name(look.normalMap()));
      assertSame(picture, look.normalPixels(picture).orElseThrow());
    }
  }

  @Test
  void pixelsTellWhatABumpMapHolds() throws IOException {
    Appearance look = look("bump b.png");
    for (Pixels normals :
        List.of(row(0xFF8080FF), row(0xFFC880E9), row(BLACK, BLACK, 0xFF6090F8, 0xFFA070FF))) {
      assertSame(normals, look.normalPixels(normals).orElseThrow());
    }
    assertArrayEquals(
        new int[] {0xFF8080FF}, look.normalPixels(row(0xFFBCBCFF)).orElseThrow().argb(), "sRGB");
    for (int picture : new int[] {0xFF966446, 0xFF87CEEB, 0xFF0000FF, 0xFF203090, 0xFFFF0000}) {
      assertEquals(Optional.empty(), look.normalPixels(row(picture)), Integer.toHexString(picture));
    }
  }

  @Test
  void normalsLeanAwayFromRisingGround() throws IOException {
    int[] ramp = {BLACK, 0xFF808080, WHITE};
    Appearance look = look("bump -clamp on b.png");
    assertEquals(0xFF2580DA, look.normalPixels(row(ramp)).orElseThrow().argb()[1], "leftwards");
    Pixels column = new Pixels(1, 3, ramp, false);
    assertEquals(0xFF80DADA, look.normalPixels(column).orElseThrow().argb()[1], "upwards");
  }

  @Test
  void alphaIsAMaskIfNearlyAllIsClearOrOpaque() throws IOException {
    int[] leaf = new int[100];
    Arrays.fill(leaf, 0, 50, WHITE);
    Arrays.fill(leaf, 50, 55, 0x80FFFFFF);
    Appearance look = look("map_Kd a.png");
    assertEquals(AlphaMode.MASK, look.alphaMode(rowWithAlpha(leaf)));
    assertEquals(AlphaMode.BLEND, look("map_Kd a.png; d 0.5").alphaMode(rowWithAlpha(leaf)));
    assertEquals(AlphaMode.BLEND, look.alphaMode(rowWithAlpha(0, 0x80FFFFFF, WHITE)));
    assertEquals(AlphaMode.OPAQUE, look.alphaMode(rowWithAlpha(WHITE, BLACK)));
  }

  @Test
  void anOpacityMapGivesItsAlphaOrElseItsLuminance() throws IOException {
    Appearance same = look("map_Kd a.png; map_d a.png");
    Pixels withAlpha = rowWithAlpha(0x20404040);
    Pixels without = row(0xFF404040);
    assertSame(withAlpha, same.baseColorPixels(withAlpha, withAlpha));
    assertArrayEquals(new int[] {0x40404040}, same.baseColorPixels(without, without).argb());
    assertEquals(0x20, alpha("map_d m.png", withAlpha));
    assertEquals(0x40, alpha("map_d m.png", rowWithAlpha(0xFF404040)), "an idle alpha channel");
    assertEquals(0x40, alpha("map_d -imfchan l m.png", withAlpha));
    assertEquals(0x22, alpha("map_d -imfchan g m.png", row(0xFF112233)));
    assertEquals(0xBF, alpha("map_d -mm 1 -1 m.png", without));
  }

  private static int alpha(String statement, Pixels mask) throws IOException {
    return look(statement).baseColorPixels(null, mask).argb()[0] >>> 24;
  }

  @Test
  void aMaskKeepsItsOwnPlaceOnTheColours() throws IOException {
    Pixels merged =
        look("map_Kd a.png; map_d -o 0.5 m.png")
            .baseColorPixels(row(0xFF123456), row(BLACK, WHITE));
    assertArrayEquals(new int[] {0xFF123456, 0x00123456}, merged.argb());
  }

  @Test
  void aSharedImageLiesAsItsFirstMapDoes() throws IOException {
    assertEquals("a.png", name(look("map_d m.png; map_Kd a.png").baseColorPlacement()));
    assertEquals("m.png", name(look("map_d m.png").baseColorPlacement()));
    assertEquals("r.png", name(look("map_Pm m.png; map_Pr r.png").roughnessMetallicPlacement()));
    assertEquals("m.png", name(look("map_Pm m.png").roughnessMetallicPlacement()));
  }

  @Test
  void aLoneMaterialNeedsNoUsemtl() throws IOException {
    assertEquals("a", new ModelAppearance(model("f 1 2 3", "newmtl a")).material(null).name());
    ModelAppearance several = new ModelAppearance(model("f 1 2 3", "newmtl a; newmtl b"));
    assertEquals(Appearance.DEFAULT, several.appearance(null, true));
    assertEquals(Code.MATERIAL_UNASSIGNED, several.warnings().get(0).code());
    assertNull(new ModelAppearance(model("f 1 2 3; usemtl a; p 1", "newmtl a")).material(null));
  }

  @Test
  void aModelIsNeverWhollyInvisible() throws IOException {
    String library = "newmtl a; d 0; newmtl b; d 0.5";
    ObjModel model = model("usemtl a; f 1 2 3", library);
    Material clear = model.materials().get(0);
    ModelAppearance alone = new ModelAppearance(model);
    assertEquals(AlphaMode.OPAQUE, alone.appearance(clear, true).alphaMode());
    assertFalse(alone.isTransparent(clear));
    assertEquals(
        List.of(Code.INVISIBLE_MATERIALS),
        alone.warnings().stream().map(Diagnostic::code).toList());
    ObjModel mixed = model("usemtl a; f 1 2 3; usemtl b; l 1 2", library);
    assertEquals(0, new ModelAppearance(mixed).appearance(clear, true).opacity());
  }
}
