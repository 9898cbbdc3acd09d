package io.objscan.read;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.diagnostic.Printable;
import io.objscan.internal.locate.AssetTree;
import io.objscan.internal.locate.Assets;
import io.objscan.internal.locate.ClassPath;
import io.objscan.internal.locate.FileTree;
import io.objscan.internal.locate.ZipArchive;
import io.objscan.internal.source.Source;
import io.objscan.internal.text.Limits;
import io.objscan.model.FileNames;
import io.objscan.model.ObjModel;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads of a model that lies among other files of no folder: in a zip, a class path or assets. */
final class AssetReads {
  private final ReadOptions options;

  AssetReads(ReadOptions options) {
    this.options = options;
  }

  /** Reads a resource of a class or else a loader, named from the top of the class path. */
  ObjModel resource(
      @Nullable Class<?> owner, @Nullable ClassLoader loader, String name, String shownAs)
      throws IOException {
    String model = FileNames.resolve("", "./" + name);
    ClassPath classPath = new ClassPath(owner, loader, model, options.listings());
    InputStream stream = classPath.open(model);
    if (stream == null) {
      String from = owner == null ? String.valueOf(loader) : owner.getName();
      throw new FileNotFoundException("no resource " + shownAs + " is found from " + from);
    }
    return readAndClose(
        stream, shownAs, AssetTree.resources(classPath, model, options.resourceRoot()), model);
  }

  ObjModel asset(MaterialResolver resolver, String name) throws IOException {
    String model = FileNames.resolve("", "./" + name);
    Assets assets = ResolverAssets.of(resolver);
    InputStream stream = FileTree.isUnderTop(model) ? assets.open(model) : null;
    if (stream == null) {
      throw new FileNotFoundException("no asset " + Printable.quote(name) + " is found");
    }
    return readAndClose(stream, name, AssetTree.whole(assets, model), model);
  }

  private ObjModel readAndClose(InputStream stream, String shownAs, FileTree tree, String model)
      throws IOException {
    try (stream;
        Source source = Source.of(shownAs, stream, options.limits())) {
      return source.isZip()
          ? read(source, null, null)
          : ModelLoad.read(source, options, ModelMaterials.among(tree, model, options));
    }
  }

  /** Returns the models in a file that is a zip, and none for any other. */
  List<String> entries(Path file) throws IOException {
    if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
      return List.of();
    }
    try (Source source =
        Source.open(file, Limit.INPUT_BYTES.set(options.limits(), Long.MAX_VALUE))) {
      return source.isZip() ? List.copyOf(zipOf(source, file).models()) : List.of();
    }
  }

  /** Reads the chosen entry of a zip, or its only model. The file is null for a stream or bytes. */
  ObjModel read(Source archive, @Nullable Path file, @Nullable String choice) throws IOException {
    ZipArchive zip = zipOf(archive, file);
    String model = zip.choose(choice);
    try (InputStream stream = Objects.requireNonNull(zip.open(model));
        Source source = textOf(zip, model, stream)) {
      FileTree tree = AssetTree.zip(zip, model);
      return ModelLoad.read(source, options, ModelMaterials.among(tree, model, options));
    }
  }

  /** Visits the only model of a zip. */
  List<Diagnostic> visit(Source archive, @Nullable Path file, ObjVisitor visitor)
      throws IOException {
    ZipArchive zip = zipOf(archive, file);
    String model = zip.choose(null);
    try (InputStream stream = Objects.requireNonNull(zip.open(model));
        Source source = textOf(zip, model, stream)) {
      return Visit.run(source, options, visitor);
    }
  }

  /** An entry that is gzip has only what the zip left of the limit on expansion. */
  private Source textOf(ZipArchive zip, String model, InputStream stream) throws IOException {
    long expansion = Math.max(1, options.limits().gzipExpansion / zip.expansionOf(model));
    Limits limits = Limit.GZIP_EXPANSION.set(options.limits(), expansion);
    Source source = Source.of(zip.sourceOf(model), stream, limits);
    if (source.isZip()) {
      source.close();
      throw new ObjException(
          source.name(), Location.NONE, Code.BAD_ARCHIVE, "a zip inside a zip is not read");
    }
    return source;
  }

  private ZipArchive zipOf(Source source, @Nullable Path file) throws IOException {
    Limits limits = options.limits();
    if (!source.isZip()) {
      throw new ObjException(
          source.name(), Location.NONE, Code.BAD_ARCHIVE, "the input is not a zip");
    } else if (file == null || !Files.isRegularFile(file)) {
      // A zip's directory is at its end, and its textures are opened later.
      long most = Math.min(limits.inputBytes, Limits.MAX_ARRAY_LENGTH - 1);
      String refusal =
          most == limits.inputBytes
              ? Limits.message("the zip", most, "bytes", "INPUT_BYTES")
              : "the zip is too large to hold in memory; read it from a file";
      return ZipArchive.of(source.name(), source.readAll(most, refusal), options.charset(), limits);
    }
    return ZipArchive.of(file, options.charset(), limits, options.listings());
  }
}
