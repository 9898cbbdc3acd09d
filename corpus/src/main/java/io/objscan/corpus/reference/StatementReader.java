package io.objscan.corpus.reference;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts text into statements: trims lines, joins continuations and drops comments. */
final class StatementReader {
  private static final String BLANKS = " \t\013\f";
  private static final String TRIMMED = BLANKS + "\0\032";
  private static final String BOM = "\357\273\277";
  private static final Pattern BLANK = Pattern.compile("[" + BLANKS + "]");

  /** A {@code #} that is not part of {@code 1.#INF} or its like. */
  private static final Pattern COMMENT =
      Pattern.compile("(?i)(?<!1[.,])#|#(?!" + Numbers.WINDOWS_WORDS + "(?![a-z]))");

  private final BufferedReader in;
  private final Predicate<String> holdsNames;
  private long lineNumber;

  /** The next line that is not empty, trimmed; null at the end. */
  private @Nullable String line;

  /**
   * {@code holdsNames} tells from a lower-case keyword whether a {@code #} may be part of a name.
   */
  StatementReader(byte[] input, Predicate<String> holdsNames) throws IOException {
    ByteArrayInputStream bytes = new ByteArrayInputStream(Decoding.plain(input));
    this.in = new BufferedReader(new InputStreamReader(bytes, StandardCharsets.ISO_8859_1));
    this.holdsNames = holdsNames;
    advance();
  }

  /** Returns the next statement or comment line; null at the end. */
  @Nullable Statement next() throws IOException {
    StringBuilder text = new StringBuilder();
    List<Word> words = new ArrayList<>();
    boolean goesOn = false;
    while (line != null && (goesOn || words.isEmpty())) {
      boolean commentLine = !goesOn && line.startsWith("#");
      boolean continued = !commentLine && isContinued(line);
      String piece = continued ? trimEnd(line.substring(0, line.length() - 1), BLANKS) : line;
      boolean hasComment = false;
      int offset = text.length();
      for (String word : BLANK.split(piece, -1)) {
        int comment = commentLine ? -1 : commentStart(word, words);
        String kept = comment < 0 ? word : word.substring(0, comment);
        if (!kept.isEmpty()) {
          words.add(new Word(kept, offset, lineNumber));
        }
        if (comment >= 0) {
          hasComment = true;
          break;
        }
        offset += word.length() + 1;
      }
      if (!piece.isEmpty()) {
        text.append(piece).append(' ');
      }
      goesOn = continued && !hasComment;
      advance();
    }
    return words.isEmpty() ? null : new Statement(text.toString(), words);
  }

  /** Returns where in a word a comment starts, or -1. */
  private int commentStart(String word, List<Word> before) {
    if (!word.contains("#")) {
      return -1;
    }
    String keyword = before.isEmpty() ? null : before.get(0).lowerCase();
    if (keyword != null && !keyword.contains("#") && holdsNames.test(keyword)) {
      return word.equals("#") ? 0 : -1;
    }
    Matcher comment = COMMENT.matcher(word);
    return comment.find() ? comment.start() : -1;
  }

  /** After a byte of 0x80 or more, a backslash may be the second half of a Shift-JIS character. */
  private static boolean isContinued(String line) {
    return line.endsWith("\\") && (line.length() == 1 || line.charAt(line.length() - 2) < 0x80);
  }

  private void advance() throws IOException {
    do {
      String physical = in.readLine();
      line = physical == null ? null : trimEnd(trimStart(physical), TRIMMED);
      lineNumber++;
    } while (line != null && line.isEmpty());
  }

  private static String trimStart(String text) {
    int start = 0;
    while (true) {
      if (text.startsWith(BOM, start)) {
        start += BOM.length();
      } else if (start < text.length() && TRIMMED.indexOf(text.charAt(start)) >= 0) {
        start++;
      } else {
        return text.substring(start);
      }
    }
  }

  private static String trimEnd(String text, String unwanted) {
    int end = text.length();
    while (end > 0 && unwanted.indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    return text.substring(0, end);
  }
}
