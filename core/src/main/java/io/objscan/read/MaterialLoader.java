package io.objscan.read;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.ObjException;
import io.objscan.diagnostic.Printable;
import io.objscan.internal.assemble.MaterialSource;
import io.objscan.internal.assemble.MaterialUses;
import io.objscan.internal.locate.Lookup;
import io.objscan.internal.mtl.LibraryNames;
import io.objscan.internal.mtl.MaterialCollector;
import io.objscan.internal.text.Limits;
import io.objscan.internal.text.Warnings;
import io.objscan.model.FileNames;
import io.objscan.model.Material;
import io.objscan.model.Name;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds and reads the libraries of one model. An instance serves one load. */
final class MaterialLoader implements MaterialSource {
  private final ReadOptions options;
  private final LibraryStore store;
  private final @Nullable String modelFileName;

  /** What came of each normalized name, so that none is looked for twice. */
  private final Map<String, Lookup> lookups = new HashMap<>();

  /** Each name that may be a library's, which the limit on libraries counts. */
  private final Set<Name> candidates = new HashSet<>();

  private final Set<Name> libraries = new LinkedHashSet<>();
  private final List<Diagnostic> failures = new ArrayList<>();

  private MaterialLoader(ReadOptions options, LibraryStore store, @Nullable String modelFileName) {
    this.options = options;
    this.store = options.resolver() == null ? store : new ResolverStore(options.resolver());
    this.modelFileName = modelFileName;
  }

  static MaterialLoader forFile(Path objFile, ReadOptions options) {
    LibraryStore store = new FolderStore(FolderStore.folderOf(objFile), options.root());
    return new MaterialLoader(options, store, String.valueOf(objFile.getFileName()));
  }

  static MaterialLoader forResource(Class<?> anchor, String resourceName, ReadOptions options) {
    int fileName = resourceName.lastIndexOf('/') + 1;
    LibraryStore store = new ResourceStore(anchor, resourceName.substring(0, fileName));
    return new MaterialLoader(options, store, resourceName.substring(fileName));
  }

  /** Returns a loader for input with no folder of its own, for which the root stands in. */
  static MaterialLoader forStream(ReadOptions options) {
    Path root = options.root();
    LibraryStore store = root == null ? new ResolverStore(null) : new FolderStore(root, null);
    return new MaterialLoader(options, store, null);
  }

  private record Mention(Name name, io.objscan.diagnostic.Location location) {}

  @Override
  public List<Name> libraries() {
    return List.copyOf(libraries);
  }

  @Override
  public Map<Name, Material> load(MaterialUses uses, Warnings warnings) throws IOException {
    String source = uses.source();
    List<Mention> lines = new ArrayList<>();
    List<Mention> used = new ArrayList<>();
    for (int i = 0; i < uses.used().size(); i++) {
      used.add(new Mention(uses.used().get(i), uses.usedLocation(i)));
    }
    for (int i = 0; i < uses.libraryLines().size(); i++) {
      lines.add(new Mention(uses.libraryLines().get(i), uses.libraryLocation(i)));
    }
    MaterialCollector collector =
        new MaterialCollector(options.charset(), options.limits(), warnings);
    for (Mention line : lines) {
      readLine(source, line, collector);
    }
    List<Mention> undefined = undefined(used, collector);
    boolean rescued = false;
    if ((!failures.isEmpty() || !undefined.isEmpty()) && readImplicitLibrary(collector)) {
      undefined = undefined(used, collector);
      rescued = undefined.isEmpty();
    }
    for (Diagnostic failure : failures) {
      if (!rescued || failure.code() != Code.LIBRARY_MISSING) {
        warnings.add(failure);
      }
    }
    if (failures.isEmpty() && !undefined.isEmpty()) {
      Mention first = undefined.get(0);
      String message = whyUndefined(first.name(), collector.materials().keySet());
      warnings.add(
          new Diagnostic(
              source, first.location(), Code.MATERIAL_UNDEFINED, message, undefined.size()));
    }
    return collector.materials();
  }

