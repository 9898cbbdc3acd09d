package io.objscan.corpus.reference;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Spells the statements of curves and surfaces as a model keeps them. */
final class FreeFormLines {
  static final Set<String> KEYWORDS =
      Set.of(
          "vp", "cstype", "deg", "bmat", "step", "curv", "curv2", "surf", "parm", "trim", "hole",
          "scrv", "sp", "end", "con", "ctech", "stech", "mg");

  /** The values of a parameter's range, which come before the control points. */
  private static final int RANGE = 2;

  private FreeFormLines() {}

  static String text(Statement statement, ReferenceModel soFar) {
    int[] counts = {soFar.positionCount(), soFar.texCoordCount(), soFar.normalCount()};
    List<String> words = new ArrayList<>();
    for (Word word : statement.words()) {
      String text = word.text();
      if (statement.keyword().equals("curv") && words.size() > RANGE) {
        text = absoluteCorner(text, counts[0]);
      } else if (statement.keyword().equals("surf") && words.size() > 2 * RANGE) {
        text = absoluteCorner(text, counts);
      }
      words.add(text);
    }
    return String.join(" ", words);
  }

  private static String absoluteCorner(String corner, int... readSoFar) {
    String[] parts = corner.split("/", -1);
    for (int i = 0; i < Math.min(parts.length, readSoFar.length); i++) {
      parts[i] = absolute(parts[i], readSoFar[i]);
    }
    return String.join("/", parts);
  }

  private static String absolute(String index, int readSoFar) {
    if (!index.matches("-0*[1-9]\\d*")) {
      return index;
    }
    BigInteger absolute = new BigInteger(index).add(BigInteger.valueOf(readSoFar + 1L));
    return absolute.signum() > 0 ? absolute.toString() : index;
  }
}
