package io.objscan.read;

import io.objscan.internal.locate.FileFinder;
import io.objscan.internal.locate.Lookup;
import io.objscan.internal.mtl.MaterialCollector;
import io.objscan.model.FileNames;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** Libraries on the class path, beside or below the model. Names must match in letter case. */
final class ResourceStore implements LibraryStore {
  private final Class<?> anchor;
  private final String folder;
  private final Set<String> resourcesRead = new HashSet<>();

  /** The folder is empty or ends in a slash. */
  ResourceStore(Class<?> anchor, String folder) {
    this.anchor = anchor;
    this.folder = folder;
  }

  @Override
  public Lookup read(String name, MaterialCollector collector) throws IOException {
    if (FileNames.isAbsolute(name)) {
      Lookup beside = readRelative(FileFinder.lastStep(name), collector);
      return beside == Lookup.FOUND ? beside : Lookup.OUTSIDE_PACKAGE;
    }
    return readRelative(name, collector);
  }

  private Lookup readRelative(String name, MaterialCollector collector) throws IOException {
    Deque<String> steps = new ArrayDeque<>();
    for (String step : name.split("/", -1)) {
      if (!step.equals("..")) {
        steps.addLast(step);
      } else if (steps.pollLast() == null) {
        return Lookup.OUTSIDE_PACKAGE;
      }
    }
    String resource = folder + String.join("/", steps);
    if (resource.equals(folder)) {
      return Lookup.NOT_A_FILE;
    }
    if (!resourcesRead.contains(resource)) {
      InputStream stream = anchor.getResourceAsStream(resource);
      if (stream == null) {
        return Lookup.MISSING;
      }
      resourcesRead.add(resource);
      collector.readAndClose(resource, stream);
    }
    return Lookup.FOUND;
  }
}
