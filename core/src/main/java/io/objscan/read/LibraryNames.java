package io.objscan.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.objscan.internal.scan.Text;
import io.objscan.model.Name;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The file names that an {@code mtllib} line, or a model's own name, can stand for. */
final class LibraryNames {
  private static final String GZIP_EXTENSION = ".gz";

  private LibraryNames() {}

  /** Returns the words of a line. Quotes make one word of what they enclose, and are dropped. */
  static List<Name> words(Name line, Charset charset) {
    byte[] bytes = line.bytes();
    // Text that came from UTF-16 is held as UTF-8, whatever the reader's charset.
    Charset actual = Name.of(bytes, charset).text().equals(line.text()) ? charset : UTF_8;
    List<Name> words = new ArrayList<>();
    for (int at = 0; at < bytes.length; at++) {
      if (Text.isBlank(bytes[at])) {
        continue;
      }
      boolean quoted = bytes[at] == '"';
      int start = quoted ? ++at : at;
      while (at < bytes.length && (quoted ? bytes[at] != '"' : !Text.isBlank(bytes[at]))) {
        at++;
      }
      if (at > start) {
        words.add(Name.of(Arrays.copyOfRange(bytes, start, at), actual));
      }
    }
    return words;
  }

  /** Returns the library that goes with a model: {@code a.mtl} for {@code a.obj} or its gzip. */
  static String implicit(String modelFileName) {
    String name = modelFileName;
    int gzip = name.length() - GZIP_EXTENSION.length();
    if (name.regionMatches(true, gzip, GZIP_EXTENSION, 0, GZIP_EXTENSION.length())) {
      name = name.substring(0, gzip);
    }
    int dot = name.lastIndexOf('.');
    return (dot < 0 ? name : name.substring(0, dot)) + ".mtl";
  }
}
