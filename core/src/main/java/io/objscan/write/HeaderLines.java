package io.objscan.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.objscan.internal.text.Text;
import io.objscan.model.Name;
import java.util.regex.Pattern;

/** The comments at the top of an OBJ or MTL file. */
final class HeaderLines {
  private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

  private HeaderLines() {}

  /** Returns the header as lines that every reader takes for comments. */
  static byte[] encode(Name header) {
    TextBuffer text = new TextBuffer();
    // ISO 8859-1 makes a character of each byte, whatever the header's own charset.
    for (String line : LINE_END.split(new String(header.bytes(), ISO_8859_1), -1)) {
      byte[] comment = (line.startsWith("#") ? line : "# " + line).getBytes(ISO_8859_1);
      for (int i = 0; i < comment.length; i++) {
        comment[i] = NameRules.endsLine(comment[i]) ? (byte) ' ' : comment[i];
      }
      // A block of colours only looks like a comment, and is written with the positions.
      if (!line.isEmpty() && !Text.isColorBlock(comment, 0, comment.length)) {
        // Some readers continue a comment, and get an empty line to join to it.
        text.put(comment).put(line.endsWith("\\") ? "\n\n" : "\n");
      }
    }
    return text.toBytes();
  }
}
