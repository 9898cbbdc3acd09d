package io.objscan.write;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import io.objscan.internal.parallel.Workers;
import io.objscan.model.FileNames;
import io.objscan.model.Name;
import io.objscan.model.TextureMap;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Copies a model's images beside its library. No file is replaced, since another model may use it:
 * one with the same bytes is shared, and otherwise the copy takes a free name.
 */
final class TextureCopies implements TextureNames.Renamer {
  private static final int BUFFER_BYTES = 64 * 1024;

  /** All up to the last "../", or the separators at the start. */
  private static final Pattern WAY_OUT = Pattern.compile("(?s)^(.*/)?\\.\\./|^/+");

  private final OutputFiles output;
  private final Path modelFolder;
  private final Path libraryFile;
  private final Path libraryFolder;
  private final byte[] buffer = new byte[BUFFER_BYTES];

  /** The name of each image's copy, by its path or else by the name that it was found under. */
  private final Map<Object, String> copies = new HashMap<>();

  /** The last attempt at each name, which is in lower case since some systems see no other. */
  private final Map<String, Integer> attempts = new HashMap<>();

  TextureCopies(OutputFiles output, Path modelFile, Path libraryFile) throws IOException {
    this.output = output;
    this.libraryFile = libraryFile;
    modelFolder = TextureNames.realFolder(modelFile);
    libraryFolder = TextureNames.realFolder(libraryFile);
  }

  @Override
  public Name rename(TextureMap texture) throws IOException {
    Path path = texture.path().orElse(null);
    if (!texture.isFound()) {
      return texture.rawName();
    } else if (path != null && path.startsWith(modelFolder)) {
      return TextureNames.rebase(texture, libraryFolder);
    }
    String foundName = texture.foundName().orElse(texture.name());
    Object image = path == null ? foundName : path;
    String name = copies.get(image);
    if (name == null) {
      name = copy(texture, wantedName(foundName));
      copies.put(image, name);
    }
    return TextureNames.sameOr(texture, name);
  }

  /** Keeps the image's subfolders, unless one of them is a link or a file here. */
  private String wantedName(String foundName) throws UnwritableException {
    // A colon would name a drive or a hidden stream on Windows.
    String name = FileNames.normalize(foundName.replace(':', '_'));
    name = WAY_OUT.matcher(name).replaceFirst("");
    for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
      Path folder = fileOf(name.substring(0, slash));
      boolean taken = Files.exists(folder, NOFOLLOW_LINKS);
      if (taken ? !Files.isDirectory(folder, NOFOLLOW_LINKS) : output.holds(folder)) {
        return name.substring(name.lastIndexOf('/') + 1);
      }
    }
    return name;
  }

  private String copy(TextureMap texture, String wanted) throws IOException {
    while (true) {
      int attempt = attempts.merge(wanted.toLowerCase(Locale.ROOT), 1, Integer::sum);
      String name = FreeNames.numbered(wanted, attempt);
      Path file = fileOf(name);
      if (output.rulesOut(file)) {
        continue;
      }
      if (!Files.exists(file, NOFOLLOW_LINKS)) {
        output.makeFolderOf(file);
        PendingFile copy = output.open(file, /* overwrite= */ false);
        transfer(texture.open(), copy.stream());
        copy.finish();
        return name;
      } else if (!Files.isSymbolicLink(file) && hasSameBytes(texture, file)) {
        output.share(file);
        return name;
      }
    }
  }

  private boolean hasSameBytes(TextureMap texture, Path file) throws IOException {
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      return false;
    }
    try (DataInputStream image = new DataInputStream(texture.open());
        InputStream other = Files.newInputStream(file)) {
      byte[] expected = new byte[BUFFER_BYTES];
      for (int count = other.read(buffer); count >= 0; count = other.read(buffer)) {
        image.readFully(expected, 0, count);
        if (!ByteBuffer.wrap(expected, 0, count).equals(ByteBuffer.wrap(buffer, 0, count))) {
          return false;
        }
      }
      return image.read() < 0;
    } catch (EOFException imageIsShorter) {
      return false;
    }
  }

  private void transfer(InputStream image, OutputStream out) throws IOException {
    try (image) {
      for (int count = image.read(buffer); count >= 0; count = image.read(buffer)) {
        Workers.checkInterruptedIo();
        out.write(buffer, 0, count);
      }
    }
  }

  private Path fileOf(String name) throws UnwritableException {
    try {
      return libraryFile.resolveSibling(name);
    } catch (InvalidPathException e) {
      throw NameRules.refusal("texture", Name.of(name), "it is no valid path here");
    }
  }
}
