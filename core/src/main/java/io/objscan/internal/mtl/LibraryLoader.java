package io.objscan.internal.mtl;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.ObjException;
import io.objscan.diagnostic.Printable;
import io.objscan.internal.assemble.MaterialUses;
import io.objscan.internal.locate.FileSearch;
import io.objscan.internal.locate.FileTree.Entry;
import io.objscan.internal.locate.Lookup;
import io.objscan.internal.source.Source;
import io.objscan.internal.text.Limits;
import io.objscan.internal.text.Warnings;
import io.objscan.model.FileNames;
import io.objscan.model.Material;
import io.objscan.model.Name;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds and reads the libraries of one model. An instance serves one load. */
public final class LibraryLoader {
  private static final String NO_FOLDER =
      " was not found, as the input has no folder; set the root or resolver option";

  private final MaterialUses uses;
  private final Limits limits;
  private final Warnings warnings;
  private final @Nullable FileSearch search;
  private final MtlParser parser;

  /** The target of each library that was read. */
  private final Set<String> filesRead = new HashSet<>();

  /** Each name that may be a library's, which the limit on libraries counts. */
  private final Set<Name> candidates = new HashSet<>();

  private final Set<Name> libraries = new LinkedHashSet<>();

  /** The libraries that were not read, each with the index of its {@code mtllib} line. */
  private final Map<Name, Integer> failures = new LinkedHashMap<>();

  /** What came of each name that was looked for in full. */
  private final Map<Name, Entry> entries = new HashMap<>();

  /** Creates a loader; the search is null for input that has no folder. */
  public LibraryLoader(
      MaterialUses uses,
      Charset charset,
      Limits limits,
      Warnings warnings,
      @Nullable FileSearch search) {
    this.uses = uses;
    this.limits = limits;
    this.warnings = warnings;
    this.search = search;
    parser = new MtlParser(charset, limits, warnings, search, uses.textBytes());
  }

  /** Returns the defined materials in library order, given the model's file name if it has one. */
  public Map<Name, Material> load(@Nullable String modelFileName) throws IOException {
    byte[] inline = uses.inlineLibrary();
    if (inline.length > 0) {
      parser.readInline(inline, uses.source(), uses.charset());
    }
    for (int line = 0; line < uses.libraryLines().size(); line++) {
      Name text = uses.libraryLines().get(line);
      List<Name> names =
          search == null
              ? asOneName(line, text, LibraryNames.words(text, uses.charset()))
              : split(search, line, text);
      for (Name name : names) {
        if (libraries.add(name) && (search == null || !find(search, name).isFound())) {
          failures.put(name, line);
        }
      }
    }
    boolean complete = failures.isEmpty();
    if (search == null) {
      for (Map.Entry<Name, Integer> failure : failures.entrySet()) {
        String name = Printable.quote(failure.getKey().text());
        warn(failure.getValue(), Code.LIBRARY_MISSING, "the material library " + name + NO_FOLDER);
      }
    } else if (!complete || UseChecks.anyUndefined(uses, parser.materials())) {
      complete = lookFurther(search, modelFileName);
    }
    UseChecks.report(uses, parser.materials(), complete, warnings);
    return parser.materials();
  }

  /** Returns the names of the libraries, each once. */
  public List<Name> libraries() {
    return List.copyOf(libraries);
  }

  private List<Name> asOneName(int line, Name text, List<Name> words) throws ObjException {
    return count(line, words.size() == 1 ? words : List.of(text));
  }

  /** Returns the text as one name, unless only some of its pieces lead anywhere. */
  private List<Name> split(FileSearch search, int line, Name text) throws IOException {
    List<Name> words = LibraryNames.words(text, uses.charset());
    if (words.size() < 2) {
      List<Name> one = asOneName(line, text, words);
      find(search, one.get(0));
      return one;
    }
    List<Name> runs = LibraryNames.runs(text, uses.charset());
    // The tail of "a.mtl sub/b.mtl" would pass for the whole line.
    Entry asWhole =
        runs.size() > 1 ? readOnce(search, search.asWritten("", pathOf(text))) : find(search, text);
    entries.put(text, asWhole);
    if (asWhole.isFound()) {
      return count(line, List.of(text));
    }
    List<Name> pieces = runs.size() > 1 ? new ArrayList<>() : count(line, words);
    for (int i = 0; runs.size() > 1 && i < runs.size(); i++) {
      pieces.addAll(split(search, line, runs.get(i)));
    }
    for (Name piece : pieces) {
      Entry entry = find(search, piece);
      if (runs.size() > 1 && !entry.isFound()) {
        entry = search.guess(pathOf(piece), false, entry);
        entry.release();
      }
      if (entry.isFound()
          || (entry.outcome == Lookup.OUTSIDE_ROOT && asWhole.outcome == Lookup.MISSING)) {
        return pieces;
      }
    }
    return List.of(text);
  }

