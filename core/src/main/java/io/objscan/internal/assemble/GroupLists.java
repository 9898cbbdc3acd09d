package io.objscan.internal.assemble;

import io.objscan.internal.text.Text;
import io.objscan.model.Name;
import java.nio.charset.Charset;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The distinct {@code g} lines of a model, each cut into its names when it is first asked for. */
final class GroupLists extends AbstractList<List<Name>> implements RandomAccess {
  private final NameTable lines;
  private final NameTable words;
  private final List<@Nullable List<Name>> made = new ArrayList<>();

  private GroupLists(NameTable lines, Charset charset) {
    this.lines = lines;
    words = new NameTable(charset);
  }

  /** Takes lines with single spaces between their names. */
  static List<List<Name>> of(NameTable lines, Charset charset) {
    return new GroupLists(lines, charset);
  }

  @Override
  public int size() {
    return lines.size();
  }

  @Override
  public synchronized List<Name> get(int number) {
    for (Objects.checkIndex(number, size()); made.size() <= number; ) {
      made.add(null);
    }
    List<Name> groups = made.get(number);
    if (groups == null) {
      groups = cut(lines.bytes(number));
      made.set(number, groups);
    }
    return groups;
  }

  private List<Name> cut(byte[] line) {
    if (line.length > 0 && Text.skipWord(line, 0, line.length) == line.length) {
      return List.of(Name.of(line, words.charset));
    }
    List<Name> groups = new ArrayList<>();
    for (int from = 0, to; from < line.length; from = to + 1) {
      to = Text.skipWord(line, from, line.length);
      groups.add(words.get(words.number(line, from, to)));
    }
    return List.copyOf(groups);
  }
}
