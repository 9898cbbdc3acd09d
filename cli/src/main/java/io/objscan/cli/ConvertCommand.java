package io.objscan.cli;

import io.objscan.mesh.Mesher;
import io.objscan.write.ObjWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code objscan convert}: works out what goes where, and leaves each file to a converter. */
@Command(
    name = "convert",
    description = "Write a model as .obj, .obj.gz or .glb.",
    footer = {
      "  objscan convert model.obj model.glb",
      "  objscan convert --normals flat --z-up model.obj out/model.obj.gz",
      "  objscan convert --to glb models/ out/",
      "  objscan convert --to obj --triangulate - - < model.obj"
    })
final class ConvertCommand extends FileCommand {
  @Parameters(index = "0", paramLabel = "IN", description = FILES)
  String in = "";

  @Parameters(
      index = "1",
      paramLabel = "OUT",
      description = "A file, a folder if IN is one, or - for standard output.")
  String out = "";

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      converter = Format.Names.class,
      description = "obj, obj.gz or glb. Default: by the extension of OUT.")
  @Nullable Format to;

  @Option(
      names = {"-f", "--force"},
      description = "Overwrite files, material libraries included.")
  boolean force;

  @Option(
      names = "--mtl",
      paramLabel = "NAME",
      description = "The material library beside an OBJ file. Default: OUT's name with .mtl.")
  @Nullable String library;

  @Option(names = "--strict", description = "Refuse a file that has a warning.")
  boolean strict;

  /** Null unless one of its flags is given. */
  @ArgGroup(
      exclusive = false,
      heading = "%nMesher options; with none, OBJ output keeps the polygons as they are:%n")
  @Nullable MesherOptions mesherOptions;

  ConvertCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  public Integer call() {
    Input source = Input.of(in);
    Input target = Input.of(out);
    if (target.failure() != null) {
      throw wrongUsage("OUT: " + target.failure().getMessage());
    }
    Path folder = source.folder();
    Path outPath = target.path();
    Format format = format(folder == null ? Format.ofFile(out) : null);
    Converter converter = converter(format);
    if (folder == null) {
      return forEach(List.of(source), input -> converter.convert(input, outPath));
    } else if (outPath == null || Files.isRegularFile(outPath)) {
      throw wrongUsage("IN is a folder, so OUT must be one");
    } else if (library != null) {
      throw wrongUsage("--mtl names one library, so IN must be one file");
    }
    Set<Path> taken = new HashSet<>();
    return forEach(
        inputs(List.of(in)),
        input -> {
          Path file = mirror(input.file(), folder, outPath, format);
          if (!taken.add(file)) {
            throw new IOException("another model of this name goes to " + file);
          }
          converter.convert(input, file);
        });
  }

  /** Returns the place under the output folder that the file has under the input folder. */
  private static Path mirror(Path file, Path inFolder, Path outFolder, Format format)
      throws IOException {
    try {
      String name = format.rename(file.getFileName().toString());
      return outFolder.resolve(inFolder.relativize(file)).resolveSibling(name);
    } catch (InvalidPathException e) {
      throw new IOException("the name is not valid text in this system's locale", e);
    }
  }

  private Format format(@Nullable Format byExtension) {
    if (to != null && byExtension != null && to != byExtension) {
      throw wrongUsage("--to does not agree with the extension of " + out);
    }
    Format format = to == null ? byExtension : to;
    if (format == null) {
      throw wrongUsage("no format: give --to, or a file that ends in .obj, .obj.gz or .glb");
    } else if (format == Format.OBJ_GZ && byExtension == null && isOneFile()) {
      throw wrongUsage("the name of a compressed file must end in .obj.gz");
    } else if (format == Format.GLB && library != null) {
      throw wrongUsage("--mtl needs OBJ output, since GLB holds its own materials");
    }
    return format;
  }

  private boolean isOneFile() {
    return !out.equals(Input.STANDARD_STREAM) && Input.of(in).folder() == null;
  }

  private Converter converter(Format format) {
    Loader loader = loader(strict);
    ObjWriter.Builder writer =
        ObjWriter.builder()
            .overwrite(force)
            .rebaseTextures(true)
            .doublePrecision(readerOptions.doublePrecision);
    if (library != null) {
      writer.library(library);
    }
    if (readerOptions.threads != null) {
      writer.threads(readerOptions.threads);
    }
    return new Converter(terminal, loader, mesher(format), writer.build(), format, force);
  }

  /** Returns null where the model is written as it is. */
  private @Nullable Mesher mesher(Format format) {
    if (mesherOptions == null && format != Format.GLB) {
      return null;
    }
    try {
      return (mesherOptions == null ? new MesherOptions() : mesherOptions).mesher(mesher(), format);
    } catch (IllegalArgumentException e) {
      throw wrongUsage(String.valueOf(e.getMessage()));
    }
  }
}
