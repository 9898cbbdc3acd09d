package io.objscan.model;

import io.objscan.internal.geometry.compact.IndexStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Joins ranges of elements, of one list or of several, into new arrays. */
final class ElementJoiner {
  /** For ranges whose indices stay as they are. */
  static final ToIntFunction<IndexStream> NO_SHIFT = stream -> 0;

  private record Range(Elements source, int from, int to, ToIntFunction<IndexStream> shift) {}

  private final List<Range> ranges = new ArrayList<>();
  private long cornerCount;
  private int count;

  /** Returns one index of each corner, or nothing if no corner has it. */
  static int[] indicesOf(Elements elements, IndexStream stream) {
    return stream.pick(
        elements.positionIndices(), elements.texCoordIndices(), elements.normalIndices());
  }

  /** Returns elements of the same sizes and parts, with other indices. */
  static Elements withIndices(Elements source, Function<IndexStream, int[]> indices) {
    ElementJoiner all = new ElementJoiner();
    all.add(source, 0, source.count(), NO_SHIFT);
    return all.build(source.parts(), indices);
  }

  /** Adds a range, with what to add to its indices. */
  @SuppressWarnings("ReferenceEquality")
  void add(Elements source, int from, int to, ToIntFunction<IndexStream> shift) {
    if (from == to) {
      return;
    }
    cornerCount += source.start(to) - source.start(from);
    Checks.requireFits(cornerCount, "corners");
    count += to - from;
    Range last = ranges.isEmpty() ? null : ranges.get(ranges.size() - 1);
    if (last != null && last.source == source && last.to == from && last.shift == shift) {
      ranges.set(ranges.size() - 1, new Range(source, last.from, to, shift));
    } else {
      ranges.add(new Range(source, from, to, shift));
    }
  }

  /** Returns the elements, whose index arrays nothing else holds yet. */
  Elements toElements(List<Part> parts) {
    return build(parts, this::indices);
  }

  /** Returns ranges of faces, with their smoothing groups if any source has such. */
  Faces toFaces(List<Part> parts) {
    Runs runs = new Runs();
    if (ranges.stream().anyMatch(range -> ((Faces) range.source).hasSmoothingGroups())) {
      int first = 0;
      for (Range range : ranges) {
        addSmoothing(range, first, runs);
        first += range.to - range.from;
      }
    }
    return Faces.of(
        toElements(parts),
        Arrays.copyOf(runs.starts, runs.count),
        Arrays.copyOf(runs.groups, runs.count));
  }

  private Elements build(List<Part> parts, Function<IndexStream, int[]> indices) {
    if (ranges.isEmpty()) {
      return Elements.NONE;
    }
    int size = commonSize();
    return (size == 0 ? Elements.builder().starts(starts()) : Elements.builder().uniformSize(size))
        .positionIndices(indices.apply(IndexStream.POSITIONS))
        .texCoordIndices(indices.apply(IndexStream.TEX_COORDS))
        .normalIndices(indices.apply(IndexStream.NORMALS))
        .parts(parts)
        .build();
  }

  /** Returns the number of corners that every element has, or 0 if they differ. */
  private int commonSize() {
    int size = ranges.get(0).source.size(ranges.get(0).from);
    for (Range range : ranges) {
      int end = range.source.uniformSize() == 0 ? range.to : range.from + 1;
      for (int element = range.from; element < end; element++) {
        if (range.source.size(element) != size) {
          return 0;
        }
      }
    }
    return size;
  }

  private static void addSmoothing(Range range, int first, Runs runs) {
    Faces faces = (Faces) range.source;
    runs.add(first, faces.smoothingGroup(range.from));
    int[] starts = faces.smoothingStarts();
    int found = Arrays.binarySearch(starts, range.from);
    int next = found >= 0 ? found + 1 : -found - 1;
    for (int run = next; run < starts.length && starts[run] < range.to; run++) {
      runs.add(first + starts[run] - range.from, faces.smoothingGroups()[run]);
    }
  }

  private int[] starts() {
    int[] starts = new int[count + 1];
    int at = 0;
    for (Range range : ranges) {
      int shift = starts[at] - range.source.start(range.from);
      for (int element = range.from + 1; element <= range.to; element++) {
        starts[++at] = range.source.start(element) + shift;
      }
    }
    return starts;
  }

  private int[] indices(IndexStream stream) {
    int[] joined = {};
    int end = 0;
    for (Range range : ranges) {
      int[] source = indicesOf(range.source, stream);
      int first = range.source.start(range.from);
      int length = range.source.start(range.to) - first;
      if (joined.length == 0 && hasAny(source, first, length)) {
        joined = new int[(int) cornerCount];
        Arrays.fill(joined, 0, end, Elements.ABSENT);
      }
      if (joined.length > 0 && source.length == 0) {
        Arrays.fill(joined, end, end + length, Elements.ABSENT);
      } else if (joined.length > 0) {
        System.arraycopy(source, first, joined, end, length);
        shift(joined, end, end + length, range.shift.applyAsInt(stream));
      }
      end += length;
    }
    return joined;
  }

  private static boolean hasAny(int[] indices, int first, int length) {
    for (int at = first; at < Math.min(indices.length, first + length); at++) {
      if (indices[at] != Elements.ABSENT) {
        return true;
      }
    }
    return false;
  }

  private static void shift(int[] indices, int from, int to, int by) {
    for (int at = from; by != 0 && at < to; at++) {
      indices[at] += indices[at] == Elements.ABSENT ? 0 : by;
    }
  }

  /** Runs of smoothing groups, of which no two in a row are the same. */
  private static final class Runs {
    int[] starts = new int[1];
    int[] groups = new int[1];
    int count;

    void add(int start, int group) {
      if (count == 0 || groups[count - 1] != group) {
        if (count == starts.length) {
          starts = Arrays.copyOf(starts, 2 * count);
          groups = Arrays.copyOf(groups, 2 * count);
        }
        starts[count] = start;
        groups[count++] = group;
      }
    }
  }
}
