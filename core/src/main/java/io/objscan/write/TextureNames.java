package io.objscan.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.objscan.model.Name;
import io.objscan.model.TextureMap;
import io.objscan.model.TextureOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** File names in a material library, which share their line with options. */
final class TextureNames {
  private static final Pattern BLANKS = Pattern.compile("[ \t]+");

  /** A start or end that would be stripped, or taken for a comment or an unknown option. */
  private static final Pattern FRAGILE_EDGE =
      Pattern.compile("^[ \t\"]|[ \t]\\z|^#([ \t]|\\z)|[ \t]#\\z|^-[^ \t]*[ \t]");

  private TextureNames() {}

  /** Checks a file name and returns its bytes, quoted only if need be: few readers know quotes. */
  static byte[] encode(Name file) throws UnwritableException {
    Names.requireOneLine("file name", file);
    // ISO 8859-1 makes a character of each byte, whatever the name's own charset.
    String bytes = new String(file.bytes(), ISO_8859_1);
    boolean quoteClosed = false;
    boolean holdsOption = false;
    for (String word : BLANKS.split(bytes, -1)) {
      if (isOption(word)) {
        if (quoteClosed) {
          throw Names.refusal("file name", file, "after a quote, part of it reads as an option");
        }
        holdsOption = true;
      }
      quoteClosed |= word.endsWith("\"");
    }
    boolean quoted = holdsOption || FRAGILE_EDGE.matcher(bytes).find();
    byte[] encoded = (quoted ? '"' + bytes + '"' : bytes).getBytes(ISO_8859_1);
    Names.requireNoComment("file name", file, encoded);
    return encoded;
  }

  private static boolean isOption(String word) {
    return Arrays.stream(TextureOption.values()).anyMatch(o -> o.keyword().equalsIgnoreCase(word));
  }

  /** Returns the name that leads from a folder, given as a real path, to the texture's file. */
  static Name rebase(TextureMap texture, Path folder) throws IOException {
    Path file = texture.path().orElse(null);
    if (file == null || !file.getFileSystem().equals(folder.getFileSystem())) {
      return texture.rawName();
    }
    file = realFolder(file).resolve(file.getFileName());
    // On Windows no relative path leads to another drive.
    boolean sameRoot = Objects.equals(folder.getRoot(), file.getRoot());
    String name = sameRoot ? withSlashes(folder.relativize(file)) : file.toString();
    // A name that already leads there keeps its bytes, which may not be UTF-8.
    return name.equals(texture.name()) ? texture.rawName() : Name.of(name);
  }

  /** Returns a file's folder with links resolved, since ".." climbs from where a link leads. */
  static Path realFolder(Path file) throws IOException {
    Path folder = file.toAbsolutePath().resolveSibling("");
    return Files.isDirectory(folder) ? folder.toRealPath() : folder;
  }

  private static String withSlashes(Path relative) {
    StringJoiner name = new StringJoiner("/");
    relative.forEach(step -> name.add(step.toString()));
    return name.toString();
  }
}
