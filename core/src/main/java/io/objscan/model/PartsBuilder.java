package io.objscan.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Builds {@link Parts} from runs of other parts, and lists only the names that those have. */
final class PartsBuilder {
  private final Numbers<Name> objects = new Numbers<>();
  private final Numbers<List<Name>> groupLists = new Numbers<>();
  private final Numbers<Material> materials = new Numbers<>();
  private @Nullable Parts source;
  private int[] rows = new int[Parts.ROW_LENGTH];
  private int length;
  private int elementCount;

  /** Adds so many elements with the names and material of a part. */
  @SuppressWarnings("ReferenceEquality") // The numbers of an equal list could differ.
  void add(Parts parts, int part, int count) {
    if (parts != source) {
      startOver(parts);
    }
    add(parts, part, count, material -> material);
  }

  /** Adds all parts whole, with other materials. */
  void addAll(Parts parts, UnaryOperator<@Nullable Material> replace) {
    startOver(parts);
    for (int part = 0; part < parts.size(); part++) {
      add(parts, part, parts.start(part + 1) - parts.start(part), replace);
    }
  }

  private void startOver(Parts parts) {
    source = parts;
    objects.startOver(parts.objects().size());
    groupLists.startOver(parts.groupLists().size());
    materials.startOver(parts.materials().size());
  }

  private void add(Parts parts, int part, int count, UnaryOperator<@Nullable Material> replace) {
    int object = objects.of(parts.objectNumber(part), number -> parts.objects().get(number));
    int groups = groupLists.of(parts.groupsNumber(part), number -> parts.groupLists().get(number));
    int material =
        materials.of(
            parts.materialNumber(part),
            number ->
                replace.apply(number == Parts.NO_MATERIAL ? null : parts.materials().get(number)));
    boolean continues =
        length > 0
            && rows[length - 3] == object
            && rows[length - 2] == groups
            && rows[length - 1] == material;
    if (!continues) {
      if (length == rows.length) {
        rows = Arrays.copyOf(rows, 2 * length);
      }
      rows[length++] = elementCount;
      rows[length++] = object;
      rows[length++] = groups;
      rows[length++] = material;
    }
    elementCount += count;
  }

  Parts build() {
    return new Parts(
        Arrays.copyOf(rows, length),
        elementCount,
        List.copyOf(objects.values),
        List.copyOf(groupLists.values),
        List.copyOf(materials.values));
  }

  /** Numbers distinct values, and looks at each number of the current source only once. */
  private static final class Numbers<T> {
    private static final int UNSEEN = Parts.NO_MATERIAL - 1;

    final List<T> values = new ArrayList<>();
    private final Map<T, Integer> byValue = new HashMap<>();

    /** By the old number plus 1, as that may be {@link Parts#NO_MATERIAL}. */
    private int[] seen = {};

    void startOver(int oldCount) {
      seen = new int[oldCount + 1];
      Arrays.fill(seen, UNSEEN);
    }

    int of(int old, IntFunction<@Nullable T> valueOf) {
      if (seen[old + 1] == UNSEEN) {
        T value = valueOf.apply(old);
        seen[old + 1] =
            value == null ? Parts.NO_MATERIAL : byValue.computeIfAbsent(value, this::add);
      }
      return seen[old + 1];
    }

    private int add(T value) {
      values.add(value);
      return values.size() - 1;
    }
  }
}
