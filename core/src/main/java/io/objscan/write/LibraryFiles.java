package io.objscan.write;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import io.objscan.model.FileNames;
import io.objscan.model.Material;
import io.objscan.model.MaterialLibrary;
import io.objscan.model.Name;
import io.objscan.read.MtlReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the files for a model's materials. Any other model may use a library that exists, so one
 * that the caller did not name keeps its materials: it is shared if they are the same, and else
 * passed over.
 */
final class LibraryFiles {
  /** What is done with the file that a name leads to. */
  private enum Use {
    CREATE,
    SHARE,
    REPLACE,
    PASS_OVER
  }

  private final Path modelFile;
  private final @Nullable String chosen;
  private final String name;
  private final Path firstChoice;
  private final boolean overwrite;
  private int attempts;

  /**
   * Checks the library's name.
   *
   * @param chosen the name that the caller gave, or null
   */
  LibraryFiles(Path modelFile, @Nullable String chosen, boolean overwrite)
      throws UnwritableException {
    this.modelFile = modelFile;
    this.chosen = chosen;
    this.overwrite = overwrite;
    name = chosen == null ? defaultName(modelFile) : chosen;
    firstChoice = fileOf(name);
  }

  /** Returns the file that is tried first. All others lie beside it. */
  Path firstChoice() {
    return firstChoice;
  }

  /** Adds the defined materials to the output, and returns the names of their libraries. */
  List<Name> addTo(OutputFiles output, List<Material> materials) throws IOException {
    List<Name> names = new ArrayList<>();
    for (List<Material> library : MaterialLines.splitByLook(materials)) {
      names.add(Name.of(add(output, library)));
    }
    return names;
  }

  private String add(OutputFiles output, List<Material> library) throws IOException {
    byte[] text = MaterialLines.format(library);
    while (true) {
      String candidate = FreeNames.numbered(name, ++attempts);
      Path file = fileOf(candidate);
      boolean named = candidate.equals(chosen);
      if (named ? output.holds(file) : output.rulesOut(file)) {
        continue;
      }
      Use use = named ? Use.REPLACE : useOf(file, library, text);
      if (use == Use.SHARE) {
        output.share(file);
        return candidate;
      } else if (use != Use.PASS_OVER) {
        PendingFile pending = output.open(file, overwrite && use == Use.REPLACE);
        pending.stream().write(text);
        pending.finish();
        return candidate;
      }
    }
  }

  private Use useOf(Path file, List<Material> library, byte[] text) {
    if (!Files.exists(file, NOFOLLOW_LINKS)) {
      return Use.CREATE;
    } else if (Files.isSymbolicLink(file) || !Files.isRegularFile(file)) {
      return Use.PASS_OVER;
    }
    try (InputStream in = Files.newInputStream(file)) {
      MaterialLibrary old = MtlReader.builder().build().read(in);
      if (old.materials().isEmpty()) {
        return attempts == 1 ? Use.REPLACE : Use.PASS_OVER;
      } else if (old.warnings().stream().anyMatch(Losses::isLeftOut)) {
        return Use.PASS_OVER;
      } else if (Arrays.equals(MaterialLines.format(old.materials()), text)) {
        return Use.SHARE;
      }
      return overwrite && holdsNothingElse(old.materials(), library) ? Use.REPLACE : Use.PASS_OVER;
    } catch (IOException contentUnknown) {
      return Use.PASS_OVER;
    }
  }

  /** Returns whether the new library only adds comments or respells the old one. */
  private static boolean holdsNothingElse(List<Material> old, List<Material> library) {
    Material first = old.get(0);
    return old.equals(library)
        && first.header().isEmpty()
        && MaterialLines.keepsLook(first, library.get(0).header());
  }

  /** Returns the model's own name with ".mtl", less what an {@code mtllib} line could not hold. */
  private static String defaultName(Path file) {
    String stem = String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.obj)?(\\.gz)?$", "");
    return stem.replaceAll("^ |[\\p{Cntrl}#\"\\\\:]", "_") + ".mtl";
  }

  private Path fileOf(String library) throws UnwritableException {
    NameRules.requireNotEmpty("library name", Name.of(library));
    String relative = FileNames.normalize(library);
    String fault;
    if (FileNames.isAbsolute(relative) || ("/" + relative + "/").contains("/../")) {
      fault = "a reader opens only libraries inside the model's folder";
    } else if (library.startsWith("\"")) {
      fault = "a reader takes quotes off";
    } else if (relative.equalsIgnoreCase(String.valueOf(modelFile.getFileName()))) {
      fault = "it is the model's own file";
    } else {
      try {
        return modelFile.resolveSibling(relative);
      } catch (InvalidPathException e) {
        fault = "it is no valid path here";
      }
    }
    throw NameRules.refusal("library", Name.of(library), fault);
  }
}
