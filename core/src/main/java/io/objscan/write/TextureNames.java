package io.objscan.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.objscan.model.Name;
import io.objscan.model.TextureMap;
import io.objscan.model.TextureOption;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Pattern;

/** File names in a material library, which share their line with options. */
final class TextureNames {
  private static final String UP = "../";
  private static final Pattern BLANKS = Pattern.compile("[ \t]+");

  /** A start or end that would be stripped, or taken for a comment or an unknown option. */
  private static final Pattern FRAGILE_EDGE =
      Pattern.compile("^[ \t\"]|[ \t]\\z|^#([ \t]|\\z)|[ \t]#\\z|^-[^ \t]*[ \t]");

  private TextureNames() {}

  /** Checks a file name and returns its bytes, quoted only if need be: few readers know quotes. */
  static byte[] encode(Name file) throws UnwritableException {
    NameRules.requireOneLine("file name", file);
    // ISO 8859-1 makes a character of each byte, whatever the name's own charset.
    String bytes = new String(file.bytes(), ISO_8859_1);
    boolean quoteClosed = false;
    boolean holdsOption = false;
    for (String word : BLANKS.split(bytes, -1)) {
      if (isOption(word)) {
        if (quoteClosed) {
          throw NameRules.refusal(
              "file name", file, "after a quote, part of it reads as an option");
        }
        holdsOption = true;
      }
      quoteClosed |= word.endsWith("\"");
    }
    boolean quoted = holdsOption || FRAGILE_EDGE.matcher(bytes).find();
    byte[] encoded = (quoted ? '"' + bytes + '"' : bytes).getBytes(ISO_8859_1);
    NameRules.requireNoComment("file name", file, encoded);
    return encoded;
  }

  private static boolean isOption(String word) {
    return Arrays.stream(TextureOption.values()).anyMatch(o -> o.keyword().equalsIgnoreCase(word));
  }

  /** Returns the name that leads from a folder, given as a real path, to the texture's file. */
  static Name rebase(TextureMap texture, Path base) throws IOException {
    Path found = texture.path().orElse(null);
    Path oldBase = texture.folder().orElse(null);
    if (found != null && found.getFileSystem().equals(base.getFileSystem())) {
      String name = way(base, realFolder(found)) + found.getFileName();
      // A name that already leads there keeps its bytes, which may not be UTF-8.
      return name.equals(texture.name()) ? texture.rawName() : Name.of(name);
    }
    if (oldBase == null || oldBase.equals(base) || texture.isAbsolute()) {
      return texture.rawName();
    }
    boolean reachable = oldBase.getFileSystem().equals(base.getFileSystem());
    return reachable ? rebaseUnseen(texture, oldBase, base) : texture.rawName();
  }

  /** Rebases the name of an image that is missing or outside the root, without looking for it. */
  private static Name rebaseUnseen(TextureMap texture, Path oldBase, Path base) {
    if (!Name.of(texture.name()).equals(texture.rawName())) {
      // Not UTF-8, so its bytes must stay as they are.
      ByteArrayOutputStream name = new ByteArrayOutputStream();
      name.writeBytes(way(base, oldBase).getBytes(UTF_8));
      name.writeBytes(texture.rawName().bytes());
      return Name.of(name.toByteArray(), UTF_8);
    }
    String rest = texture.normalizedName();
    Path start = oldBase;
    while (rest.startsWith(UP) && start.getParent() != null) {
      rest = rest.substring(UP.length());
      start = start.getParent();
    }
    return Name.of(way(base, start) + rest);
  }

  /** Returns a file's folder with links resolved, since ".." climbs from where a link leads. */
  static Path realFolder(Path file) throws IOException {
    Path folder = file.toAbsolutePath().resolveSibling("");
    return Files.isDirectory(folder) ? folder.toRealPath() : folder;
  }

  /** Returns what to put before a name in one folder to reach it from another. */
  private static String way(Path from, Path to) {
    // On Windows no relative path leads to another drive.
    Path way = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
    String steps = way.toString().replace(to.getFileSystem().getSeparator(), "/");
    return steps.isEmpty() || steps.endsWith("/") ? steps : steps + "/";
  }
}
