package io.objscan.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.objscan.internal.text.Text;
import io.objscan.model.ColorKey;
import io.objscan.model.Material;
import io.objscan.model.MaterialColor;
import io.objscan.model.Name;
import io.objscan.model.ScalarKey;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import io.objscan.model.TextureOption;
import io.objscan.model.UnknownKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The text of a material library. It is small, so it is checked by making all of it. */
final class MaterialLines {
  private static final String NEW_MATERIAL = "newmtl";

  private final TextBuffer text = new TextBuffer();

  private MaterialLines() {}

  /**
   * Returns the defined materials as one library, or as several where the comments at the top of
   * one would change how the materials of another look, as Blender's do.
   */
  static List<List<Material>> splitByLook(List<Material> materials) {
    List<Material> library = new ArrayList<>();
    List<List<Material>> libraries = new ArrayList<>(List.of(library));
    Name top = Name.EMPTY;
    for (Material material : materials) {
      if (material.isDefined()) {
        top = top.isEmpty() ? material.header() : top;
        if (!library.isEmpty() && !(keepsLook(material, top) && keepsLook(library.get(0), top))) {
          library = new ArrayList<>();
          libraries.add(library);
          top = material.header();
        }
        library.add(material);
      }
    }
    return libraries;
  }

  /** Returns whether a material looks the same in a library with another header. */
  static boolean keepsLook(Material material, Name header) {
    return material.header().equals(header)
        || material.toBuilder().header(header).build().appearance().equals(material.appearance());
  }

  /** Returns the text of those materials that are defined, under all their headers. */
  static byte[] format(List<Material> materials) throws UnwritableException {
    MaterialLines lines = new MaterialLines();
    lines.putHeaders(materials);
    Map<Name, Material> written = new HashMap<>();
    for (Material material : materials) {
      if (material.isDefined()) {
        Material namesake = written.putIfAbsent(material.rawName(), material);
        if (namesake == null) {
          lines.text.put(written.size() > 1 ? "\n" : "");
          lines.putMaterial(material);
        } else if (!namesake.equals(material)) {
          throw NameRules.refusal("material", material.rawName(), "another has the same name");
        }
      }
    }
    return lines.text.toBytes();
  }

  private void putHeaders(List<Material> materials) {
    // A library's materials share one header, whose bytes are then hashed only once.
    Set<Name> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Set<Name> written = new HashSet<>();
    for (Material material : materials) {
      if (seen.add(material.header()) && written.add(material.header())) {
        text.put(HeaderLines.encode(material.header()));
      }
    }
  }

  private void putMaterial(Material material) throws UnwritableException {
    NameRules.requireNotEmpty("material name", material.rawName());
    NameRules.putLine(NEW_MATERIAL, material.rawName(), text);
    for (ColorKey key : ColorKey.values()) {
      MaterialColor color = material.color(key).orElse(null);
      if (color != null) {
        putColor(key, color);
      }
    }
    // Here d overrides Tr. Many readers take whichever comes last, so that must be d.
    for (ScalarKey key : ScalarKey.values()) {
      if (key != ScalarKey.DISSOLVE) {
        putScalar(material, key);
      }
    }
    putScalar(material, ScalarKey.DISSOLVE);
    for (TextureMap texture : material.textures()) {
      putTexture(texture);
    }
    for (UnknownKey unknown : material.unknownKeys()) {
      putUnknown(unknown);
    }
  }

  private void putColor(ColorKey key, MaterialColor color) throws UnwritableException {
    text.put(key.keyword());
    if (color.form() == MaterialColor.Form.XYZ) {
      text.put(" xyz");
    } else if (color.form() == MaterialColor.Form.SPECTRAL) {
      byte[] file = TextureNames.encode(color.spectralFile());
      if (new String(file, ISO_8859_1).contains("#")) {
        throw NameRules.refusal(
            "file name", color.spectralFile(), "in a colour, '#' starts a comment");
      }
      text.put(" spectral ").put(file);
    }
    putValues(color.values());
    text.put('\n');
  }

  private void putScalar(Material material, ScalarKey key) throws UnwritableException {
    if (!material.has(key)) {
      return;
    }
    float value = material.scalar(key);
    if (key == ScalarKey.ILLUMINATION && value % 1 != 0) {
      throw NameRules.refusal("material", material.rawName(), "illum must be a whole number");
    }
    text.put(key.keyword()).put(key == ScalarKey.DISSOLVE && material.isHalo() ? " -halo" : "");
    text.putValue(value).put('\n');
  }

  private void putTexture(TextureMap texture) throws UnwritableException {
    putKeyword(texture.writtenKeyword());
    for (TextureOption option : TextureOption.values()) {
      if (texture.has(option)) {
        putOption(texture, option);
      }
    }
    text.put(' ').put(TextureNames.encode(texture.rawName()));
    NameRules.endLine(text);
  }

  private void putOption(TextureMap texture, TextureOption option) throws UnwritableException {
    text.put(' ').put(option.keyword());
    switch (option.kind()) {
      case SWITCH -> text.put(texture.isOn(option) ? " on" : " off");
      // All of them, defaults too, so that the option cannot take a name such as "2 b.png".
      case NUMBERS -> putValues(texture.numbers(option));
      case WORD -> text.put(' ').put(NameRules.requireWord("option value", texture.word(option)));
    }
  }

  private void putUnknown(UnknownKey unknown) throws UnwritableException {
    if (isKnown(putKeyword(unknown.key()))) {
      throw NameRules.refusal("unknown key", unknown.key(), "it is a keyword of MTL");
    }
    NameRules.requireRestOfLine("value", unknown.value());
    NameRules.putLine("", unknown.value(), text);
  }

  /** Checks and puts a keyword, and returns its bytes as characters. */
  private String putKeyword(Name keyword) throws UnwritableException {
    byte[] bytes = NameRules.requireWord("keyword", keyword);
    String word = new String(bytes, ISO_8859_1);
    if (word.contains("#") || Text.skipLeadingFiller(bytes, 0, bytes.length) > 0) {
      throw NameRules.refusal(
          "keyword", keyword, "it holds a '#' or starts with a byte order mark");
    }
    if (keyword.text().chars().anyMatch(Character::isSpaceChar)) {
      throw NameRules.refusal("keyword", keyword, "it holds a space");
    }
    text.put(bytes);
    return word;
  }

  private static boolean isKnown(String keyword) {
    return keyword.equalsIgnoreCase(NEW_MATERIAL)
        || TextureKey.of(keyword) != null
        || Arrays.stream(ColorKey.values()).anyMatch(k -> k.keyword().equalsIgnoreCase(keyword))
        || Arrays.stream(ScalarKey.values()).anyMatch(k -> k.keyword().equalsIgnoreCase(keyword));
  }

  private void putValues(float[] values) {
    for (float value : values) {
      text.putValue(value);
    }
  }
}
