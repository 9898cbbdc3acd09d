package io.objscan.cli;

import io.objscan.diagnostic.Diagnostic;
import io.objscan.gltf.GlbWriter;
import io.objscan.mesh.Mesh;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** Writes GLB files. */
final class GlbOutput extends Output {
  private final Meshing meshing;
  private final GlbWriter writer;

  GlbOutput(Settings settings, Meshing meshing, GlbWriter writer) {
    super(settings);
    this.meshing = meshing;
    this.writer = writer;
  }

  @Override
  Writing prepare(ObjModel model, Conversion conversion) throws IOException {
    Mesh mesh = meshing.mesh(model);
    conversion.warn(mesh.warnings());
    return awaitTurn -> write(mesh, conversion);
  }

  private void write(Mesh mesh, Conversion conversion) throws IOException {
    if (settings.strict()) {
      // The writer gives its warnings only when it has written.
      addWarnings(writer.write(mesh, OutputStream.nullOutputStream()), mesh, conversion);
      refuseIfStrict(conversion);
    }
    Path file = conversion.output;
    if (file == null) {
      addWarnings(writer.write(mesh, settings.terminal().out()), mesh, conversion);
    } else {
      makeFolderOf(file);
      CleanStop.during(() -> addWarnings(writer.write(mesh, file), mesh, conversion));
      conversion.written = List.of(file);
    }
  }

  /** Adds the writer's own warnings, which follow the mesh's and know of no file. */
  private static void addWarnings(List<Diagnostic> all, Mesh mesh, Conversion conversion) {
    for (Diagnostic warning : all.subList(mesh.warnings().size(), all.size())) {
      conversion.warnings.add(Problem.of(warning).about(conversion.input.name()));
    }
  }
}
