package io.objscan.internal.locate;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import org.jspecify.annotations.Nullable;

/** Files that are opened by a name from their top: a zip, a class path or a resolver. */
public interface Assets {
  /** Returns a file's bytes, or null if there is none of that name. */
  @Nullable InputStream open(String name) throws IOException;

  /** Returns the names in a folder, those of folders with a slash after them; null if it cannot. */
  @Nullable List<String> list(String folder) throws IOException;

  /** Returns what is equal for assets that are the same files, in this load or another. */
  Object origin();

  /** Returns whether a file is known to be there without opening it. */
  default boolean knows(String name) {
    return false;
  }

  /** Returns what {@link #list} does, given the names of all files. */
  static List<String> listOf(NavigableSet<String> files, String folder) {
    String prefix = folder.isEmpty() ? "" : folder + "/";
    List<String> names = new ArrayList<>();
    for (String file = files.higher(prefix); file != null && file.startsWith(prefix); ) {
      int slash = file.indexOf('/', prefix.length());
      names.add(file.substring(prefix.length(), slash < 0 ? file.length() : slash + 1));
      // Every name in a folder sorts before its name with the next character in the slash's place.
      file =
          slash < 0
              ? files.higher(file)
              : files.ceiling(file.substring(0, slash) + (char) ('/' + 1));
    }
    return names;
  }
}
