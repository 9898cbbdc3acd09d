package io.objscan.read;

import io.objscan.diagnostic.Diagnostic;
import io.objscan.internal.source.Source;
import io.objscan.internal.text.Limits;
import io.objscan.model.FileNames;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Reads Wavefront OBJ text, plain, gzipped, in UTF-16 or in a zip, with its material libraries. A
 * reader is immutable and safe to share, and no work, mapping or open file outlives a call.
 *
 * <p>Each method throws {@link io.objscan.diagnostic.ObjException} for bad input, {@link
 * java.io.InterruptedIOException} if the calling thread is interrupted, and another {@link
 * IOException} if the input cannot be read.
 */
public final class ObjReader {
  private static final String STREAM_NAME = "<stream>";
  private static final String BYTES_NAME = "<bytes>";

  private final ReadOptions options;
  private final Limits limits;

  private ObjReader(ReadOptions options) {
    this.options = options;
    limits = options.limits();
  }

  /** Returns a builder with the default settings. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns a builder with this reader's settings. */
  public Builder toBuilder() {
    Builder builder = new Builder();
    builder.threads = options.threads();
    builder.executor = options.executor();
    builder.blockSize = options.blockSize();
    builder.charset = options.charset();
    builder.strict = options.strict();
    builder.doublePrecision = options.doublePrecision();
    builder.memoryMapping = options.memoryMapping();
    builder.materials = options.materials();
    builder.resolver = options.resolver();
    builder.root = options.root();
    builder.resourceRoot = options.resourceRoot();
    builder.progress = options.progress();
    builder.limits = options.limits();
    return builder;
  }

  /**
   * Reads a file of any file system, and the material libraries beside it. Of a zip it reads the
   * only model, and the whole zip is then the root.
   */
  public ObjModel read(Path file) throws IOException {
    try (Source source = Source.open(file, limits)) {
      return load(source, file);
    }
  }

  /** Returns the names of the models in a zip, in order; none for a file that is not a zip. */
  public List<String> entries(Path file) throws IOException {
    return new AssetReads(options).entries(file);
  }

  /** Reads one of the {@link #entries} of a zip. */
  public ObjModel read(Path zip, String entry) throws IOException {
    try (Source source = Source.open(zip, limits)) {
      return new AssetReads(options).read(source, zip, Objects.requireNonNull(entry));
    }
  }

  /** Reads a stream to its end, on the calling thread, and leaves it open. */
  public ObjModel read(InputStream stream) throws IOException {
    return read(stream, STREAM_NAME);
  }

  /** Reads a stream as {@link #read(InputStream)} does, under a name for diagnostics. */
  public ObjModel read(InputStream stream, String name) throws IOException {
    try (Source source = Source.of(name, stream, limits)) {
      return load(source, null);
    }
  }

  /** Reads bytes. */
  public ObjModel read(byte[] bytes) throws IOException {
    return read(ByteBuffer.wrap(bytes));
  }

  /** Reads one model of a zip that is in memory. */
  public ObjModel read(byte[] zip, String entry) throws IOException {
    try (Source source = Source.of(BYTES_NAME, ByteBuffer.wrap(zip), limits)) {
      return new AssetReads(options).read(source, null, Objects.requireNonNull(entry));
    }
  }

  /** Reads the remaining bytes of a buffer, and leaves its position as it is. */
  public ObjModel read(ByteBuffer buffer) throws IOException {
    try (Source source = Source.of(BYTES_NAME, buffer, limits)) {
      return load(source, null);
    }
  }

  /**
   * Reads a model, its libraries and its textures from assets, such as an engine's. Their top is
   * the root: they are asked only for names from there, with no {@code ..} step and never absolute.
   *
   * @param name the model's name from the top, such as {@code models/ship.obj}
   */
  public ObjModel read(MaterialResolver assets, String name) throws IOException {
    return new AssetReads(options).asset(assets, name);
  }

  /**
   * Reads a resource, named as for {@link Class#getResourceAsStream}, and the material libraries
   * beside it. In a named module, its package must be open to the module {@code io.objscan}.
   *
   * @see Builder#resourceRoot
   */
  public ObjModel readResource(Class<?> owner, String name) throws IOException {
    String type = owner.getName();
    String folder = name.startsWith("/") ? "" : type.substring(0, type.lastIndexOf('.') + 1);
    return new AssetReads(options).resource(owner, null, folder.replace('.', '/') + name, name);
  }

  /**
   * Reads a resource, named from the top of the class path, and the material libraries beside it.
   *
   * @see Builder#resourceRoot
   */
  public ObjModel readResource(ClassLoader loader, String name) throws IOException {
    return new AssetReads(options).resource(null, Objects.requireNonNull(loader), name, name);
  }

  /**
   * Tells a visitor of each statement of a file of any size, in a small heap and on this thread.
   *
   * @return the warnings of what was read
   */
  public List<Diagnostic> visit(Path file, ObjVisitor visitor) throws IOException {
    try (Source source = Source.open(file, limits)) {
      return visit(source, file, visitor);
    }
  }

