package io.objscan.read;

import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.locate.FileSearch;
import io.objscan.internal.locate.FileTree;
import io.objscan.internal.locate.FolderTree;
import io.objscan.internal.mtl.MtlParser;
import io.objscan.internal.source.Source;
import io.objscan.internal.text.Limits;
import io.objscan.internal.text.Warnings;
import io.objscan.model.MaterialLibrary;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads one MTL file by itself; a model's libraries are read with the model. Input may be gzip or
 * UTF-16. Immutable, and safe to share between threads.
 *
 * <p>A malformed line is left out with a warning. Input that is damaged or past a limit gives an
 * {@link ObjException}. Textures are looked for, but not opened.
 */
public final class MtlReader {
  private static final String STREAM_NAME = "<stream>";
  private static final String BYTES_NAME = "<bytes>";

  private final Charset charset;
  private final boolean strict;
  private final @Nullable Path root;
  private final Limits limits;
  private final Map<String, SoftReference<Object>> listings = new ConcurrentHashMap<>();

  private MtlReader(Builder builder) {
    charset = builder.charset;
    strict = builder.strict;
    root = builder.root;
    limits = builder.limits;
  }

  /** Returns a builder with the default settings. */
  public static Builder builder() {
    return new Builder();
  }

  /** Reads a file of any file system. Its textures are looked for from its folder. */
  public MaterialLibrary read(Path file) throws IOException {
    // The file is opened first, so that a missing one is named rather than its folder.
    try (Source source = Source.open(file, limits)) {
      return read(source, FolderTree.around(file, root));
    }
  }

  /** Reads a stream to its end, and leaves it open. Textures are looked for from the root. */
  public MaterialLibrary read(InputStream stream) throws IOException {
    try (Source source = Source.of(STREAM_NAME, stream, limits)) {
      return readUnderRoot(source);
    }
  }

  /** Reads the bytes of a library. Textures are looked for from the root. */
  public MaterialLibrary read(byte[] bytes) throws IOException {
    try (Source source = Source.of(BYTES_NAME, ByteBuffer.wrap(bytes), limits)) {
      return readUnderRoot(source);
    }
  }

  private MaterialLibrary readUnderRoot(Source source) throws IOException {
    return read(source, root == null ? null : FolderTree.under(root));
  }

  private MaterialLibrary read(Source source, @Nullable FileTree tree) throws IOException {
    FileSearch search = tree == null ? null : new FileSearch(tree, listings);
    Warnings warnings = new Warnings(source.name());
    MtlParser parser = new MtlParser(charset, limits, warnings, search, 0);
    try {
      parser.read(source, source.name(), "");
    } catch (ObjException e) {
      throwFirstIfStrict(warnings.toList());
      throw e;
    }
    List<Diagnostic> all = warnings.toList();
    throwFirstIfStrict(all);
    return new MaterialLibrary(List.copyOf(parser.materials().values()), all);
  }

  private void throwFirstIfStrict(List<Diagnostic> warnings) throws ObjException {
    if (strict && !warnings.isEmpty()) {
      throw new ObjException(warnings.get(0));
    }
  }

  /** Builds an {@link MtlReader}. */
  public static final class Builder {
    private Charset charset = StandardCharsets.UTF_8;
    private boolean strict;
    private @Nullable Path root;
    private Limits limits = Limits.DEFAULTS;

    private Builder() {}

    /**
     * Sets the charset of names. Default: UTF-8.
     *
     * @throws IllegalArgumentException if it is not compatible with ASCII
     */
    public Builder charset(Charset charset) {
      this.charset = ReadOptions.requireAsciiCompatible(charset);
      return this;
    }

    /** Sets whether the first warning is thrown as an error. Default: false. */
    public Builder strict(boolean strict) {
      this.strict = strict;
      return this;
    }

    /**
     * Sets a folder, besides the library's own, in which textures may lie. It stands in as the
     * folder of a stream or of bytes. Default: none.
     */
    public Builder root(Path root) {
      this.root = root;
      return this;
    }

    /**
     * Sets a limit; each states its default. {@link Limit#MTL_BYTES} bounds the input.
     *
     * @throws IllegalArgumentException if the value is below 1
     */
    public Builder limit(Limit limit, long value) {
      limits = limit.set(limits, value);
      return this;
    }

    /** Returns the reader. */
    public MtlReader build() {
      return new MtlReader(this);
    }
  }
}
