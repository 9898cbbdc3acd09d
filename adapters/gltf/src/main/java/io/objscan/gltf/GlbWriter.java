package io.objscan.gltf;

import io.objscan.diagnostic.Diagnostic;
import io.objscan.mesh.Grouping;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.mesh.NormalMode;
import io.objscan.model.ObjModel;
import io.objscan.write.PendingFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Writes binary glTF 2.0 files that hold their own textures. A writer is immutable and safe to
 * share.
 *
 * <p>Each call returns {@link Mesh#warnings()}, and then its own, so that each map and each kind of
 * element that was left out is named. It throws an {@link IOException} before it writes a byte if
 * the file would pass the format's 4 GB, and a {@link java.io.InterruptedIOException} if the thread
 * is interrupted while it writes.
 */
public final class GlbWriter {
  /** The source of a warning where no model names one. */
  private static final String UNNAMED = "<mesh>";

  private final boolean singleSided;
  private final boolean multiplyByKd;
  private final boolean overwrite;
  private final String generator;

  private GlbWriter(Builder builder) {
    singleSided = builder.singleSided;
    multiplyByKd = builder.multiplyByKd;
    overwrite = builder.overwrite;
    generator = builder.generator;
  }

  /** Returns a builder with the default settings. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns the settings with which a model is meshed: by object, and with the normals that it
   * lacks. To change them, make the mesh yourself and write that.
   */
  public static Mesher.Builder mesher() {
    return Mesher.builder().grouping(Grouping.OBJECT).normals(NormalMode.GENERATE_MISSING);
  }

  /**
   * Writes a model to a file, which appears whole or not at all, and returns the warnings.
   *
   * @throws java.nio.file.FileAlreadyExistsException if the file exists, unless {@link
   *     Builder#overwrite} is on
   */
  public List<Diagnostic> write(ObjModel model, Path file) throws IOException {
    try (PendingFile pending = PendingFile.open(file, overwrite)) {
      List<Diagnostic> warnings = write(model, pending.stream());
      pending.commit();
      return warnings;
    }
  }

  /** Writes a model to a stream, which is flushed and left open, and returns the warnings. */
  public List<Diagnostic> write(ObjModel model, OutputStream out) throws IOException {
    return write(mesher().build().meshSharing(model), model.source(), out);
  }

  /**
   * Writes a mesh as {@link #write(ObjModel, Path)} does a model. Its v must run up the image, as
   * it does by default.
   */
  public List<Diagnostic> write(Mesh mesh, Path file) throws IOException {
    try (PendingFile pending = PendingFile.open(file, overwrite)) {
      List<Diagnostic> warnings = write(mesh, pending.stream());
      pending.commit();
      return warnings;
    }
  }

  /** Writes a mesh to a stream, which is flushed and left open, and returns the warnings. */
  public List<Diagnostic> write(Mesh mesh, OutputStream out) throws IOException {
    return write(mesh, UNNAMED, out);
  }

  private List<Diagnostic> write(Mesh mesh, String source, OutputStream out) throws IOException {
    Omissions omissions = new Omissions(source, mesh.warnings());
    Scene scene = new Scene(mesh, omissions);
    Materials materials = new Materials(scene.surfaces(), singleSided, multiplyByKd, omissions);
    scene.dropUnusedColors(materials);
    new GlbFile(scene, materials, generator).writeTo(out);
    List<Diagnostic> warnings = new ArrayList<>(mesh.warnings());
    warnings.addAll(omissions.toList());
    return List.copyOf(warnings);
  }

  /** Builds a {@link GlbWriter}. */
  public static final class Builder {
    private boolean singleSided;
    private boolean multiplyByKd;
    private boolean overwrite;
    private String generator = "objscan";

    private Builder() {}

    /**
     * Lets viewers hide the backs of faces. Default: false, since OBJ has no culling, and open
     * surfaces are common.
     */
    public Builder singleSided(boolean singleSided) {
      this.singleSided = singleSided;
      return this;
    }

    /**
     * Multiplies diffuse maps and vertex colours by {@code Kd}. Default: false, they replace it.
     */
    public Builder multiplyByKd(boolean multiply) {
      multiplyByKd = multiply;
      return this;
    }

    /** Sets whether a file that exists is replaced. Default: false. */
    public Builder overwrite(boolean overwrite) {
      this.overwrite = overwrite;
      return this;
    }

    /** Sets the name of the program in the file's header. Default: {@code objscan}. */
    public Builder generator(String generator) {
      this.generator = Objects.requireNonNull(generator);
      return this;
    }

    /** Returns the writer. */
    public GlbWriter build() {
      return new GlbWriter(this);
    }
  }
}
