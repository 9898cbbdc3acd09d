package io.objscan.internal.freeform;

import io.objscan.internal.text.NumberScanner;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The words of one free-form statement, which single spaces separate. */
public final class FreeFormStatement {
  /** What an index in a statement can name. */
  public enum Target {
    POSITION,
    TEX_COORD,
    NORMAL,
    PARAMETER_VERTEX,
    TRIMMING_CURVE,
    SURFACE;

    /** Returns whether this is a table of the model, and not another free-form statement. */
    public boolean isVertexData() {
      return this == POSITION || this == TEX_COORD || this == NORMAL;
    }
  }

  /** Gives each index of a statement its new value. Both count from 1. */
  public interface Renumbering {
    /** Returns the new value of an index, which may be 0, negative or out of range. */
    int apply(Target target, int index);
  }

  private static final Target[] CORNER = {Target.POSITION, Target.TEX_COORD, Target.NORMAL};
  private static final Target[] NO_TARGETS = {};

  private final String text;
  private final String keyword;
  private final NumberScanner scanner = new NumberScanner();

  /** Wraps a statement's text. */
  public FreeFormStatement(String text) {
    this.text = text;
    keyword = word(0);
  }

  /** Returns whether any statement is a curve or a surface, whose control points are positions. */
  public static boolean haveControlPoints(List<String> statements) {
    for (String text : statements) {
      String keyword = new FreeFormStatement(text).keyword;
      if (keyword.equals("curv") || keyword.equals("surf")) {
        return true;
      }
    }
    return false;
  }

  /** Returns the keyword, in lower case. */
  public String keyword() {
    return keyword;
  }

  /** Returns what later statements can name this one as, or null if they cannot. */
  public @Nullable Target defines() {
    return switch (keyword) {
      case "vp" -> Target.PARAMETER_VERTEX;
      case "curv2" -> Target.TRIMMING_CURVE;
      case "surf" -> Target.SURFACE;
      default -> null;
    };
  }

  /** Returns a word in lower case, or an empty one past the last. The keyword is word 0. */
  public String word(int word) {
    int start = startOf(word);
    return text.substring(start, endOfWord(start)).toLowerCase(Locale.ROOT);
  }

  /** Returns the values of all words from the given one on, with NaN for what is no number. */
  public double[] numbers(int firstWord) {
    int count = 0;
    for (int at = startOf(firstWord); at < text.length(); at = endOfWord(at) + 1) {
      count++;
    }
    byte[] bytes = bytes();
    double[] numbers = new double[count];
    for (int i = 0, at = startOf(firstWord); i < count; i++) {
      int end = endOfWord(at);
      numbers[i] = valueOf(bytes, at, end);
      at = end + 1;
    }
    return numbers;
  }

  /** Returns the text with new indices. All else, and what is not a whole number, stays. */
  public String renumber(Renumbering renumbering) {
    byte[] bytes = bytes();
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (int at = startOf(1), argument = 0; at < bytes.length; argument++) {
      int wordEnd = endOfWord(at);
      for (Target target : targetsOf(argument)) {
        int end = at;
        while (end < wordEnd && bytes[end] != '/') {
          end++;
        }
        double value = valueOf(bytes, at, end);
        if (value == Math.rint(value)) {
          int index = renumbering.apply(target, (int) value);
          if (index != value) {
            result.append(text, copied, at).append(index);
            copied = end;
          }
        }
        at = end + 1;
      }
      at = wordEnd + 1;
    }
    return copied == 0 ? text : result.append(text, copied, text.length()).toString();
  }

  /** Returns what an argument, counted from 0, names between its slashes. */
  private Target[] targetsOf(int argument) {
    return switch (keyword) {
      case "curv" -> argument < 2 ? NO_TARGETS : CORNER;
      case "surf" -> argument < 4 ? NO_TARGETS : CORNER;
      case "bsp", "bzp", "cdc", "cdp" -> CORNER;
      case "curv2", "sp" -> new Target[] {Target.PARAMETER_VERTEX};
      // Each curve follows its two parameters.
      case "trim", "hole", "scrv" ->
          argument % 3 == 2 ? new Target[] {Target.TRIMMING_CURVE} : NO_TARGETS;
      // Each side is a surface, two parameters and a curve.
      case "con" ->
          switch (argument % 4) {
            case 0 -> new Target[] {Target.SURFACE};
            case 3 -> new Target[] {Target.TRIMMING_CURVE};
            default -> NO_TARGETS;
          };
      default -> NO_TARGETS;
    };
  }

  private double valueOf(byte[] bytes, int from, int to) {
    return from < to && scanner.scan(bytes, from, to) ? scanner.doubleValue() : Double.NaN;
  }

  /** Returns a byte for each char, so that both have the same offsets. */
  private byte[] bytes() {
    byte[] bytes = new byte[text.length()];
    for (int at = 0; at < bytes.length; at++) {
      bytes[at] = (byte) Math.min(text.charAt(at), Byte.MAX_VALUE);
    }
    return bytes;
  }

  private int startOf(int word) {
    int at = 0;
    for (int passed = 0; passed < word; passed++) {
      at = Math.min(text.length(), endOfWord(at) + 1);
    }
    return at;
  }

  private int endOfWord(int start) {
    int space = text.indexOf(' ', start);
    return space < 0 ? text.length() : space;
  }
}
