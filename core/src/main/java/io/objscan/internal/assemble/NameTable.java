package io.objscan.internal.assemble;

import io.objscan.internal.chunk.Ints;
import io.objscan.internal.text.Text;
import io.objscan.model.Name;
import java.nio.charset.Charset;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Numbers distinct names in order of first use. It holds them as bytes in one array, and makes a
 * {@link Name} only of those that are asked for. Once it is filled, any threads may ask.
 */
final class NameTable extends AbstractList<Name> implements RandomAccess {
  private static final int FIRST_SLOTS = 8;

  final Charset charset;
  private final Ints ends = new Ints();
  private byte[] text = {};

  /** An open hash table of each name's number plus 1, at most half full. */
  private int[] slots = new int[FIRST_SLOTS];

  private @Nullable Name[] made = {};

  NameTable(Charset charset) {
    this.charset = charset;
  }

  /** Returns the number of a name, which is the size so far if it is new. */
  int number(byte[] bytes, int from, int to) {
    int slot = find(bytes, from, to);
    if (slots[slot] != 0) {
      return slots[slot] - 1;
    }
    int start = start(size());
    text = Text.withRoom(text, Math.addExact(start, to - from));
    System.arraycopy(bytes, from, text, start, to - from);
    ends.append(start + to - from);
    slots[slot] = size();
    if (2 * size() > slots.length) {
      slots = new int[2 * slots.length];
      for (int name = 0; name < size(); name++) {
        slots[freeSlot(Text.hash(text, start(name), ends.get(name)))] = name + 1;
      }
    }
    return size() - 1;
  }

  @Override
  public int size() {
    return ends.size();
  }

  @Override
  public synchronized Name get(int number) {
    if (Objects.checkIndex(number, size()) >= made.length) {
      made = Arrays.copyOf(made, Math.max(size(), 2 * made.length));
    }
    Name name = made[number];
    if (name == null) {
      name = Name.of(bytes(number), charset);
      made[number] = name;
    }
    return name;
  }

  byte[] bytes(int number) {
    return Arrays.copyOfRange(text, start(number), ends.get(number));
  }

  /** Lets go of what only adding names needs. */
  void freeze() {
    slots = new int[0];
  }

  private int start(int number) {
    return number == 0 ? 0 : ends.get(number - 1);
  }

  private int find(byte[] bytes, int from, int to) {
    int mask = slots.length - 1;
    int slot = Text.hash(bytes, from, to) & mask;
    while (slots[slot] != 0 && !is(slots[slot] - 1, bytes, from, to)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private int freeSlot(int hash) {
    int mask = slots.length - 1;
    int slot = hash & mask;
    while (slots[slot] != 0) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private boolean is(int number, byte[] bytes, int from, int to) {
    int start = start(number);
    boolean same = ends.get(number) - start == to - from;
    for (int i = 0; same && i < to - from; i++) {
      same = text[start + i] == bytes[from + i];
    }
    return same;
  }
}
