package io.objscan.javafx;

import io.objscan.read.MaterialResolver;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * A model at a URL, and the files round it: those of its jar, module or class path entry, or its
 * folder.
 */
final class UrlFolder implements MaterialResolver {
  private final URL model;
  private final String modelPath;

  /** The steps from the model's folder up to the root, such as {@code ../../}. */
  private final String toRoot;

  UrlFolder(URL model) {
    this.model = model;
    String path = model.getPath().substring(rootLength(model));
    modelPath = decode(path);
    toRoot = "../".repeat(path.length() - path.replace("/", "").length());
  }

  String modelPath() {
    return modelPath;
  }

  @Override
  @SuppressWarnings("deprecation") // A URI resolves nothing in a jar, and drops the URL's handler.
  public @Nullable InputStream open(String name) throws IOException {
    if (name.equals(modelPath)) {
      return model.openStream();
    }
    try {
      return new URL(model, toRoot + encode(name)).openStream();
    } catch (IOException e) {
      return null; // Servers refuse a name that they lack in many ways.
    }
  }

  /** Makes a resource load alike from a jar and from the folder that an IDE compiles into. */
  private static int rootLength(URL model) {
    String path = model.getPath();
    if (model.getProtocol().equals("jar")) {
      return path.lastIndexOf("!/") + "!/".length();
    } else if (model.getProtocol().equals("jrt")) {
      return path.indexOf('/', 1) + 1; // A linked image has a folder for each module.
    }
    for (int start = path.indexOf('/') + 1; start > 0; start = path.indexOf('/', start) + 1) {
      URL resource = ObjImporter.class.getClassLoader().getResource(decode(path.substring(start)));
      if (resource != null && resource.toString().equals(model.toString())) {
        return start;
      }
    }
    return path.lastIndexOf('/') + 1;
  }

  // The JDK's codecs are for forms, in which a plus sign is a blank.
  private static String decode(String path) {
    return URLDecoder.decode(path.replace("+", "%2B"), StandardCharsets.UTF_8);
  }

  private static String encode(String path) {
    return URLEncoder.encode(path, StandardCharsets.UTF_8).replace("+", "%20").replace("%2F", "/");
  }
}