  /** Visits a stream as {@link #visit(Path, ObjVisitor)} does a file, and leaves it open. */
  public List<Diagnostic> visit(InputStream stream, ObjVisitor visitor) throws IOException {
    try (Source source = Source.of(STREAM_NAME, stream, limits)) {
      return visit(source, null, visitor);
    }
  }

  private List<Diagnostic> visit(Source source, @Nullable Path file, ObjVisitor visitor)
      throws IOException {
    return source.isZip()
        ? new AssetReads(options).visit(source, file, visitor)
        : Visit.run(source, options, visitor);
  }

  private ObjModel load(Source source, @Nullable Path file) throws IOException {
    return source.isZip()
        ? new AssetReads(options).read(source, file, null)
        : ModelLoad.read(source, options, ModelMaterials.beside(file, options));
  }

  /** Builds an {@link ObjReader}. A value out of range is an {@link IllegalArgumentException}. */
  public static final class Builder {
    private static final int MAX_THREADS = 1 << 12;
    private static final int MAX_BLOCK_SIZE = 64 << 20;

    private int threads = Runtime.getRuntime().availableProcessors();
    private @Nullable Executor executor;
    private int blockSize = ReadOptions.DEFAULT_BLOCK_SIZE;
    private Charset charset = StandardCharsets.UTF_8;
    private boolean strict;
    private boolean doublePrecision;
    private boolean memoryMapping = true;
    private boolean materials = true;
    private @Nullable MaterialResolver resolver;
    private @Nullable Path root;
    private @Nullable String resourceRoot;
    private @Nullable ProgressListener progress;
    private Limits limits = Limits.DEFAULTS;

    private Builder() {}

    /**
     * Sets the most threads that one read uses, the calling one included. A small input uses that
     * one alone. Default: all processors.
     */
    public Builder threads(int threads) {
      this.threads = requireRange("threads", threads, MAX_THREADS);
      return this;
    }

    /**
     * Sets where a read's helpers run. The calling thread always works too, so a busy executor
     * never blocks a read. Default: the common pool.
     */
    public Builder executor(@Nullable Executor executor) {
      this.executor = executor;
      return this;
    }

    /**
     * Sets the bytes of text that a thread scans at a time, from 1 to 64 MiB. The result does not
     * depend on it. Default: 128 KiB.
     */
    public Builder blockSize(int blockSize) {
      this.blockSize = requireRange("blockSize", blockSize, MAX_BLOCK_SIZE);
      return this;
    }

    /** Sets the charset of names, which must be compatible with ASCII. Default: UTF-8. */
    public Builder charset(Charset charset) {
      this.charset = ReadOptions.requireAsciiCompatible(charset);
      return this;
    }

    /** Sets whether the earliest warning is thrown as an error. Default: false. */
    public Builder strict(boolean strict) {
      this.strict = strict;
      return this;
    }

    /**
     * Sets whether every position is also kept as doubles. Default: false, which keeps only
     * coordinates of 10,000 or more so.
     */
    public Builder doublePrecision(boolean doublePrecision) {
      this.doublePrecision = doublePrecision;
      return this;
    }

    /**
     * Sets whether large files are mapped into memory. Switch it off for network shares, whose
     * faults a mapping reports badly. Default: true.
     */
    public Builder memoryMapping(boolean memoryMapping) {
      this.memoryMapping = memoryMapping;
      return this;
    }

    /**
     * Sets whether material libraries are read. If not, materials keep their names and are
     * undefined, without a warning. Default: true.
     */
    public Builder materials(boolean materials) {
      this.materials = materials;
      return this;
    }

    /**
     * Sets what supplies libraries and textures, in place of the files around the model. Default:
     * none.
     */
    public Builder resolver(@Nullable MaterialResolver resolver) {
      this.resolver = resolver;
      return this;
    }

    /**
     * Sets a folder, besides the model's own, in and under which libraries and textures may lie. It
     * stands in as the folder of a stream or of bytes. A zip is its own root. Default: none.
     */
    public Builder root(@Nullable Path root) {
      this.root = root;
      return this;
    }

    /**
     * Sets what {@link #root} does for resources: a folder named from the top of the class path,
     * such as {@code assets}, or the empty name for all of it. Default: none.
     */
    public Builder resourceRoot(@Nullable String folder) {
      resourceRoot = folder == null ? null : FileNames.resolve("", "./" + folder);
      return this;
    }

    /** Sets who is told how far each read has come. Default: nobody. */
    public Builder progress(@Nullable ProgressListener progress) {
      this.progress = progress;
      return this;
    }

    /** Sets a limit to 1 or more. Default: what each {@link Limit} states. */
    public Builder limit(Limit limit, long value) {
      limits = limit.set(limits, value);
      return this;
    }

    /** Returns the reader. */
    public ObjReader build() {
      return new ObjReader(
          new ReadOptions(
              threads,
              executor,
              blockSize,
              charset,
              strict,
              doublePrecision,
              memoryMapping,
              materials,
              resolver,
              root,
              resourceRoot,
              progress,
              limits,
              new ConcurrentHashMap<>(),
              new ArrayList<>()));
    }

    private static int requireRange(String option, int value, int most) {
      if (value < 1 || value > most) {
        throw new IllegalArgumentException(option + " must be from 1 to " + most + ": " + value);
      }
      return value;
    }
  }
}
