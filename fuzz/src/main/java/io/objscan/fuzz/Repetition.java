package io.objscan.fuzz;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/**
 * A model that can be made in any size. Its pattern is OBJ text, then perhaps {@code |} and MTL
 * text, with a {@code char} for each byte. The OBJ starts with its {@code mtllib}, three positions,
 * a texture coordinate and a normal, unless the pattern starts with {@code ^}. In the pattern:
 *
 * <ul>
 *   <li>text in <code>{ }</code> is repeated to fill an equal share of the size;
 *   <li>text in {@code < >} is repeated to just under the limit of a name;
 *   <li>{@code $} is a name as short as can be, and {@code @} a number from 1; both differ for each
 *       repetition in the innermost brackets;
 *   <li>{@code ?} is a seeded number from 1 to 999.
 * </ul>
 */
record Repetition(String pattern, boolean gzip) {
  private static final String START = "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvn 0 0 1\n";
  private static final int LONG_BYTES = 60_000;
  private static final String NAME_LETTERS =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** Writes about so many bytes of text in all, and returns the OBJ file. */
  Path write(Path folder, int size) throws IOException {
    int share = size / Math.max(1, (int) pattern.chars().filter(c -> c == '{').count());
    String[] sides =
        (pattern.startsWith("^") ? pattern.substring(1) : START + pattern).split("\\|", 2);
    write(folder.resolve("a.mtl"), sides.length > 1 ? sides[1] : "", share);
    return write(folder.resolve("a.obj"), sides[0], share);
  }

  private Path write(Path file, String side, int share) throws IOException {
    Expansion expansion = new Expansion(share);
    expansion.append(side, 0);
    byte[] text = expansion.text.toString().getBytes(StandardCharsets.ISO_8859_1);
    return Files.write(file, gzip ? Packing.gzip(text) : text);
  }

  @Override
  public String toString() {
    return Literal.of(pattern) + (gzip ? " as gzip" : "");
  }

  private static final class Expansion {
    private final StringBuilder text = new StringBuilder();
    private final Random random = new Random(1);
    private final int share;
    private int longRepetitions;

    Expansion(int share) {
      this.share = share;
    }

    void append(String pattern, int number) {
      for (int at = 0; at < pattern.length(); at++) {
        char c = pattern.charAt(at);
        int close = c == '{' || c == '<' ? pattern.indexOf(c == '{' ? '}' : '>', at) : -1;
        if (close > at + 1) {
          repeat(pattern.substring(at + 1, close), c == '{');
          at = close;
        } else if (c == '$') {
          appendName(number);
        } else if (c == '@') {
          text.append(number + 1);
        } else if (c == '?') {
          text.append(random.nextInt(1, 1_000));
        } else {
          text.append(c);
        }
      }
    }

    private void repeat(String unit, boolean fillsShare) {
      int end = text.length() + (fillsShare ? share : Math.min(LONG_BYTES, share / 2));
      for (int i = 0; text.length() < end; i++) {
        append(unit, fillsShare ? i : longRepetitions++);
      }
    }

    private void appendName(int number) {
      int rest = number;
      do {
        text.append(NAME_LETTERS.charAt(rest % NAME_LETTERS.length()));
        rest /= NAME_LETTERS.length();
      } while (rest > 0);
    }
  }
}