  private void readLine(String source, Mention line, MaterialCollector collector)
      throws IOException {
    for (Name name : split(source, line, line.name(), collector)) {
      Lookup outcome = lookUp(name, collector);
      if (libraries.add(name) && outcome != Lookup.FOUND) {
        String message =
            "the material library " + Printable.quote(name.text()) + " " + outcome.predicate;
        failures.add(new Diagnostic(source, line.location(), outcome.code, message, 1));
      }
    }
  }

  /** Returns the text as one name, unless only some of its pieces lead anywhere. */
  private List<Name> split(String source, Mention line, Name text, MaterialCollector collector)
      throws IOException {
    List<Name> words = LibraryNames.words(text, options.charset());
    List<Name> whole = List.of(words.size() == 1 ? words.get(0) : text);
    Lookup asWhole = lookUp(whole.get(0), collector);
    if (asWhole == Lookup.FOUND || asWhole == Lookup.NO_FOLDER || words.size() < 2) {
      count(source, line, whole);
      return whole;
    }
    List<Name> runs = LibraryNames.runs(text, options.charset());
    List<Name> pieces = new ArrayList<>();
    if (runs.size() > 1) {
      for (Name run : runs) {
        pieces.addAll(split(source, line, run, collector));
      }
    } else {
      count(source, line, words);
      pieces.addAll(words);
    }
    for (Name piece : pieces) {
      Lookup asPiece = lookUp(piece, collector);
      boolean refused = asPiece.code == Code.PATH_OUTSIDE_ROOT && asWhole == Lookup.MISSING;
      if (asPiece == Lookup.FOUND || refused) {
        return pieces;
      }
    }
    return whole;
  }

  private void count(String source, Mention line, List<Name> names) throws ObjException {
    candidates.addAll(names);
    long limit = options.limits().libraries;
    if (candidates.size() > limit) {
      String message = Limits.message("the model", limit, "material libraries", "LIBRARIES");
      throw new ObjException(source, line.location(), Code.LIMIT_EXCEEDED, message);
    }
  }

  /** Returns whether the library named after the model is there, and had not been read. */
  private boolean readImplicitLibrary(MaterialCollector collector) throws IOException {
    if (modelFileName == null) {
      return false;
    }
    Name name = Name.of(LibraryNames.implicit(modelFileName));
    int before = collector.librariesRead();
    collector.expectDuplicates();
    lookUp(name, collector);
    if (collector.librariesRead() == before) {
      return false;
    }
    libraries.add(name);
    return true;
  }

  private Lookup lookUp(Name name, MaterialCollector collector) throws IOException {
    String normalized = FileNames.normalize(name.text());
    Lookup outcome = lookups.get(normalized);
    if (outcome == null) {
      outcome = store.read(normalized, collector);
      lookups.put(normalized, outcome);
    }
    return outcome;
  }

  private static String whyUndefined(Name name, Set<Name> defined) {
    String message = "no library defines the material " + Printable.quote(name.text());
    String looks = looks(name);
    for (Name other : defined) {
      if (looks(other).equalsIgnoreCase(looks)) {
        return message
            + "; "
            + Printable.quote(other.text())
            + " differs from it in letter case, encoding or Unicode form";
      }
    }
    return message;
  }

  /** Returns the text in one Unicode form. ASCII, a byte a character, spares loading the tables. */
  private static String looks(Name name) {
    String text = name.text();
    boolean ascii = text.getBytes(StandardCharsets.UTF_8).length == text.length();
    return ascii ? text : Normalizer.normalize(text, Normalizer.Form.NFKC);
  }

  private static List<Mention> undefined(List<Mention> used, MaterialCollector collector) {
    List<Mention> undefined = new ArrayList<>();
    for (Mention mention : used) {
      if (!collector.materials().containsKey(mention.name())) {
        undefined.add(mention);
      }
    }
    return undefined;
  }
}
