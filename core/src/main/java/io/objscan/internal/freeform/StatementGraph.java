package io.objscan.internal.freeform;

import io.objscan.internal.freeform.FreeFormStatement.Target;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Which free-form statements need which: a curve or surface needs its body, the settings in force,
 * and the trimming curves and parameter vertices that it names. Statements count from 0.
 */
public final class StatementGraph {
  /** The statement that a bad index names. */
  public static final int NONE = -1;

  private final List<String> statements;
  private final Map<String, List<Integer>> settings = new HashMap<>();
  private final Map<Target, List<Integer>> definitions = new HashMap<>();
  private final BitSet shapes = new BitSet();
  private final BitSet connections = new BitSet();

  /** For a statement that opens a body or is in one, the next one in that body; otherwise 0. */
  private final int[] nextInBody;

  /** Reads the statements' keywords. */
  public StatementGraph(List<String> statements) {
    this.statements = statements;
    nextInBody = new int[statements.size()];
    int open = NONE;
    for (int at = 0; at < nextInBody.length; at++) {
      FreeFormStatement statement = statement(at);
      String keyword = statement.keyword();
      Target defined = statement.defines();
      if (defined != null) {
        add(definitions, defined, at);
      }
      switch (keyword) {
        case "curv", "bsp", "bzp", "cdc", "cdp", "surf" -> {
          shapes.set(at);
          open = at;
        }
        case "curv2" -> open = at;
        case "vp" -> {}
        case "con" -> connections.set(at);
        case "bmat" -> add(settings, statement.word(1).equals("v") ? "bmat v" : keyword, at);
        case "cstype", "deg", "step", "ctech", "stech", "res" -> add(settings, keyword, at);
        default -> {
          if (open != NONE) {
            nextInBody[open] = at;
            open = keyword.equals("end") ? NONE : at;
          }
        }
      }
    }
  }

  /**
   * Returns the shapes among the chosen statements, the connections between them, and all that
   * those need.
   */
  public BitSet needsOf(BitSet chosen) {
    BitSet needed = new BitSet();
    Deque<Integer> pending = new ArrayDeque<>();
    for (int at = chosen.nextSetBit(0); at >= 0; at = chosen.nextSetBit(at + 1)) {
      if (shapes.get(at) || (connections.get(at) && joinsOnly(at, chosen))) {
        pending.push(at);
      }
    }
    while (!pending.isEmpty()) {
      int at = pending.pop();
      if (at != NONE && !needed.get(at)) {
        needed.set(at);
        pending.addAll(named(at));
        if (nextInBody[at] != 0) {
          pending.push(nextInBody[at]);
        }
        if (shapes.get(at) || statement(at).keyword().equals("curv2")) {
          addSettings(at, pending);
        }
      }
    }
    return needed;
  }

  /** Returns the statement that an index in statement {@code at} names, or {@link #NONE}. */
  public int resolve(int at, Target target, int index) {
    List<Integer> all = definitionsOf(target);
    int place = index < 0 ? countBefore(all, at) + index : index - 1;
    return place >= 0 && place < all.size() ? all.get(place) : NONE;
  }

  /** Returns the words of a statement. */
  public FreeFormStatement statement(int at) {
    return new FreeFormStatement(statements.get(at));
  }

  private boolean joinsOnly(int connection, BitSet chosen) {
    for (int named : named(connection)) {
      if (named == NONE || (shapes.get(named) && !chosen.get(named))) {
        return false;
      }
    }
    return true;
  }

  private List<Integer> named(int at) {
    List<Integer> named = new ArrayList<>();
    statement(at)
        .renumber((target, index) -> {
          if (!target.isVertexData()) {
            named.add(resolve(at, target, index));
          }
          return index;
        });
    return named;
  }

  private void addSettings(int at, Deque<Integer> pending) {
    for (List<Integer> ofOneKind : settings.values()) {
      int earlier = countBefore(ofOneKind, at);
      if (earlier > 0) {
        pending.push(ofOneKind.get(earlier - 1));
      }
    }
  }

  private List<Integer> definitionsOf(Target target) {
    return definitions.getOrDefault(target, List.of());
  }

  private static int countBefore(List<Integer> ascending, int at) {
    int found = Collections.binarySearch(ascending, at);
    return found >= 0 ? found : -found - 1;
  }

  private static <K> void add(Map<K, List<Integer>> lists, K key, int at) {
    lists.computeIfAbsent(key, absent -> new ArrayList<>()).add(at);
  }
}
