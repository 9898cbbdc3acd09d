package io.objscan.write;

import io.objscan.model.Elements;
import io.objscan.model.Faces;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.Part;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * The {@code f}, {@code l} or {@code p} lines of a model, with the statements that change object,
 * groups, material and smoothing between them. Its items are corners, so that no face is too large
 * for a block.
 */
final class ElementLines implements OutputBlocks.Section {
  /** Past this many bytes of names, a block ends early. */
  private static final int NAME_BYTES_PER_BLOCK = 128 * 1024;

  private final char keyword;
  private final Elements elements;
  private final List<Part> parts;
  private final Part stateBefore;
  private final int[] smoothingStarts;
  private final int[] smoothingGroups;

  /** Describes the lines, given the names that are in force before the first. */
  ElementLines(char keyword, Elements elements, Part stateBefore) {
    this.keyword = keyword;
    this.elements = elements;
    this.stateBefore = stateBefore;
    parts = elements.parts();
    smoothingStarts = elements instanceof Faces faces ? faces.smoothingStarts() : new int[0];
    smoothingGroups = elements instanceof Faces faces ? faces.smoothingGroups() : new int[0];
  }

  /** Checks the names, adds the lines, and returns the names in force after them. */
  Part addTo(OutputBlocks blocks) throws UnwritableException {
    Part state = stateBefore;
    int added = 0;
    long nameBytes = 0;
    for (Part part : parts) {
      if (nameBytes > NAME_BYTES_PER_BLOCK) {
        blocks.add(this, added, elements.start(part.first()));
        added = elements.start(part.first());
        nameBytes = 0;
      }
      nameBytes += checkChanges(state, part);
      state = part;
    }
    blocks.add(this, added, elements.cornerCount());
    return state;
  }

  /** Checks the names that a part brings, and returns their length. */
  private static long checkChanges(Part before, Part part) throws UnwritableException {
    long length = 0;
    if (!part.rawObject().equals(before.rawObject())) {
      length += NameRules.requireRestOfLine("object name", part.rawObject()).length;
    }
    if (!part.rawGroups().equals(before.rawGroups())) {
      for (Name group : part.rawGroups()) {
        length += NameRules.requireWord("group name", group).length;
      }
    }
    Material material = part.material();
    if (material != null && (material.rawName().isEmpty() || changesMaterial(before, part))) {
      length += NameRules.requireNotEmpty("material name", material.rawName()).length;
    }
    return length;
  }

  private static void putChanges(Part before, Part part, TextBuffer text) {
    if (!part.rawObject().equals(before.rawObject())) {
      NameRules.putLine("o", part.rawObject(), text);
    }
    if (!part.rawGroups().equals(before.rawGroups())) {
      text.put('g');
      for (Name group : part.rawGroups()) {
        text.put(' ').put(group.bytes());
      }
      NameRules.endLine(text);
    }
    if (changesMaterial(before, part)) {
      NameRules.putLine("usemtl", materialName(part), text);
    }
  }

  private static boolean changesMaterial(Part before, Part part) {
    return !materialName(part).equals(materialName(before));
  }

  private static Name materialName(Part part) {
    Material material = part.material();
    return material == null ? Name.EMPTY : material.rawName();
  }

  @Override
  public void format(int from, int to, TextBuffer text) {
    int element = countBelow(from + 1, elements.count(), elements::start) - 1;
    // The block may begin within an element, whose statements the block before has written.
    int firstWhole = elements.start(element) == from ? element : element + 1;
    int part = countBelow(firstWhole, parts.size(), i -> parts.get(i).first());
    int run = countBelow(firstWhole, smoothingStarts.length, i -> smoothingStarts[i]);
    int partStart = partStart(part);

    for (int corner = from; corner < to; element++) {
      if (element == partStart) {
        putChanges(part == 0 ? stateBefore : parts.get(part - 1), parts.get(part), text);
        partStart = partStart(++part);
      }
      if (run < smoothingStarts.length && element == smoothingStarts[run]) {
        putSmoothing(smoothingGroups[run++], text);
      }
      if (element >= firstWhole) {
        text.put(keyword);
      }
      int end = elements.start(element + 1);
      int stop = Math.min(end, to);
      text.putCorners(elements, corner, stop);
      corner = stop;
      if (corner == end) {
        text.put('\n');
      }
    }
  }

  private int partStart(int part) {
    return part < parts.size() ? parts.get(part).first() : elements.count();
  }

  private static void putSmoothing(int group, TextBuffer text) {
    if (group == 0) {
      text.put("s off\n");
    } else {
      text.put("s ").putInteger(Integer.toUnsignedLong(group)).put('\n');
    }
  }

  /** Returns how many of {@code count} ascending values are below a limit. */
  private static int countBelow(int limit, int count, IntUnaryOperator values) {
    int low = 0;
    int high = count;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (values.applyAsInt(middle) < limit) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
