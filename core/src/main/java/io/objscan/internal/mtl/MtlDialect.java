package io.objscan.internal.mtl;

import io.objscan.internal.text.Dialect;
import io.objscan.internal.text.Text;
import io.objscan.model.ColorKey;
import io.objscan.model.ScalarKey;
import io.objscan.model.TextureOption;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The keywords of MTL, matched in any letter case. */
final class MtlDialect implements Dialect {
  static final MtlDialect INSTANCE = new MtlDialect();

  private final ColorKey[] colors = ColorKey.values();
  private final ScalarKey[] scalars = ScalarKey.values();
  private final TextureOption[] options = TextureOption.values();
  private final String[] colorWords = new String[colors.length];
  private final String[] scalarWords = new String[scalars.length];

  private MtlDialect() {
    for (int i = 0; i < colors.length; i++) {
      colorWords[i] = colors[i].keyword().toLowerCase(Locale.ROOT);
    }
    for (int i = 0; i < scalars.length; i++) {
      scalarWords[i] = scalars[i].keyword().toLowerCase(Locale.ROOT);
    }
  }

  /** An unknown statement may hold a name too, so only those of numbers do not. */
  @Override
  public boolean takesName(byte[] bytes, int from, int to) {
    return color(bytes, from, to) == null && scalar(bytes, from, to) == null;
  }

  @Nullable ColorKey color(byte[] bytes, int from, int to) {
    int index = indexOf(colorWords, bytes, from, to);
    return index < 0 ? null : colors[index];
  }

  @Nullable ScalarKey scalar(byte[] bytes, int from, int to) {
    int index = indexOf(scalarWords, bytes, from, to);
    return index < 0 ? null : scalars[index];
  }

  @Nullable TextureOption option(byte[] bytes, int from, int to) {
    for (TextureOption option : options) {
      if (Text.matches(bytes, from, to, option.keyword())) {
        return option;
      }
    }
    return null;
  }

  private static int indexOf(String[] words, byte[] bytes, int from, int to) {
    for (int i = 0; i < words.length; i++) {
      if (Text.matches(bytes, from, to, words[i])) {
        return i;
      }
    }
    return -1;
  }
}
