package io.objscan.write;

import io.objscan.mesh.Mesh;
import io.objscan.model.FileNames;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a model or a mesh as OBJ text. A model reads back bit for bit, and its bytes depend on
 * neither locale, JDK nor thread count. Immutable, and safe to share between threads.
 *
 * <p>Everything is checked first. A name or value that would not read back gives an {@link
 * UnwritableException} before a byte is written. An interrupt gives an {@link IOException}.
 */
public final class ObjWriter {
  private static final int GZIP_BUFFER_BYTES = 64 * 1024;

  private final int threads;
  private final boolean overwrite;
  private final boolean materials;
  private final @Nullable String library;
  private final boolean doublePrecision;
  private final MtlWriter mtlWriter;

  private ObjWriter(Builder builder) {
    threads = builder.threads;
    overwrite = builder.overwrite;
    materials = builder.materials;
    library = builder.library;
    doublePrecision = builder.doublePrecision;
    mtlWriter = MtlWriter.builder().rebaseTextures(builder.rebaseTextures).build();
  }

  /** Returns a builder with the default settings. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Writes a model to a file, and its defined materials, if it has any, to one library beside it. A
   * file whose name ends in {@code .gz} is compressed. Both are written in full under temporary
   * names before either is moved into place, so a failure to write leaves old files whole.
   *
   * @return the files written: the model's, then any library
   * @throws UnwritableException if a name or value would not read back
   * @throws FileAlreadyExistsException if either file exists, unless {@link Builder#overwrite} is
   *     on
   * @throws IOException if a file cannot be written
   */
  public List<Path> write(ObjModel model, Path file) throws IOException {
    boolean hasLibrary =
        library != null || model.materials().stream().anyMatch(Material::isDefined);
    if (materials && hasLibrary) {
      return writeWithLibrary(model, file, library == null ? defaultLibrary(file) : library);
    }
    OutputBlocks blocks = linesWithoutLibrary(model);
    try (PendingFile obj = PendingFile.open(file, overwrite)) {
      writeBlocks(blocks, file, obj.stream());
      obj.commit();
    }
    return List.of(file);
  }

  /**
   * Writes a model to a stream, which is flushed and left open. Only the caller's thread touches
   * it, in large pieces. Materials are named but not written: that is {@link MtlWriter}'s job.
   *
   * @throws UnwritableException if a name or value would not read back
   * @throws IOException if the stream fails
   */
  public void write(ObjModel model, OutputStream out) throws IOException {
    linesWithoutLibrary(model).writeTo(out, threads);
  }

  /**
   * Writes a mesh as {@link #write(ObjModel, Path)} writes a model: vertex for vertex, a part for
   * each submesh, and with {@link Mesh#origin()} added in double precision. OBJ has no tangents.
   *
   * @return the files written: the mesh's, then any library
   * @throws IOException as for a model
   */
  public List<Path> write(Mesh mesh, Path file) throws IOException {
    return write(MeshModel.of(mesh), file);
  }

  /**
   * Writes a mesh as {@link #write(ObjModel, OutputStream)} writes a model. It has an {@code
   * mtllib} line only if {@link Builder#library} is set.
   *
   * @throws IOException as for a model
   */
  public void write(Mesh mesh, OutputStream out) throws IOException {
    write(MeshModel.of(mesh), out);
  }

  private OutputBlocks linesWithoutLibrary(ObjModel model) throws UnwritableException {
    List<Name> names = library == null ? model.libraries() : List.of(Name.of(library));
    return ModelLines.of(model, names, doublePrecision);
  }

  private List<Path> writeWithLibrary(ObjModel model, Path file, String name) throws IOException {
    OutputBlocks blocks = ModelLines.of(model, List.of(Name.of(name)), doublePrecision);
    Path libraryFile = libraryBeside(file, name);
    TextBuffer libraryText = mtlWriter.format(model.materials(), libraryFile);
    try (PendingFile obj = PendingFile.open(file, overwrite);
        PendingFile mtl = PendingFile.open(libraryFile, overwrite)) {
      libraryText.drainTo(mtl.stream());
      writeBlocks(blocks, file, obj.stream());
      mtl.finish();
      obj.finish();
      // The library first, so that whoever sees the new model finds its materials.
      mtl.move();
      obj.move();
    }
    return List.of(file, libraryFile);
  }

  private void writeBlocks(OutputBlocks blocks, Path file, OutputStream out) throws IOException {
    boolean gzip = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
    try (OutputStream content = gzip ? new GZIPOutputStream(out, GZIP_BUFFER_BYTES) : out) {
      blocks.writeTo(content, threads);
    }
  }

  /** Returns the model's own name with ".mtl", less what an {@code mtllib} line could not hold. */
  private static String defaultLibrary(Path file) {
    String stem = String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.obj)?(\\.gz)?$", "");
    return stem.replaceAll("^ |[\\p{Cntrl}#\"\\\\:]", "_") + ".mtl";
  }

  private static Path libraryBeside(Path file, String name) throws UnwritableException {
    String relative = FileNames.normalize(name);
    String fault;
    if (FileNames.isAbsolute(relative) || ("/" + relative + "/").contains("/../")) {
      fault = "a reader opens only libraries inside the model's folder";
    } else if (name.startsWith("\"")) {
      fault = "a reader takes quotes off";
    } else if (relative.equalsIgnoreCase(String.valueOf(file.getFileName()))) {
      fault = "it is the model's own file";
    } else {
      try {
        return file.resolveSibling(relative);
      } catch (InvalidPathException e) {
        fault = "it is no valid path here";
      }
    }
    throw NameRules.refusal("library", Name.of(name), fault);
  }

  /** Builds an {@link ObjWriter}. */
  public static final class Builder {
    private int threads = Runtime.getRuntime().availableProcessors();
    private boolean overwrite;
    private boolean materials = true;
    private @Nullable String library;
    private boolean rebaseTextures;
    private boolean doublePrecision;

    private Builder() {}

    /**
     * Sets the most threads that format text, the caller's among them. Small models start none.
     * Default: the number of processors.
     *
     * @throws IllegalArgumentException if it is less than 1
     */
    public Builder threads(int threads) {
      if (threads < 1) {
        throw new IllegalArgumentException("threads must be at least 1, not " + threads);
      }
      this.threads = threads;
      return this;
    }

    /** Sets whether a model or library file that exists is replaced. Default: false. */
    public Builder overwrite(boolean overwrite) {
      this.overwrite = overwrite;
      return this;
    }

    /** Sets whether a material library is written beside a model's file. Default: true. */
    public Builder materials(boolean materials) {
      this.materials = materials;
      return this;
    }

    /**
     * Sets the name on the {@code mtllib} line, and so of the library that is written. Default: the
     * file's own name with {@code .mtl} where a library is written, else {@link
     * ObjModel#libraries()}.
     */
    public Builder library(String name) {
      library = name;
      return this;
    }

    /** Sets {@link MtlWriter.Builder#rebaseTextures} for the library. Default: false. */
    public Builder rebaseTextures(boolean rebaseTextures) {
      this.rebaseTextures = rebaseTextures;
      return this;
    }

    /**
     * Sets whether every position is written for a reader in double precision, so that the float
     * 0.1 becomes 0.10000000149011612. Default: false, which does so only for a model that has
     * doubles that a default reader would round.
     */
    public Builder doublePrecision(boolean doublePrecision) {
      this.doublePrecision = doublePrecision;
      return this;
    }

    /** Returns the writer. */
    public ObjWriter build() {
      return new ObjWriter(this);
    }
  }
}
