package io.objscan.write;

import io.objscan.diagnostic.Diagnostic;
import io.objscan.internal.parallel.Workers;
import io.objscan.mesh.Mesh;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a model or a mesh as OBJ text. A model reads back bit for bit, and its bytes depend on
 * neither locale, JDK nor thread count. Immutable, and safe to share between threads.
 *
 * <p>Everything is checked first. A name or value that would not read back gives an {@link
 * UnwritableException} before a byte reaches a stream or a file appears. An interrupt gives an
 * {@link IOException}.
 */
public final class ObjWriter {
  private static final int GZIP_BUFFER_BYTES = 64 * 1024;

  private final Workers workers;
  private final boolean overwrite;
  private final boolean materials;
  private final @Nullable String library;
  private final boolean doublePrecision;
  private final boolean rebaseTextures;
  private final boolean copyTextures;

  private ObjWriter(Builder builder) {
    workers = new Workers(builder.threads, builder.executor);
    overwrite = builder.overwrite;
    materials = builder.materials;
    library = builder.library;
    doublePrecision = builder.doublePrecision;
    rebaseTextures = builder.rebaseTextures;
    copyTextures = builder.copyTextures;
  }

  /** Returns a builder with the default settings. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns those of a model's warnings that stand for something that this writer's output lacks:
   * text that the reader left out, or the name of a library that it could not read. Writing the
   * model over its own file would lose that for good.
   */
  public List<Diagnostic> losses(ObjModel model) {
    return Losses.of(model, writesLibrary(model));
  }

  /**
   * Returns the model that stands for a mesh in a file: vertex for vertex, a part for each submesh,
   * and with {@link Mesh#origin()} added in double precision. Use it to give a mesh a header or
   * libraries before writing.
   */
  public static ObjModel toModel(Mesh mesh) {
    return MeshModel.of(mesh);
  }

  /**
   * Writes a model to a file, and its defined materials, if it has any, to a library beside it. A
   * file whose name ends in {@code .gz} is compressed. All files appear together, and a failure
   * leaves the folder as it was.
   *
   * <p>Unless {@link Builder#library} names it, a library that exists keeps its materials. If it
   * holds the same ones it is used as it is, and if it holds others the new library takes a free
   * name such as {@code model-2.mtl}.
   *
   * @return the files of the output: the model's, then any copies of textures, then any library
   * @throws UnwritableException if a name or value would not read back
   * @throws FileAlreadyExistsException if a file would be replaced, unless {@link
   *     Builder#overwrite} is on
   * @throws IOException if a file cannot be written
   */
  public List<Path> write(ObjModel model, Path file) throws IOException {
    OutputBlocks body = ModelLines.body(model, doublePrecision);
    try (OutputFiles output = new OutputFiles()) {
      OutputStream obj = output.open(file, overwrite).stream();
      List<Name> libraries =
          writesLibrary(model) ? addLibraries(model, file, output) : libraryNames(model);
      byte[] head = ModelLines.head(model, libraries);
      boolean gzip = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
      try (OutputStream content = gzip ? new GZIPOutputStream(obj, GZIP_BUFFER_BYTES) : obj) {
        content.write(head);
        body.writeTo(content, workers);
      }
      return output.commit();
    }
  }

  /**
   * Writes a model to a stream, which is flushed and left open. Only the caller's thread touches
   * it, in large pieces. Materials are named but not written: that is {@link MtlWriter}'s job.
   *
   * @throws UnwritableException if a name or value would not read back
   * @throws IOException if the stream fails
   */
  public void write(ObjModel model, OutputStream out) throws IOException {
    OutputBlocks body = ModelLines.body(model, doublePrecision);
    out.write(ModelLines.head(model, libraryNames(model)));
    body.writeTo(out, workers);
  }

  /**
   * Writes a mesh as {@link #write(ObjModel, Path)} writes its {@link #toModel}. OBJ has no
   * tangents.
   *
   * @return the files of the output, as for a model
   * @throws IOException as for a model
   */
  public List<Path> write(Mesh mesh, Path file) throws IOException {
    return write(toModel(mesh), file);
  }

  /**
   * Writes a mesh as {@link #write(ObjModel, OutputStream)} writes a model. It has an {@code
   * mtllib} line only if {@link Builder#library} is set.
   *
   * @throws IOException as for a model
   */
  public void write(Mesh mesh, OutputStream out) throws IOException {
    write(toModel(mesh), out);
  }

  private boolean writesLibrary(ObjModel model) {
    return materials
        && (library != null || model.materials().stream().anyMatch(Material::isDefined));
  }

  private List<Name> libraryNames(ObjModel model) {
    return library == null ? model.libraries() : List.of(Name.of(library));
  }

  private List<Name> addLibraries(ObjModel model, Path file, OutputFiles output)
      throws IOException {
    LibraryFiles libraries = new LibraryFiles(file, library, overwrite);
    List<Material> written = model.materials();
    if (copyTextures) {
      written =
          TextureNames.rename(written, new TextureCopies(output, file, libraries.firstChoice()));
    } else if (rebaseTextures) {
      written = TextureNames.rebase(written, libraries.firstChoice());
    }
    return libraries.addTo(output, written);
  }

  /** Builds an {@link ObjWriter}. */
  public static final class Builder {
    private int threads = Runtime.getRuntime().availableProcessors();
    private boolean overwrite;
    private boolean materials = true;
    private @Nullable String library;
    private @Nullable Executor executor;
    private boolean rebaseTextures;
    private boolean copyTextures;
    private boolean doublePrecision;

    private Builder() {}

    /**
     * Sets the most threads that format text, the caller's among them. Small models use only that.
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

    /**
     * Sets where helper threads come from. The caller works too, so a busy executor blocks nothing.
     * Default: the JDK's common pool.
     */
    public Builder executor(Executor executor) {
      this.executor = Objects.requireNonNull(executor);
      return this;
    }

    /**
     * Sets whether files may be replaced: the model's, a library that {@link #library} names, and
     * one that holds nothing else. Default: false.
     */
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
     * file's own name with {@code .mtl}, or a free one, where a library is written, else {@link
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
     * Sets whether images that lie outside the output's folder are copied beside its library, so
     * that it loads by itself. No image is ever replaced. This wins over {@link #rebaseTextures}.
     * Default: false.
     */
    public Builder copyTextures(boolean copyTextures) {
      this.copyTextures = copyTextures;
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
