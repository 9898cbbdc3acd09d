package io.objscan.fuzz;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** Numbers laid out as plain vertex lines, with the values that the reader must give them. */
final class NumberBatch {
  /** The statement that carries the numbers. */
  enum Line {
    POSITION("v", 3),
    TEX_COORD("vt", 2),
    NORMAL("vn", 3);

    final String keyword;
    final int values;

    Line(String keyword, int values) {
      this.keyword = keyword;
      this.values = values;
    }
  }

  private final Line line;
  private final float[] floats;
  private final double[] doubles;
  private byte[] text;
  private int length;
  private int count;
  private int inLine;

  /** {@code withDoubles} also checks the doubles of positions, in both precisions. */
  NumberBatch(Line line, int capacity, boolean withDoubles) {
    this.line = line;
    floats = new float[capacity + line.values];
    doubles = new double[withDoubles && line == Line.POSITION ? floats.length : 0];
    text = new byte[16 * floats.length];
  }

  /** Adds a number whose values the JDK is to tell. */
  void add(String number) {
    if (doubles.length == 0) {
      add(false, number, Float.parseFloat(number));
      return;
    }
    double value = Double.parseDouble(number);
    doubles[count] = value;
    // The decimal lies between the double's neighbours: if they round alike, so does it.
    boolean settled = Float.compare((float) Math.nextDown(value), (float) Math.nextUp(value)) == 0;
    add(false, number, settled ? (float) value : Float.parseFloat(number));
  }

  /** Adds a number of known value, with a minus sign before it if {@code negate}. */
  @SuppressWarnings("deprecation") // The text is ASCII, and this getBytes makes no array.
  void add(boolean negate, String number, float value) {
    if (length + number.length() + 8 > text.length) {
      text = Arrays.copyOf(text, 2 * text.length + number.length());
    }
    for (int i = 0; inLine == 0 && i < line.keyword.length(); i++) {
      text[length++] = (byte) line.keyword.charAt(i);
    }
    text[length++] = ' ';
    if (negate) {
      text[length++] = '-';
    }
    number.getBytes(0, number.length(), text, length);
    length += number.length();
    floats[count++] = negate ? -value : value;
    if (++inLine == line.values) {
      text[length++] = '\n';
      inLine = 0;
    }
  }

  /** Has each path read the lines, and returns how many numbers had been added. */
  int check(List<PinnedLibrary> paths) {
    int added = count;
    while (inLine != 0) {
      add("0");
    }
    for (PinnedLibrary path : paths) {
      path.checkNumbers(ByteBuffer.wrap(text, 0, length), floats, doubles, count);
    }
    return added;
  }
}
