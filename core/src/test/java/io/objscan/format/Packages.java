package io.objscan.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import io.objscan.model.FileNames;
import io.objscan.model.ObjModel;
import io.objscan.model.TextureMap;
import io.objscan.read.MaterialResolver;
import io.objscan.read.ObjReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** The same files in each kind of source that can list them, with their top as the root. */
enum Packages {
  FOLDER,
  WINDOWS,
  MAC,
  ZIP_FILE,
  ZIP_BYTES,
  ZIP_STREAM,
  CLASS_FOLDER,
  JAR,
  ASSETS;

  /** Reads the model among files that are given as text by name. */
  ObjModel read(Path temp, Map<String, String> files, String model) throws IOException {
    ObjReader reader = ObjReader.builder().resourceRoot("").build();
    Path fresh = Files.createTempDirectory(temp, "package");
    return switch (this) {
      case FOLDER -> readFolder(fresh, files, model);
      case WINDOWS ->
          readFolder(Jimfs.newFileSystem(Configuration.windows()).getPath("C:\\top"), files, model);
      case MAC ->
          readFolder(Jimfs.newFileSystem(Configuration.osX()).getPath("/top"), files, model);
      case ZIP_FILE -> reader.read(Files.write(fresh.resolve("a.bin"), zip(files)));
      case ZIP_BYTES -> reader.read(zip(files));
      case ZIP_STREAM -> reader.read(new ByteArrayInputStream(zip(files)));
      case CLASS_FOLDER -> reader.readResource(loaderOf(write(fresh, files)), model);
      case JAR ->
          reader.readResource(loaderOf(Files.write(fresh.resolve("a.jar"), zip(files))), model);
      case ASSETS -> reader.read(listing(files), model);
    };
  }

  static byte[] zip(Map<String, String> files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  /** Returns a resolver like Android's assets, which throws for a name that is absent. */
  static MaterialResolver throwing(Map<String, String> files) {
    return name -> {
      String text = files.get(name);
      if (text == null) {
        throw new FileNotFoundException(name);
      }
      return new ByteArrayInputStream(text.getBytes(UTF_8));
    };
  }

  static String textOf(TextureMap map) throws IOException {
    try (InputStream image = map.open()) {
      return new String(image.readAllBytes(), UTF_8);
    }
  }

  static URLClassLoader loaderOf(Path path) throws IOException {
    return new URLClassLoader(new URL[] {path.toUri().toURL()}, null);
  }

  static Path write(Path top, Map<String, String> files) throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      Path path = top.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.writeString(path, file.getValue());
    }
    return top;
  }

  private static ObjModel readFolder(Path top, Map<String, String> files, String model)
      throws IOException {
    return ObjReader.builder().root(write(top, files)).build().read(top.resolve(model));
  }

  private static MaterialResolver listing(Map<String, String> files) {
    return new MaterialResolver() {
      @Override
      public @Nullable InputStream open(String name) throws IOException {
        return throwing(files).open(clean(name));
      }

      @Override
      public List<String> list(String folder) {
        String prefix = clean(folder).isEmpty() ? "" : folder + "/";
        return files.keySet().stream()
            .filter(name -> name.startsWith(prefix))
            .map(name -> name.substring(prefix.length()).replaceFirst("/.*", "/"))
            .distinct()
            .toList();
      }

      private String clean(String name) {
        if (("/" + name + "/").contains("/../")
            || name.contains(":/")
            || FileNames.isAbsolute(name)) {
          throw new AssertionError("asked for " + name);
        }
        return name;
      }
    };
  }
}
