package io.objscan.internal.locate;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;

/**
 * The resources of a class or a class loader. Those in the model's own folder or jar are listed.
 */
public final class ClassPath implements Assets {
  /** A class finds what its loader does not: the resources in the open packages of its module. */
  private final @Nullable Class<?> owner;

  private final @Nullable ClassLoader loader;
  private final String model;
  private final Map<String, SoftReference<Object>> kept;
  private @Nullable Jar jar;

  private record Jar(NavigableSet<String> files) {}

  /** Takes a class or else a loader, and the model's name from the top of the class path. */
  public ClassPath(
      @Nullable Class<?> owner,
      @Nullable ClassLoader loader,
      String model,
      Map<String, SoftReference<Object>> kept) {
    this.kept = kept;
    this.owner = owner;
    this.loader = loader;
    this.model = model;
  }

  @Override
  public @Nullable InputStream open(String name) {
    // A loader opens a folder too, as a list of its names.
    List<String> content = FolderIndex.hasFileExtension(name) ? null : list(name);
    if (content != null && !content.isEmpty()) {
      return null;
    }
    return owner != null
        ? owner.getResourceAsStream("/" + name)
        : Objects.requireNonNull(loader).getResourceAsStream(name);
  }

  @Override
  public @Nullable List<String> list(String folder) {
    URL url = modelUrl();
    try {
      if (url != null && url.getProtocol().equals("file")) {
        return listFolder(new File(url.toURI()), folder);
      } else if (jar == null && url != null && url.getProtocol().equals("jar")) {
        jar = jarAt(url);
      }
      return jar == null ? null : Assets.listOf(jar.files, folder);
    } catch (IOException | URISyntaxException | IllegalArgumentException e) {
      return null;
    }
  }

  /** One loader may have the same folder in several jars, of which the model's is listed. */
  @Override
  public Object origin() {
    return Arrays.asList(owner, loader, FileTree.folderOf(String.valueOf(modelUrl())));
  }

  private @Nullable URL modelUrl() {
    return owner != null
        ? owner.getResource("/" + model)
        : Objects.requireNonNull(loader).getResource(model);
  }

  private @Nullable List<String> listFolder(File modelFile, String folder) {
    File top = modelFile.getParentFile();
    for (int at = model.indexOf('/'); at >= 0; at = model.indexOf('/', at + 1)) {
      top = top.getParentFile();
    }
    File[] files = new File(top, folder).listFiles();
    if (files == null) {
      return null;
    }
    List<String> names = new ArrayList<>();
    for (File file : files) {
      String name = file.getName();
      names.add(!FolderIndex.hasFileExtension(name) && file.isDirectory() ? name + "/" : name);
    }
    return names;
  }

  private @Nullable Jar jarAt(URL url) throws IOException {
    if (!(url.openConnection() instanceof JarURLConnection connection)
        || !connection.getEntryName().endsWith(model)) {
      return null;
    }
    // The top of the class path may be a folder in the jar.
    String entry = connection.getEntryName();
    String top = entry.substring(0, entry.length() - model.length());
    // A loader never sees a jar change.
    String key = "jar " + connection.getJarFileURL() + "!/" + top;
    Object origin = Arrays.asList(owner, loader);
    if (KeptListings.get(kept, key, origin) instanceof Jar earlier) {
      return earlier;
    }
    NavigableSet<String> files = new TreeSet<>();
    connection.setUseCaches(false); // or closing the jar would close it for others
    try (JarFile opened = connection.getJarFile()) {
      for (JarEntry file : Collections.list(opened.entries())) {
        String name = file.getName();
        if (name.startsWith(top) && !file.isDirectory() && !name.endsWith(".class")) {
          files.add(name.substring(top.length()));
        }
      }
    }
    Jar listed = new Jar(files);
    KeptListings.put(kept, key, origin, listed);
    return listed;
  }
}
