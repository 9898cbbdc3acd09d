package io.objscan.cli;

import io.objscan.gltf.GlbWriter;
import io.objscan.mesh.Grouping;
import io.objscan.mesh.Mesher;
import io.objscan.read.ObjReader;
import io.objscan.write.ObjWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code objscan convert}: turns the flags into a converter and a list of conversions. */
@Command(
    name = "convert",
    description = "Write a model as .obj, .obj.gz or .glb.",
    footer = {
      "  objscan convert model.obj model.glb",
      "  objscan convert --from-z-up --scale 0.001 --center part.obj part.glb",
      "  objscan convert --select wheel car.zip out/wheel.obj",
      "  objscan convert --to glb --skip-existing models/ out/",
      "  objscan convert --to obj --triangulate - - < model.obj"
    })
final class ConvertCommand extends FileCommand {
  @Parameters(index = "0", paramLabel = "IN", description = FILES)
  String in = "";

  @Parameters(
      index = "1",
      paramLabel = "OUT",
      description = "A file, a folder if IN has several models, or - for standard output.")
  String out = "";

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      converter = Format.Names.class,
      description = "obj, obj.gz or glb. Default: by the extension of OUT.")
  @Nullable Format to;

  @Option(
      names = {"-f", "--force"},
      description = "Overwrite files, but no texture, nor an MTL file with other materials.")
  boolean force;

  @Option(names = "--skip-existing", description = "Pass over a model whose output exists.")
  boolean skipExisting;

  @Option(names = "--strict", description = "Write nothing for a model that has any warning.")
  boolean strict;

  @Option(
      names = "--mtl",
      paramLabel = "NAME",
      description =
          "OBJ: the material library beside it. Default: OUT's name with .mtl, or a free name.")
  @Nullable String library;

  @Option(
      names = "--no-copy-textures",
      description = "OBJ: name textures by the way to where they are, and copy none.")
  boolean noCopyTextures;

  @Option(names = "--single-sided", description = "GLB: let viewers hide the backs of faces.")
  boolean singleSided;

  @Option(
      names = "--multiply-by-kd",
      description = "GLB: tint diffuse maps and vertex colours with Kd. Default: they replace it.")
  boolean multiplyByKd;

  @ArgGroup(exclusive = false, heading = "%nEdits, made in this order:%n")
  EditOptions edits = new EditOptions();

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
    Input target = Input.of(out);
    if (target.failure() != null) {
      throw wrongUsage("OUT: " + target.failure().getMessage());
    } else if (force && skipExisting) {
      throw wrongUsage("--force and --skip-existing exclude each other");
    }
    List<Input> inputs = inputs(List.of(in));
    Path outPath = target.path();
    if (!goesToFolder(inputs)) {
      Converter converter = converter(fileFormat(), threads(), /* alone= */ true);
      return new ConvertRun(terminal, converter).one(new Conversion(inputs.getFirst(), outPath));
    } else if (outPath == null || Files.isRegularFile(outPath) || namesFileForZip(inputs)) {
      throw wrongUsage("IN is a folder or a zip of several models, so OUT must be a folder");
    } else if (library != null) {
      throw wrongUsage("--mtl names one library, so IN and OUT must be one file each");
    }
    Format format = format(null);
    int atOnce = Math.min(threads(), inputs.size());
    // Without a limit from the user, a large file among small ones may still use every core.
    int threadsEach = readerOptions.threads == null ? threads() : threads() / atOnce;
    return new ConvertRun(terminal, converter(format, threadsEach, /* alone= */ false))
        .many(FolderPlan.of(inputs, outPath, format), atOnce);
  }

  /** A zip of one model goes to a folder too, unless OUT is named like a model. */
  private boolean goesToFolder(List<Input> inputs) {
    Path source = Input.of(in).path();
    boolean zipToFolder =
        inputs.getFirst().entry() != null
            && Format.ofFile(out) == null
            && !out.equals(Input.STANDARD_STREAM);
    return inputs.size() > 1 || zipToFolder || (source != null && Files.isDirectory(source));
  }

  private boolean namesFileForZip(List<Input> inputs) {
    return inputs.getFirst().entry() != null && Format.ofFile(out) != null;
  }

  private Format fileFormat() {
    Format byExtension = Format.ofFile(out);
    Format format = format(byExtension);
    if (format == Format.OBJ_GZ && byExtension == null && !out.equals(Input.STANDARD_STREAM)) {
      throw wrongUsage("the name of a compressed file must end in .obj.gz");
    }
    return format;
  }

  private Format format(@Nullable Format byExtension) {
    if (to != null && byExtension != null && to != byExtension) {
      throw wrongUsage("--to does not agree with the extension of " + out);
    }
    Format format = to == null ? byExtension : to;
    if (format == null) {
      throw wrongUsage("no format: give --to, or a file that ends in .obj, .obj.gz or .glb");
    } else if (format == Format.GLB && (library != null || noCopyTextures)) {
      throw wrongUsage("--mtl and --no-copy-textures need OBJ output, since GLB holds it all");
    } else if (format != Format.GLB && (singleSided || multiplyByKd)) {
      throw wrongUsage("--single-sided and --multiply-by-kd need GLB output");
    }
    return format;
  }

  private Converter converter(Format format, int threads, boolean alone) {
    Converter.Existing existing =
        force
            ? Converter.Existing.OVERWRITE
            : skipExisting ? Converter.Existing.SKIP : Converter.Existing.REFUSE;
    ObjReader.Builder chosen = reader().threads(threads);
    Output.Settings settings = new Output.Settings(terminal, strict);
    try {
      edits.check();
      Output output;
      if (format == Format.GLB) {
        output = glbOutput(settings, threads);
      } else {
        // Text can hold every digit, so the model must too.
        chosen.doublePrecision(true);
        output = objOutput(settings, format, threads);
      }
      return new Converter(loader(chosen, alone), edits, output, existing, threads);
    } catch (IllegalArgumentException e) {
      throw wrongUsage(String.valueOf(e.getMessage()));
    }
  }

  private Output glbOutput(Output.Settings settings, int threads) {
    MesherOptions options = Objects.requireNonNullElseGet(mesherOptions, MesherOptions::new);
    GlbWriter writer =
        GlbWriter.builder()
            .overwrite(force)
            .singleSided(singleSided)
            .multiplyByKd(multiplyByKd)
            .generator(Version.text())
            .build();
    return new GlbOutput(settings, options.meshing(GlbWriter.mesher().threads(threads)), writer);
  }

  private Output objOutput(Output.Settings settings, Format format, int threads) {
    Meshing meshing = null;
    if (mesherOptions != null) {
      if (mesherOptions.tangents) {
        throw wrongUsage("--tangents needs GLB output, since OBJ has none");
      }
      meshing =
          mesherOptions.meshing(
              Mesher.builder()
                  .threads(threads)
                  .grouping(Grouping.OBJECT_AND_GROUP)
                  .sourceFaces(true));
    }
    ObjWriter.Builder writer =
        ObjWriter.builder()
            .threads(threads)
            .overwrite(force)
            .materials(!readerOptions.noMaterials)
            .rebaseTextures(true)
            .copyTextures(!noCopyTextures)
            .doublePrecision(readerOptions.doublePrecision || !edits.computesPositions());
    if (library != null) {
      writer.library(library);
    }
    ObjWriter elsewhere = writer.build();
    ObjWriter inPlace = library == null ? writer.materials(false).build() : elsewhere;
    ObjReader inlineOnly =
        readerOptions.noMaterials ? reader().materials(true).resolver(_ -> null).build() : null;
    return new ObjOutput(
        settings, meshing, elsewhere, inPlace, inlineOnly, format == Format.OBJ_GZ);
  }
}
