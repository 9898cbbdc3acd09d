package io.objscan.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.TextureMap;
import io.objscan.model.TextureOption;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** File names in a material library, which share their line with options. */
final class TextureNames {
  private static final String UP = "../";
  private static final Pattern BLANKS = Pattern.compile("[ \t]+");

  /** A start or end that would be stripped, or taken for a comment or an unknown option. */
  private static final Pattern FRAGILE_EDGE =
      Pattern.compile("^[ \t\"]|[ \t]\\z|^#([ \t]|\\z)|[ \t]#\\z|^-[^ \t]*[ \t]");

  /** Gives a texture the name by which a new library finds its image. */
  interface Renamer {
    Name rename(TextureMap texture) throws IOException;
  }

  private TextureNames() {}

  /** Returns the materials with their textures renamed. */
  static List<Material> rename(List<Material> materials, Renamer renamer) throws IOException {
    List<Material> renamed = new ArrayList<>(materials.size());
    for (Material material : materials) {
      List<TextureMap> textures = new ArrayList<>();
      for (TextureMap texture : material.textures()) {
        textures.add(texture.toBuilder().name(renamer.rename(texture)).build());
      }
      renamed.add(textures.isEmpty() ? material : material.toBuilder().textures(textures).build());
    }
    return renamed;
  }

  /** Returns the materials with each texture named from the folder of a new library. */
  static List<Material> rebase(List<Material> materials, Path library) throws IOException {
    Path folder = realFolder(library);
    return rename(materials, texture -> rebase(texture, folder));
  }

  /** Returns a new name, or the texture's own bytes, which may not be UTF-8, if they say it. */
  static Name sameOr(TextureMap texture, String name) {
    return name.equals(texture.name()) ? texture.rawName() : Name.of(name);
  }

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
      return sameOr(texture, way(base, realFolder(found)) + found.getFileName());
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
      byte[] way = way(base, oldBase).getBytes(UTF_8);
      byte[] name = texture.rawName().bytes();
      return Name.of(
          ByteBuffer.allocate(way.length + name.length).put(way).put(name).array(), UTF_8);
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
