package io.objscan.cli;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.mesh.Mesh;
import io.objscan.model.Material;
import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import io.objscan.write.ObjWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes OBJ files, and never one that replaces its input with less than that held. */
final class ObjOutput extends Output {
  private static final String LOSS = "would-lose-data";

  private final @Nullable Meshing meshing;
  private final ObjWriter writer;
  private final ObjWriter inPlaceWriter;
  private final @Nullable ObjReader inlineOnly;
  private final boolean gzip;

  /**
   * Creates the output.
   *
   * @param meshing how to make the mesh that is written; null to write the model as it is
   * @param inPlaceWriter writes a model that goes on using the libraries it has
   * @param inlineOnly reads the materials in an OBJ itself; null if models come with them
   */
  ObjOutput(
      Settings settings,
      @Nullable Meshing meshing,
      ObjWriter writer,
      ObjWriter inPlaceWriter,
      @Nullable ObjReader inlineOnly,
      boolean gzip) {
    super(settings);
    this.meshing = meshing;
    this.writer = writer;
    this.inPlaceWriter = inPlaceWriter;
    this.inlineOnly = inlineOnly;
    this.gzip = gzip;
  }

  @Override
  Writing prepare(ObjModel model, Conversion conversion) throws IOException {
    ObjModel result = resultOf(model, conversion);
    Path file = conversion.output;
    if (file == null) {
      return awaitTurn -> print(result, conversion);
    }
    refuseIfStrict(conversion);
    boolean replacesInput = isInput(file, conversion.input);
    boolean keepsLibraries =
        replacesInput
            && Files.isSameFile(folderOf(file), folderOf(conversion.input.file()))
            && !hasInlineMaterials(model);
    ObjWriter chosen = keepsLibraries ? inPlaceWriter : writer;
    if (replacesInput || conversion.inputIsReplaced) {
      refuseIfAnyIsLost(model, conversion.input, chosen);
    }
    return awaitTurn -> {
      // In order, so that it is no matter of chance which model gets a free name.
      awaitTurn.run();
      Conversion replaced = conversion.replaced;
      if (replaced != null && replaced.written.isEmpty()) {
        throw new Refusal(LOSS, "it would replace " + file + ", an input that was not converted");
      }
      makeFolderOf(file);
      CleanStop.during(() -> conversion.written = chosen.write(result, file));
    };
  }

  private ObjModel resultOf(ObjModel model, Conversion conversion) {
    if (meshing == null) {
      conversion.warn(model.warnings());
      return model;
    }
    Mesh mesh = meshing.mesh(model);
    // The file gets the model's own positions, so the mesh's floats lose it nothing.
    conversion.warn(mesh.warnings().stream().filter(w -> w.code() != Code.PRECISION_LOST).toList());
    for (String lost : MeshedModel.leftOut(model)) {
      conversion.warn("left-out", lost + " are left out; without mesher options they are kept");
    }
    return MeshedModel.of(model, mesh, meshing.mesher());
  }

  private void refuseIfAnyIsLost(ObjModel model, Input input, ObjWriter chosen) throws IOException {
    Set<String> lost = new LinkedHashSet<>();
    for (Diagnostic loss : chosen.losses(model)) {
      lost.add(loss.code().id());
    }
    if (meshing != null) {
      lost.addAll(MeshedModel.leftOut(model));
    }
    if (input.entry() != null) {
      lost.add("the rest of the zip");
    } else if (inlineOnly != null && hasInlineMaterials(inlineOnly.read(input.file()))) {
      lost.add("the materials in the OBJ itself");
    }
    if (!lost.isEmpty()) {
      String all = String.join(", ", lost);
      throw new Refusal(
          LOSS, "replacing this file would lose what is left out (" + all + "); write elsewhere");
    }
  }

  private static boolean hasInlineMaterials(ObjModel model) {
    return model.materials().stream().anyMatch(Material::isInline);
  }

  private static boolean isInput(Path file, Input input) throws IOException {
    return input.path() != null && Files.exists(file) && Files.isSameFile(file, input.path());
  }

  private static Path folderOf(Path file) {
    return file.toAbsolutePath().resolveSibling("");
  }

  private void print(ObjModel model, Conversion conversion) throws IOException {
    if (model.materials().stream().anyMatch(Material::isDefined)) {
      conversion.warn("library-not-written", "standard output takes no MTL file");
    }
    refuseIfStrict(conversion);
    OutputStream standard = settings.terminal().out();
    try (OutputStream out = gzip ? new GZIPOutputStream(standard) : standard) {
      writer.write(model, out);
    }
  }
}
