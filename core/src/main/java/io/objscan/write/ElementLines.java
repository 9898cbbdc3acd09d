package io.objscan.write;

import io.objscan.model.Elements;
import io.objscan.model.Faces;
import io.objscan.model.Part;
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
  private final PartLines parts;
  private final int[] smoothingStarts;
  private final int[] smoothingGroups;

  /** Describes the lines, given the names that are in force before the first. */
  ElementLines(char keyword, Elements elements, Part stateBefore) {
    this.keyword = keyword;
    this.elements = elements;
    parts = new PartLines(elements.parts(), stateBefore);
    smoothingStarts = elements instanceof Faces faces ? faces.smoothingStarts() : new int[0];
    smoothingGroups = elements instanceof Faces faces ? faces.smoothingGroups() : new int[0];
  }

  /** Checks the names, adds the lines, and returns the names in force after them. */
  Part addTo(OutputBlocks blocks) throws UnwritableException {
    int added = 0;
    long nameBytes = 0;
    for (int part = 0; part < parts.count(); part++) {
      if (nameBytes > NAME_BYTES_PER_BLOCK) {
        blocks.add(this, added, elements.start(parts.start(part)));
        added = elements.start(parts.start(part));
        nameBytes = 0;
      }
      nameBytes += parts.check(part);
    }
    blocks.add(this, added, elements.cornerCount());
    return parts.after();
  }

  @Override
  public void format(int from, int to, TextBuffer text) {
    int element = countBelow(from + 1, elements.count(), elements::start) - 1;
    // The block may begin within an element, whose statements the block before has written.
    int firstWhole = elements.start(element) == from ? element : element + 1;
    int part = countBelow(firstWhole, parts.count(), parts::start);
    int run = countBelow(firstWhole, smoothingStarts.length, i -> smoothingStarts[i]);
    int partStart = parts.start(part);

    for (int corner = from; corner < to; element++) {
      if (element == partStart) {
        parts.put(part, text);
        partStart = parts.start(++part);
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
