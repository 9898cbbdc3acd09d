package io.objscan.internal.chunk;

import io.objscan.internal.text.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The statements of a chunk that change state, each with the elements that come before it. */
public final class Events {
  /** The {@link #nameNumber} of an {@code s} statement. */
  public static final int SMOOTHING = -1;

  private static final int NAME = 0;
  private static final int GROUP = 1;
  private static final int COUNTS = 2;
  private static final int WIDTH = COUNTS + Chunk.ELEMENT_KINDS;

  private final Ints rows = new Ints();
  private final List<RawName> names = new ArrayList<>();
  private final Map<RawName, RawName> known = new HashMap<>();

  public Events() {}

  /** Returns the number of events. */
  public int count() {
    return rows.size() / WIDTH;
  }

  /** Returns the distinct names in order of first use. */
  public List<RawName> names() {
    return names;
  }

  /** Returns the index of an event's name in {@link #names()}, or {@link #SMOOTHING}. */
  public int nameNumber(int event) {
    return rows.getInt(event * WIDTH + NAME);
  }

  /** Returns the group that an {@code s} statement sets. */
  public int smoothingGroup(int event) {
    return rows.getInt(event * WIDTH + GROUP);
  }

  /** Returns how many elements of a kind the chunk holds before an event. */
  public int elementsBefore(int event, int kind) {
    return rows.getInt(event * WIDTH + COUNTS + kind);
  }

  public void addName(RawName name, Statement statement, CornerLists[] elements) {
    RawName first = known.putIfAbsent(name, name);
    if (first == null) {
      first = name;
      first.number = names.size();
      first.location = statement.locate(statement.start());
      names.add(first);
    }
    first.uses++;
    add(first.number, 0, elements);
  }

  public void addSmoothing(int group, CornerLists[] elements) {
    add(SMOOTHING, group, elements);
  }

  private void add(int name, int group, CornerLists[] elements) {
    rows.append(name);
    rows.append(group);
    for (CornerLists lists : elements) {
      rows.append(lists.sizes.size());
    }
  }
}
