package io.objscan.corpus.reference;

import io.objscan.corpus.reference.ReferenceModel.Corner;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the corners of {@code f}, {@code l} and {@code p}, and checks their range at the end. */
final class ElementLines {
  private static final int MAX_CORNERS = 100_000;
  private static final Pattern GROUPED = Pattern.compile("[+-]?\\d{1,3}([.,]\\d{3})+");

  /** A position, a texture coordinate, a normal, and one index that is left out. */
  private static final int MOST_PARTS = 4;

  /** Stands for an index that names nothing: it is past the end of every list. */
  private static final int INVALID = Integer.MAX_VALUE;

  /** The corners of an element that was kept, and the line of each. */
  private record Pending(List<Corner> corners, List<Long> lines) {}

  private final ReferenceModel model;
  private final Findings findings;
  private final List<Pending> pending = new ArrayList<>();

  ElementLines(ReferenceModel model, Findings findings) {
    this.model = model;
    this.findings = findings;
  }

  /**
   * Returns a statement's corners, or none if there are fewer than {@code least}. {@link #finish}
   * repairs the returned list in place.
   */
  List<Corner> corners(Statement statement, int least) throws Refusal {
    List<Corner> corners = new ArrayList<>();
    List<Long> lines = new ArrayList<>();
    for (Word word : statement.values()) {
      findings.checkNumberLength(word);
      corners.add(corner(word));
      lines.add(word.line());
      if (least == 3 && corners.size() > MAX_CORNERS) {
        throw findings.refusal("limit-exceeded", statement.line());
      }
    }
    if (corners.size() < least) {
      return new ArrayList<>();
    }
    pending.add(new Pending(corners, lines));
    return corners;
  }

  private Corner corner(Word word) throws Refusal {
    String[] parts = word.text().split("/", -1);
    int[] counts = {model.positionCount(), model.texCoordCount(), model.normalCount(), 0};
    int[] indices = {-1, -1, -1, -1};
    for (int i = 0; i < parts.length; i++) {
      if (i == MOST_PARTS) {
        throw findings.refusal("bad-index", word.line());
      }
      if (i == 0 || !parts[i].isEmpty()) {
        indices[i] = resolve(index(parts[i], word.line()), counts[i]);
      }
    }
    if (indices[MOST_PARTS - 1] >= 0) {
      findings.warn("surplus-values", word.line());
    }
    return new Corner(indices[0], indices[1], indices[2]);
  }

  private int index(String text, long line) throws Refusal {
    if (GROUPED.matcher(text).matches()) {
      throw findings.refusal("bad-index", line).naming("thousands");
    }
    return Numbers.whole(text).orElseThrow(() -> findings.refusal("bad-index", line));
  }

  private static int resolve(int index, int readSoFar) {
    int resolved = index < 0 ? readSoFar + index : index - 1;
    return resolved < 0 ? INVALID : resolved;
  }

  void finish() throws Refusal {
    long firstBadPosition = 0;
    for (Pending element : pending) {
      for (int i = 0; i < element.corners().size(); i++) {
        Corner corner = element.corners().get(i);
        long line = element.lines().get(i);
        if (corner.position() >= model.positionCount() && firstBadPosition == 0) {
          firstBadPosition = line;
        }
        int texCoord = corner.texCoord();
        if (texCoord >= model.texCoordCount()) {
          findings.warn("texcoord-out-of-range", line);
          texCoord = -1;
        }
        int normal = corner.normal();
        if (normal >= model.normalCount()) {
          findings.warn("normal-out-of-range", line);
          normal = -1;
        }
        element.corners().set(i, new Corner(corner.position(), texCoord, normal));
      }
    }
    if (firstBadPosition > 0) {
      throw findings.refusal("position-out-of-range", firstBadPosition);
    }
  }
}
