package io.objscan.corpus.reference;

import io.objscan.corpus.reference.ReferenceModel.Corner;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the corners of {@code f}, {@code l} and {@code p}, and checks their range at the end. */
final class ElementLines {
  private static final int MAX_CORNERS = 100_000;
  private static final String INDEX = "([+-]?\\d+)";
  private static final Pattern CORNER =
      Pattern.compile(INDEX + "(?:/" + INDEX + "?(?:/" + INDEX + "?)?)?");
  private static final BigInteger LARGEST = BigInteger.valueOf(Integer.MAX_VALUE);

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
    for (Word word : statement.arguments()) {
      findings.checkNumberLength(word);
      Matcher corner = CORNER.matcher(word.text());
      if (!corner.matches()) {
        throw findings.refusal("bad-index", word.line());
      }
      corners.add(
          new Corner(
              resolve(corner.group(1), model.positions.size() / 3),
              resolve(corner.group(2), model.texCoords.size() / 2),
              resolve(corner.group(3), model.normals.size() / 3)));
      lines.add(word.line());
      if (least == 3 && corners.size() > MAX_CORNERS) {
        throw findings.refusal("limit-exceeded", statement.line());
      }
    }
    if (corners.size() < least) {
      return List.of();
    }
    pending.add(new Pending(corners, lines));
    return corners;
  }

  private static int resolve(@Nullable String written, int readSoFar) {
    if (written == null) {
      return -1;
    }
    int index = new BigInteger(written).min(LARGEST).max(LARGEST.negate()).intValueExact();
    int resolved = index < 0 ? readSoFar + index : index - 1;
    return resolved < 0 ? INVALID : resolved;
  }

  void finish() throws Refusal {
    long firstBadPosition = 0;
    for (Pending element : pending) {
      for (int i = 0; i < element.corners().size(); i++) {
        Corner corner = element.corners().get(i);
        long line = element.lines().get(i);
        if (corner.position() >= model.positions.size() / 3 && firstBadPosition == 0) {
          firstBadPosition = line;
        }
        int texCoord = corner.texCoord();
        if (texCoord >= model.texCoords.size() / 2) {
          findings.warn("texcoord-out-of-range", line);
          texCoord = -1;
        }
        int normal = corner.normal();
        if (normal >= model.normals.size() / 3) {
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
