package io.objscan.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.objscan.model.Name;
import java.util.regex.Pattern;

/** The comments at the top of an OBJ or MTL file. */
final class HeaderLines {
  private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

  /** Looks like a comment, but holds colours, which are written with the positions. */
  private static final Pattern COLOR_BLOCK = Pattern.compile("#MRGB\\s");

  private HeaderLines() {}

  /** Returns the header as lines that every reader takes for comments. */
  static byte[] encode(Name header) {
    StringBuilder text = new StringBuilder();
    // ISO 8859-1 makes a character of each byte, whatever the header's own charset.
    for (String line : LINE_END.split(new String(header.bytes(), ISO_8859_1), -1)) {
      if (line.isEmpty() || COLOR_BLOCK.matcher(line).lookingAt()) {
        continue;
      }
      text.append(line.startsWith("#") ? "" : "# ");
      for (int i = 0; i < line.length(); i++) {
        text.append(NameRules.endsLine(line.charAt(i)) ? ' ' : line.charAt(i));
      }
      // Some readers continue a comment, and get an empty line to join to it.
      text.append(line.endsWith("\\") ? "\n\n" : "\n");
    }
    return text.toString().getBytes(ISO_8859_1);
  }
}
