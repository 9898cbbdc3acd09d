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
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the statements that follow each {@code newmtl} of one library. */
final class MaterialParser {
  /** One more than a colour's, to tell that there are too many. */
  private static final int MOST_VALUES = 4;

  private static final int MALFORMED = -1;

  private final MtlCursor cursor;
  private final Statement statement;
  private final SharedNames shared;
  private final TextureParser textures;
  private final float[] values = new float[MOST_VALUES];
  private final int[] valueStarts = new int[MOST_VALUES];
  private Material.Builder material = Material.builder(Name.EMPTY);
  private int reflectionMaps;

  /** Where the {@code Tr} in force stands, if it is 1. */
  private @Nullable Location fullTransparency;

  MaterialParser(MtlCursor cursor, SharedNames shared, TextureParser textures) {
    this.cursor = cursor;
    statement = cursor.statement;
    this.shared = shared;
    this.textures = textures;
  }

  void start(Material.Builder next) {
    material = next;
    reflectionMaps = 0;
    fullTransparency = null;
  }

  /** Reads the current statement. */
  void read() throws IOException {
    ColorKey color =
        MtlCursor.colorKey(statement.text(), statement.start(), statement.keywordEnd());
    if (color != null) {
      readColor(color);
      return;
    }
    ScalarKey scalar =
        MtlCursor.scalarKey(statement.text(), statement.start(), statement.keywordEnd());
    if (scalar != null) {
      readScalar(scalar);
      return;
    }
    TextureKey texture = TextureKey.of(cursor.keywordText());
    if (texture != null) {
      readTexture(texture, shared.mapKeyword(cursor, texture));
    } else {
      material.unknownKey(shared.unknownKey(cursor));
    }
  }

  Material finish() {
    Material result = material.build();
    if (fullTransparency != null && !result.has(ScalarKey.DISSOLVE)) {
      String message =
          "'Tr 1' with no 'd' is taken as opaque, as some exporters mean it;"
              + " 'd 0' makes a material invisible";
      cursor.add(Code.TR_TAKEN_AS_OPAQUE, fullTransparency, message, 1);
    }
    return result;
  }

  private void readColor(ColorKey key) throws ObjException {
    if (skipWord("spectral")) {
      readSpectralColor(key);
      return;
    }
    boolean xyz = skipWord("xyz");
    int count = readValues();
    if (count == 0 || count == 2) {
      cursor.leaveOut(statement.start(), "a colour needs 1 or 3 values");
    } else if (count != MALFORMED) {
      float first = keepValue(0);
      float second = count == 1 ? first : keepValue(1);
      float third = count == 1 ? first : keepValue(2);
      if (xyz) {
        material.color(key, MaterialColor.xyz(first, second, third));
      } else {
        material.color(key, first, second, third);
      }
      reportSurplus(count, 3);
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
      float factor = hasFactor ? cursor.keep(cursor.number()) : 1;
      material.color(key, MaterialColor.spectral(cursor.fileName(nameStart, nameEnd), factor));
    } else {
      cursor.leaveOut(statement.start(), "a spectral colour needs a file name");
    }
  }

  private void readScalar(ScalarKey key) throws ObjException {
    boolean halo = key == ScalarKey.DISSOLVE && skipWord("-halo");
    int count = readValues();
    if (count == 0) {
      cursor.leaveOut(statement.start(), "it has no value");
    }
    if (count <= 0) {
      return;
    }
    if (key == ScalarKey.ILLUMINATION && values[0] % 1 != 0) {
      moveToValue(0);
      cursor.leaveOut(statement.wordStart(), statement.quoteWord() + " is not a whole number");
      return;
    }
    float value = keepValue(0);
    if (halo) {
      material.haloDissolve(value);
    } else {
      material.scalar(key, value);
    }
    if (key == ScalarKey.TRANSPARENCY) {
      fullTransparency = value == 1 ? statement.locate(statement.start()) : null;
    }
    reportSurplus(count, 1);
  }

  private void readTexture(TextureKey key, Name keyword) throws IOException {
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

  /** Reads the words ahead and counts up to {@link #MOST_VALUES}; all must be numbers. */
  private int readValues() throws ObjException {
    int count = 0;
    while (statement.nextWord()) {
      if (!cursor.isNumber()) {
        cursor.leaveOut(statement.wordStart(), statement.quoteWord() + " is not a number");
        return MALFORMED;
      } else if (count < MOST_VALUES) {
        values[count] = cursor.number();
        valueStarts[count++] = statement.wordStart();
      }
    }
    return count;
  }

  private void moveToValue(int index) {
    statement.seek(valueStarts[index]);
    statement.nextWord();
  }

  private float keepValue(int index) {
    if (Float.isFinite(values[index])) {
      return values[index];
    }
    moveToValue(index);
    return cursor.keep(values[index]);
  }

  private void reportSurplus(int count, int taken) {
    if (count > taken && cursor.isFirst(Code.SURPLUS_VALUES)) {
      moveToValue(taken);
      String message = "surplus values were left out, from " + statement.quoteWord() + " on";
      cursor.warn(Code.SURPLUS_VALUES, statement.start(), message);
    }
  }
}
