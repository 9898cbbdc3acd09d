package io.objscan.internal.mtl;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.text.Statement;
import io.objscan.model.ColorKey;
import io.objscan.model.Material;
import io.objscan.model.MaterialColor;
import io.objscan.model.Name;
import io.objscan.model.ScalarKey;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import org.jspecify.annotations.Nullable;

/** Reads the statements that follow one {@code newmtl}. */
final class MaterialParser {
  private static final int MALFORMED = -1;

  private final MtlCursor cursor;
  private final Statement statement;
  private final TextureParser textures;
  private final Material.Builder material;
  private int reflectionMaps;

  /** Where the {@code Tr} in force stands, if it is 1. */
  private @Nullable Location fullTransparency;

  MaterialParser(Name name, MtlCursor cursor, TextureParser textures) {
    material = Material.builder(name);
    this.cursor = cursor;
    statement = cursor.statement;
    this.textures = textures;
  }

  /** Reads the current statement. */
  void read() throws ObjException {
    MtlDialect keywords = MtlDialect.INSTANCE;
    ColorKey color = keywords.color(statement.text(), statement.start(), statement.keywordEnd());
    if (color != null) {
      readColor(color);
      return;
    }
    ScalarKey scalar = keywords.scalar(statement.text(), statement.start(), statement.keywordEnd());
    if (scalar != null) {
      readScalar(scalar);
      return;
    }
    Name keyword = cursor.name(statement.start(), statement.keywordEnd());
    TextureKey texture = TextureKey.of(keyword.text());
    if (texture != null) {
      readTexture(texture, keyword);
    } else {
      material.unknownKey(keyword, cursor.name(statement.restStart(), statement.end()));
    }
  }

  Material finish() {
    Material result = material.build();
    if (fullTransparency != null && !result.has(ScalarKey.DISSOLVE)) {
      String message =
          "'Tr 1' with no 'd' is taken as opaque, as some exporters mean it;"
              + " 'd 0' makes a material invisible";
      cursor.add(Code.TR_TAKEN_AS_OPAQUE, fullTransparency, message);
    }
    return result;
  }

  private void readColor(ColorKey key) throws ObjException {
    if (skipWord("spectral")) {
      readSpectralColor(key);
      return;
    }
    boolean xyz = skipWord("xyz");
    int count = countNumbers();
    if (count == 0 || count == 2) {
      cursor.leaveOut(statement.start(), "a colour needs 1 or 3 values");
    } else if (count != MALFORMED) {
      float first = nextNumber();
      float second = count == 1 ? first : nextNumber();
      float third = count == 1 ? first : nextNumber();
      material.color(
          key,
          xyz ? MaterialColor.xyz(first, second, third) : MaterialColor.rgb(first, second, third));
      reportSurplus();
    }
  }

  private void readSpectralColor(ColorKey key) throws ObjException {
    int nameStart = statement.restStart();
    int endOfAllButLast = nameStart;
    while (statement.nextWord() && !cursor.isAtLastWord()) {
      endOfAllButLast = statement.wordEnd();
    }
    boolean hasFactor = endOfAllButLast > nameStart && cursor.isNumber();
    int nameEnd = hasFactor ? endOfAllButLast : statement.end();
    if (cursor.holdsFileName(nameStart, nameEnd)) {
      float factor = hasFactor ? cursor.keepNumber() : 1;
      material.color(key, MaterialColor.spectral(cursor.fileName(nameStart, nameEnd), factor));
    } else {
      cursor.leaveOut(statement.start(), "a spectral colour needs a file name");
    }
  }

  private void readScalar(ScalarKey key) throws ObjException {
    boolean halo = key == ScalarKey.DISSOLVE && skipWord("-halo");
    int count = countNumbers();
    if (count == 0) {
      cursor.leaveOut(statement.start(), "it has no value");
    }
    if (count <= 0) {
      return;
    }
    scanNextNumber();
    if (key == ScalarKey.ILLUMINATION && cursor.peekNumber() % 1 != 0) {
      cursor.leaveOut(statement.wordStart(), statement.quoteWord() + " is not a whole number");
      return;
    }
    float value = cursor.keepNumber();
    if (halo) {
      material.haloDissolve(value);
    } else {
      material.scalar(key, value);
    }
    if (key == ScalarKey.TRANSPARENCY) {
      fullTransparency = value == 1 ? cursor.locate(statement.start()) : null;
    }
    reportSurplus();
  }

  private void readTexture(TextureKey key, Name keyword) throws ObjException {
    boolean reflection = key == TextureKey.REFLECTION;
    if (reflection && reflectionMaps == Material.MAX_REFLECTION_MAPS) {
      cursor.leaveOut(statement.start(), "a material has at most six reflection maps");
      return;
    }
    TextureMap map = textures.parse(keyword);
    if (map != null) {
      material.texture(map);
      reflectionMaps += reflection ? 1 : 0;
    }
  }

  /** Moves past the next word if it is this one, and returns whether it was. */
  private boolean skipWord(String word) {
    int before = statement.wordEnd();
    if (statement.nextWord() && statement.wordIs(word)) {
      return true;
    }
    statement.seek(before);
    return false;
  }

  /** Counts the words ahead, without moving; {@link #MALFORMED} unless all are numbers. */
  private int countNumbers() throws ObjException {
    int before = statement.wordEnd();
    int count = 0;
    for (; statement.nextWord(); count++) {
      if (!cursor.isNumber()) {
        cursor.leaveOut(statement.wordStart(), statement.quoteWord() + " is not a number");
        return MALFORMED;
      }
    }
    statement.seek(before);
    return count;
  }

  /** Moves to a word that {@link #countNumbers} has counted. */
  private void scanNextNumber() throws ObjException {
    statement.nextWord();
    cursor.isNumber();
  }

  private float nextNumber() throws ObjException {
    scanNextNumber();
    return cursor.keepNumber();
  }

  private void reportSurplus() {
    if (statement.nextWord() && cursor.isFirst(Code.SURPLUS_VALUES)) {
      String message = "surplus values were left out, from " + statement.quoteWord() + " on";
      cursor.add(Code.SURPLUS_VALUES, cursor.locate(statement.start()), message);
    }
  }
}
