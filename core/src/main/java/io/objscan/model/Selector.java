package io.objscan.model;

import io.objscan.internal.freeform.FreeFormStatement.Target;
import io.objscan.internal.freeform.StatementGraph;
import io.objscan.internal.geometry.compact.IndexStream;
import io.objscan.internal.geometry.compact.UsedIndices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Takes chosen parts out of one model. It is kept between calls, each of which then costs a test of
 * each part and a copy of the chosen ones, whatever the size of the rest.
 */
final class Selector {
  /** More parts than this are made anew in each call, so that a model does not hold on to them. */
  private static final int MAX_KEPT_PARTS = 100_000;

  private final ModelContent whole;
  private final boolean usesMaterials;
  private final Candidates faces;
  private final Candidates polylines;
  private final Candidates points;
  private final Candidates statements;
  private final FreeFormSelector freeForm;

  Selector(ModelContent whole) {
    this.whole = whole;
    usesMaterials = whole.usesMaterials();
    faces = new Candidates(whole.faces().parts());
    polylines = new Candidates(whole.polylines().parts());
    points = new Candidates(whole.points().parts());
    statements = new Candidates(whole.freeForm().parts());
    freeForm = new FreeFormSelector(whole.freeForm());
  }

  ModelContent select(Predicate<? super Part> wanted) {
    int positionCount = whole.tables().positions().count();
    if (whole.isPointCloud()
        && positionCount > 0
        && wanted.test(new Part(Name.EMPTY, List.of(), null, 0, positionCount))) {
      return whole;
    }
    PartsBuilder faceParts = new PartsBuilder();
    ElementJoiner chosenFaces = join(whole.faces(), faces, wanted, faceParts);
    return compact(
        new ModelContent(
            whole.tables(),
            chosenFaces.toFaces(faceParts.build()),
            select(whole.polylines(), polylines, wanted),
            select(whole.points(), points, wanted),
            freeForm.select(statements.parts, statements.choose(wanted)),
            whole.materials()));
  }

  private static Elements select(Elements all, Candidates parts, Predicate<? super Part> wanted) {
    PartsBuilder chosen = new PartsBuilder();
    return join(all, parts, wanted, chosen).toElements(chosen.build());
  }

  private static ElementJoiner join(
      Elements all, Candidates candidates, Predicate<? super Part> wanted, PartsBuilder chosen) {
    ElementJoiner joiner = new ElementJoiner();
    Parts parts = candidates.parts;
    for (int part : candidates.choose(wanted)) {
      joiner.add(all, parts.start(part), parts.start(part + 1), ElementJoiner.NO_SHIFT);
      chosen.add(parts, part, parts.start(part + 1) - parts.start(part));
    }
    return joiner;
  }

  /** Leaves out the rows and materials that nothing uses, and renumbers the elements in place. */
  private ModelContent compact(ModelContent chosen) {
    UsedIndices positions = renumber(chosen, IndexStream.POSITIONS);
    UsedIndices texCoords = renumber(chosen, IndexStream.TEX_COORDS);
    UsedIndices normals = renumber(chosen, IndexStream.NORMALS);
    Set<Material> materials = new LinkedHashSet<>();
    for (Parts parts : chosen.allParts()) {
      materials.addAll(parts.materials());
    }
    // With no usemtl at all, the library still decides how the parts look.
    boolean keepAll = !usesMaterials && !chosen.isPointCloud();
    return new ModelContent(
        whole.tables().gather(positions.kept(), texCoords.kept(), normals.kept()),
        chosen.faces(),
        chosen.polylines(),
        chosen.points(),
        chosen.renumberedStatements(stream -> stream.pick(positions, texCoords, normals)::numberOf),
        keepAll ? whole.materials() : List.copyOf(materials));
  }

  private static UsedIndices renumber(ModelContent chosen, IndexStream stream) {
    UsedIndices rows = chosen.used(stream);
    rows.renumber(ElementJoiner.indicesOf(chosen.faces(), stream));
    rows.renumber(ElementJoiner.indicesOf(chosen.polylines(), stream));
    rows.renumber(ElementJoiner.indicesOf(chosen.points(), stream));
    return rows;
  }

  /** The parts of one kind of element, ready to be tested. */
  private static final class Candidates {
    final Parts parts;
    private final Part[] kept;

    Candidates(List<Part> list) {
      parts = Parts.of(list);
      kept = parts.size() > MAX_KEPT_PARTS ? new Part[0] : parts.toArray(new Part[0]);
    }

    int[] choose(Predicate<? super Part> wanted) {
      int[] chosen = {};
      int count = 0;
      for (int part = 0, size = parts.size(); part < size; part++) {
        if (wanted.test(part < kept.length ? kept[part] : parts.get(part))) {
          if (count == chosen.length) {
            chosen = Arrays.copyOf(chosen, 2 * count + 1);
          }
          chosen[count++] = part;
        }
      }
      return Arrays.copyOf(chosen, count);
    }
  }

  /**
   * Takes the curves and surfaces of chosen parts, with the statements that they need from others.
   */
  private static final class FreeFormSelector {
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
                .renumber((target, index) ->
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

    /**
     * Puts each statement in the first chosen part that does not end before it, or else the last.
     */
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
}
