package io.objscan.internal.mtl;

import io.objscan.internal.text.Text;
import io.objscan.model.Name;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The file names that an {@code mtllib} line, or a model's own name, can stand for. */
final class LibraryNames {
  private static final String GZIP_EXTENSION = ".gz";
  private static final String MTL_EXTENSION = ".mtl";

  private LibraryNames() {}

  /** Returns the words of a line. Quotes make one word of what they enclose, and are dropped. */
  static List<Name> words(Name line, Charset charset) {
    byte[] bytes = line.bytes();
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
        words.add(Name.of(Arrays.copyOfRange(bytes, start, at), charset));
      }
    }
    return words;
  }

  /** Cuts a line after each word that ends in {@code .mtl}, for several names that hold blanks. */
  static List<Name> runs(Name line, Charset charset) {
    byte[] bytes = line.bytes();
    List<Name> runs = new ArrayList<>();
    boolean quoted = false;
    int start = 0;
    for (int at = 0; at < bytes.length; at++) {
      quoted ^= bytes[at] == '"';
      if (quoted || !Text.isBlank(bytes[at])) {
        continue;
      }
      if (at == start) {
        start++;
      } else if (Text.matches(
          bytes, Math.max(start, at - MTL_EXTENSION.length()), at, MTL_EXTENSION)) {
        runs.add(Name.of(Arrays.copyOfRange(bytes, start, at), charset));
        start = at + 1;
      }
    }
    runs.add(Name.of(Arrays.copyOfRange(bytes, start, bytes.length), charset));
    return runs;
  }

  /** Returns the library that goes with a model: {@code a.mtl} for {@code a.obj} or its gzip. */
  static String implicit(String modelFileName) {
    String name = modelFileName;
    int gzip = name.length() - GZIP_EXTENSION.length();
    if (name.regionMatches(true, gzip, GZIP_EXTENSION, 0, GZIP_EXTENSION.length())) {
      name = name.substring(0, gzip);
    }
    int dot = name.lastIndexOf('.');
    return (dot < 0 ? name : name.substring(0, dot)) + MTL_EXTENSION;
  }
}
