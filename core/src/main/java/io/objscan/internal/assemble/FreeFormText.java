package io.objscan.internal.assemble;

import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.Counts;
import io.objscan.internal.chunk.Events;
import io.objscan.internal.chunk.Ints;
import io.objscan.internal.chunk.Keyword;
import io.objscan.internal.text.NumberScanner;
import io.objscan.internal.text.Text;
import io.objscan.model.FreeForm;
import io.objscan.model.Part;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** A model's free-form statements as bytes in one array, with no index that counts back. */
final class FreeFormText extends AbstractList<String> implements RandomAccess {
  /** The word, counted from the keyword, at which the control points start. */
  private static final int FIRST_POINT_OF_CURVE = 3;

  private static final int FIRST_POINT_OF_SURFACE = 5;

  private final NumberScanner number = new NumberScanner();
  private final Ints ends = new Ints();
  private long[] lines = {};
  private byte[] text = {};
  private int length;

  @Override
  public int size() {
    return ends.size();
  }

  @Override
  public String get(int statement) {
    int start = Objects.checkIndex(statement, size()) == 0 ? 0 : ends.get(statement - 1);
    return new String(text, start, ends.get(statement) - start, StandardCharsets.ISO_8859_1);
  }

  /** Returns the statements with their lines and parts. */
  FreeForm with(List<Part> parts) {
    return new FreeForm(this, new Lines(), parts);
  }

  /** Takes a statement of a chunk. */
  void add(Events events, int event, Counts before) {
    Keyword keyword = events.keyword(event);
    int firstPoint = keyword == Keyword.CURVE ? FIRST_POINT_OF_CURVE : FIRST_POINT_OF_SURFACE;
    int slots = keyword == Keyword.CURVE ? 1 : keyword == Keyword.SURFACE ? 3 : 0;
    byte[] bytes = events.text();
    int end = events.end(event);
    for (int from = events.start(event), word = 0, slot = 0, to; from <= end; from = to + 1) {
      for (to = from; to < end && bytes[to] != ' ' && bytes[to] != '/'; ) {
        to++;
      }
      long index = 0;
      if (word >= firstPoint && slot < slots && countsBack(bytes, from, to)) {
        Attribute attribute = Attribute.INDEXED.get(slot);
        long count = (long) before.of(attribute) + events.valuesBefore(event, attribute);
        index = count + 1 + number.wholeValue();
      }
      if (index > 0) {
        byte[] digits = Long.toString(index).getBytes(StandardCharsets.ISO_8859_1);
        append(digits, 0, digits.length);
      }
      append(bytes, index > 0 ? to : from, Math.min(to + 1, end));
      boolean endsWord = to == end || bytes[to] == ' ';
      word += endsWord ? 1 : 0;
      slot = endsWord ? 0 : slot + 1;
    }
    lines = LongArrays.grow(lines, size() + 1);
    lines[size()] = before.lines() + events.line(event);
    ends.append(length);
  }

  private boolean countsBack(byte[] bytes, int from, int to) {
    return to - from > 1
        && bytes[from] == '-'
        && Text.skipDigits(bytes, from + 1, to) == to
        && number.scan(Arrays.copyOfRange(bytes, from, to), 0, to - from)
        && number.wholeValue() < 0;
  }

  private void append(byte[] bytes, int from, int to) {
    text = Text.withRoom(text, Math.addExact(length, to - from));
    System.arraycopy(bytes, from, text, length, to - from);
    length += to - from;
  }

  private final class Lines extends AbstractList<Long> implements RandomAccess {
    @Override
    public int size() {
      return ends.size();
    }

    @Override
    public Long get(int statement) {
      return lines[Objects.checkIndex(statement, size())];
    }
  }
}
