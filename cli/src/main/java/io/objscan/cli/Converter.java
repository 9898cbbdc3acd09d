package io.objscan.cli;

import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Printable;
import io.objscan.gltf.GlbWriter;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.model.Material;
import io.objscan.model.ObjModel;
import io.objscan.write.ObjWriter;
import io.objscan.write.PendingFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Converts one input at a time.
 *
 * @param mesher makes the mesh to write; null to write the model as it is, which GLB cannot
 */
record Converter(
    Terminal terminal,
    Loader loader,
    @Nullable Mesher mesher,
    ObjWriter writer,
    Format format,
    boolean force) {

  /** Writes the input to the file, or to standard output if that is null. */
  void convert(Input input, @Nullable Path file) throws IOException {
    if (file != null && !force && Files.isRegularFile(file)) {
      throw exists(file.toString()); // Before a load that may be long. The writers check again.
    }
    ObjModel model = loader.load(input).model();
    for (Diagnostic warning : model.warnings()) {
      warn(Problem.of(warning));
    }
    if (format == Format.GLB && mesher != null) {
      writeGlb(input, mesher.meshSharing(model), file);
    } else if (file == null) {
      printObj(input, model);
    } else {
      CleanStop.during(() -> writeObj(model, file));
    }
  }

  private void writeGlb(Input input, Mesh mesh, @Nullable Path file) throws IOException {
    if (file == null) {
      printGlb(input, mesh, terminal.out());
    } else {
      CleanStop.during(() -> saveGlb(input, mesh, file));
    }
  }

  private void printGlb(Input input, Mesh mesh, OutputStream out) throws IOException {
    List<Diagnostic> all =
        GlbWriter.builder().generator(Main.Version.text()).build().write(mesh, out);
    for (Diagnostic left : all.subList(mesh.warnings().size(), all.size())) {
      warn(
          new Problem(
              input.name(), left.location(), left.code().id(), left.message(), left.count()));
    }
  }

  private void saveGlb(Input input, Mesh mesh, Path file) throws IOException {
    makeFolderOf(file);
    try (PendingFile pending = PendingFile.open(file, force)) {
      printGlb(input, mesh, pending.stream());
      pending.commit();
    }
    report(List.of(file));
  }

  private void writeObj(ObjModel model, Path file) throws IOException {
    makeFolderOf(file);
    try {
      report(mesher == null ? writer.write(model, file) : writer.write(mesher.mesh(model), file));
    } catch (FileAlreadyExistsException e) {
      throw exists(e.getFile());
    }
  }

  private void printObj(Input input, ObjModel model) throws IOException {
    if (model.materials().stream().anyMatch(Material::isDefined)) {
      warn(Problem.of(input.name(), "library-not-written", "standard output takes no MTL file"));
    }
    try (OutputStream out =
        format == Format.OBJ_GZ ? new GZIPOutputStream(terminal.out()) : terminal.out()) {
      if (mesher == null) {
        writer.write(model, out);
      } else {
        writer.write(mesher.mesh(model), out);
      }
    }
  }

  private static void makeFolderOf(Path file) throws IOException {
    Path folder = file.getParent();
    // On JDK 17, createDirectories refuses a link to a folder.
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
  }

  private static IOException exists(@Nullable String file) {
    return new FileAlreadyExistsException(file, null, "the file exists; --force overwrites it");
  }

  private void report(List<Path> written) {
    for (Path file : written) {
      terminal.println("wrote " + Printable.escape(file.toString()));
    }
  }

  private void warn(Problem problem) {
    terminal.message(problem.asWarning(terminal.errStyle()));
  }
}
