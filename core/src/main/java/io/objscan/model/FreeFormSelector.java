package io.objscan.model;

import io.objscan.internal.freeform.FreeFormStatement.Target;
import io.objscan.internal.freeform.StatementGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Takes the curves and surfaces of chosen parts, with the statements that they need from others.
 */
final class FreeFormSelector {
  private final FreeForm whole;
  private final StatementGraph graph;

  FreeFormSelector(FreeForm whole) {
    this.whole = whole;
    graph = new StatementGraph(whole.statements());
  }

  /** Returns the statements, whose indices of vertex data are still the whole model's. */
  FreeForm select(Parts parts, int[] chosenParts) {
    BitSet chosen = new BitSet();
    for (int part : chosenParts) {
      chosen.set(parts.start(part), parts.start(part + 1));
    }
    int[] kept = graph.needsOf(chosen).stream().toArray();
    if (kept.length == 0) {
      return FreeForm.NONE;
    }
    Map<Integer, Integer> newNumbers = numberDefinitions(kept);
    List<String> statements = new ArrayList<>(kept.length);
    List<Long> lines = new ArrayList<>(kept.length);
    for (int at : kept) {
      lines.add(whole.lines().get(at));
      statements.add(
          graph
              .statement(at)
              .renumber(
                  (target, index) ->
                      target.isVertexData()
                          ? index
                          : newNumbers.getOrDefault(graph.resolve(at, target, index), 0)));
    }
    return new FreeForm(
        List.copyOf(statements), List.copyOf(lines), partsOf(kept, parts, chosenParts));
  }

  /** Returns the new index of each kept statement that others can name. */
  private Map<Integer, Integer> numberDefinitions(int[] kept) {
    Map<Target, Integer> counts = new EnumMap<>(Target.class);
    Map<Integer, Integer> numbers = new HashMap<>();
    for (int at : kept) {
      Target defined = graph.statement(at).defines();
      if (defined != null) {
        numbers.put(at, counts.merge(defined, 1, Integer::sum));
      }
    }
    return numbers;
  }

  /** Puts each statement in the first chosen part that does not end before it, or else the last. */
  private static Parts partsOf(int[] kept, Parts parts, int[] chosenParts) {
    PartsBuilder builder = new PartsBuilder();
    int place = 0;
    for (int at : kept) {
      while (place + 1 < chosenParts.length && parts.start(chosenParts[place] + 1) <= at) {
        place++;
      }
      builder.add(parts, chosenParts[place], 1);
    }
    return builder.build();
  }
}