  private List<Name> count(int line, List<Name> names) throws ObjException {
    candidates.addAll(names);
    if (candidates.size() > limits.libraries) {
      String message =
          Limits.message("the model", limits.libraries, "material libraries", "LIBRARIES");
      throw new ObjException(
          uses.source(), uses.libraryLocation(line), Code.LIMIT_EXCEEDED, message);
    }
    return names;
  }

  /**
   * Tries the library that is named after the model, and then guesses at those that failed. Returns
   * whether no library is reported as not read.
   */
  private boolean lookFurther(FileSearch search, @Nullable String modelFileName)
      throws IOException {
    boolean rescued =
        modelFileName != null
            && readImplicit(search, LibraryNames.implicit(modelFileName))
            && UseChecks.allDefined(uses, parser.materials(), Map.of());
    boolean complete = true;
    boolean onlyLibraryTried = false;
    for (Map.Entry<Name, Integer> failure : failures.entrySet()) {
      Name name = failure.getKey();
      Entry entry = find(search, name);
      if (rescued && FileSearch.codeOf(entry, Code.LIBRARY_MISSING) == Code.LIBRARY_MISSING) {
        continue;
      }
      if (!rescued && entry.outcome != Lookup.UNREADABLE) {
        entry = readOnce(search, search.guess(pathOf(name), false, entry));
      }
      if (!entry.isFound() && !onlyLibraryTried) {
        onlyLibraryTried = true;
        Entry only = search.onlyLibrary();
        entry = definesTheRest(only) ? readOnce(search, only) : entry;
      }
      complete &= entry.isFound();
      Code code = FileSearch.codeOf(entry, Code.LIBRARY_MISSING);
      warn(failure.getValue(), code, search.explain("material library", name.text(), entry));
    }
    return complete;
  }

  /** Returns whether the library is there, and had not been read. */
  private boolean readImplicit(FileSearch search, String name) throws IOException {
    int before = filesRead.size();
    parser.reportDuplicates(false);
    readOnce(search, search.asWritten("", name));
    parser.reportDuplicates(true);
    if (filesRead.size() == before) {
      return false;
    }
    libraries.add(Name.of(name));
    return true;
  }

  /** Returns whether some used materials are undefined, and the library defines them all. */
  private boolean definesTheRest(Entry library) throws IOException {
    if (!library.isFound() || UseChecks.allDefined(uses, parser.materials(), Map.of())) {
      library.release();
      return false;
    }
    MtlParser trial = parser.forTrial();
    try {
      return read(library, trial)
          && UseChecks.allDefined(uses, parser.materials(), trial.materials());
    } catch (ObjException e) {
      return false; // a file that the model does not name must not spoil its read
    }
  }

  /** Finds a library and reads it, unless that was done before. */
  private Entry find(FileSearch search, Name name) throws IOException {
    Entry entry = entries.get(name);
    if (entry == null) {
      entry = readOnce(search, search.library(pathOf(name)));
      entries.put(name, entry);
    }
    return entry;
  }

  private Entry readOnce(FileSearch search, Entry entry) throws IOException {
    if (!entry.isFound() || filesRead.contains(entry.target)) {
      return entry;
    } else if (!read(entry, parser)) {
      return search.unreadable(entry);
    }
    filesRead.add(entry.target);
    return entry;
  }

  /** Returns whether the library could be opened. */
  private boolean read(Entry library, MtlParser into) throws IOException {
    String name = library.source();
    Path path = library.directPath();
    if (path == null) {
      try (InputStream stream = library.take();
          Source source = Source.of(name, stream, limits)) {
        into.read(source, name, library.folder());
      }
      return true;
    }
    Source source;
    try {
      source = Source.open(path, limits);
    } catch (FileNotFoundException | FileSystemException e) {
      return false;
    }
    try (source) {
      into.read(source, name, library.folder());
    }
    return true;
  }

  private void warn(int line, Code code, String message) {
    warnings.add(new Diagnostic(uses.source(), uses.libraryLocation(line), code, message, 1));
  }

  private static String pathOf(Name name) {
    return FileNames.normalize(name.text());
  }
}
