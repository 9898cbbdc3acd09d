package io.objscan.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.objscan.model.ColorKey;
import io.objscan.model.Material;
import io.objscan.model.MaterialColor;
import io.objscan.model.Name;
import io.objscan.model.ScalarKey;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import io.objscan.model.TextureOption;
import io.objscan.model.UnknownKey;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The text of a material library. It is small, so it is checked by making all of it. */
final class MaterialLines {
  private static final String NEW_MATERIAL = "newmtl";
  private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

  private final TextBuffer text = new TextBuffer();
  private final @Nullable Path textureBase;

  private MaterialLines(@Nullable Path textureBase) {
    this.textureBase = textureBase;
  }

  /**
   * Returns the text of those materials that are defined.
   *
   * @param textureBase the real path of the folder to name textures from; null to keep their names
   */
  static TextBuffer format(List<Material> materials, @Nullable Path textureBase)
      throws IOException {
    MaterialLines lines = new MaterialLines(textureBase);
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
    return lines.text;
  }

  private void putMaterial(Material material) throws IOException {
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

  private void putTexture(TextureMap texture) throws IOException {
    putKeyword(texture.keyword());
    for (TextureOption option : TextureOption.values()) {
      if (texture.has(option)) {
        putOption(texture, option);
      }
    }
    Name file = textureBase == null ? texture.rawName() : TextureNames.rebase(texture, textureBase);
    text.put(' ').put(TextureNames.encode(file));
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
    if (word.contains("#") || word.startsWith(BYTE_ORDER_MARK)) {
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
