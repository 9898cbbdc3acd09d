package io.objscan.cli;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Works out where each model of a folder or zip goes, and in what order. No two go to one file,
 * none goes through a link out of the folder, and none replaces a model that is yet to be read.
 */
final class FolderPlan {
  private final Path outFolder;
  private final Path realOutFolder;
  private final Format format;
  private final List<Conversion> conversions = new ArrayList<>();

  // Both by real path.
  private final Map<Path, Conversion> byInput = new HashMap<>();
  private final Map<Path, Conversion> byOutput = new HashMap<>();

  private FolderPlan(Path outFolder, Format format) {
    this.outFolder = outFolder;
    this.format = format;
    realOutFolder = real(outFolder);
  }

  static List<Conversion> of(List<Input> inputs, Path outFolder, Format format) {
    FolderPlan plan = new FolderPlan(outFolder, format);
    for (Input input : inputs) {
      plan.add(input);
    }
    plan.byOutput.forEach(plan::noteReplacedInput);
    return plan.replacedFirst();
  }

  private void add(Input input) {
    Conversion conversion;
    try {
      Path output = mirror(input);
      Path realOutput = real(output);
      conversion = new Conversion(input, output);
      if (!realOutput.startsWith(realOutFolder)) {
        throw new IOException(output + " leads through a link that leaves the output folder");
      } else if (byOutput.putIfAbsent(realOutput, conversion) != null) {
        throw new IOException("another model of this name goes to " + output);
      }
    } catch (IOException e) {
      conversion = Conversion.refused(input, e);
    }
    conversions.add(conversion);
    if (input.path() != null) {
      byInput.putIfAbsent(real(input.path()), conversion);
    }
  }

  /** Returns the place under the output folder that the model has in its folder or zip. */
  private Path mirror(Input input) throws IOException {
    Path file = input.file();
    try {
      Path place =
          input.entry() == null
              ? outFolder.resolve(Objects.requireNonNull(input.folder()).relativize(file))
              : outFolder.resolve(input.entry());
      return place.resolveSibling(format.rename(place.getFileName().toString()));
    } catch (InvalidPathException e) {
      throw new IOException("the name is not valid here, or not in this system's locale", e);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private void noteReplacedInput(Path output, Conversion writer) {
    Conversion reader = byInput.get(output);
    if (reader != null && reader != writer) {
      writer.replaced = reader;
      reader.inputIsReplaced = true;
    }
  }

  private List<Conversion> replacedFirst() {
    List<Conversion> ordered = new ArrayList<>();
    Set<Conversion> placed = new HashSet<>();
    for (Conversion conversion : conversions) {
      Deque<Conversion> chain = new ArrayDeque<>();
      for (Conversion next = conversion; next != null && placed.add(next); next = next.replaced) {
        chain.push(next);
      }
      ordered.addAll(chain);
    }
    return ordered;
  }

  /** Returns the path with links resolved, as far as it exists. */
  private static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    try {
      return absolute.toRealPath();
    } catch (IOException absent) {
      Path parent = absolute.getParent();
      return parent == null ? absolute : real(parent).resolve(absolute.getFileName()).normalize();
    }
  }
}
