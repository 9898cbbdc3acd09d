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

  /**
   * An open hash table, at most three quarters full. A slot has a name's hash in its upper half and
   * its number plus 1 in the lower, so that a search seldom looks at another name's text.
   */
  private long[] slots = new long[FIRST_SLOTS];

  private @Nullable Name[] made = {};

  NameTable(Charset charset) {
    this.charset = charset;
  }

  /** Returns the number of a name, which is the size so far if it is new. */
  int number(byte[] bytes, int from, int to) {
    int hash = Text.hash(bytes, from, to);
    int slot = firstSlot(hash);
    for (long known; (known = slots[slot]) != 0; slot = (slot + 1) & (slots.length - 1)) {
      if (hashOf(known) == hash && is((int) known - 1, bytes, from, to)) {
        return (int) known - 1;
      }
    }
    int start = start(size());
    text = Text.withRoom(text, Math.addExact(start, to - from));
    System.arraycopy(bytes, from, text, start, to - from);
    ends.append(start + to - from);
    slots[slot] = (long) hash << Integer.SIZE | size();
    if (size() > slots.length / 4 * 3) {
      grow();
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
    slots = new long[0];
  }

  private int start(int number) {
    return number == 0 ? 0 : ends.get(number - 1);
  }

  private static int hashOf(long slot) {
    return (int) (slot >>> Integer.SIZE);
  }

  /** Takes the top bits of the hash, so that growing goes through both tables in order. */
  private int firstSlot(int hash) {
    return hash >>> (Integer.numberOfLeadingZeros(slots.length) + 1);
  }

  private void grow() {
    long[] old = slots;
    slots = new long[Math.multiplyExact(2, old.length)];
    for (long known : old) {
      if (known != 0) {
        int slot = firstSlot(hashOf(known));
        while (slots[slot] != 0) {
          slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = known;
      }
    }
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
