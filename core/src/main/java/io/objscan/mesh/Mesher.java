package io.objscan.mesh;

import io.objscan.model.ObjModel;
import java.util.Objects;

/**
 * Turns models into meshes. A mesher is immutable and safe to share, and its results are the same
 * at any thread count.
 */
public final class Mesher {
  final int threads;
  final Triangulation triangulation;
  final NormalMode normals;
  final boolean normalizeNormals;
  final boolean tangents;
  final boolean leftHanded;
  final boolean flipV;
  final boolean flipWinding;
  final boolean zUp;
  final Grouping grouping;

  /** In degrees; NaN leaves it to the file's smoothing groups. */
  final double creaseAngle;

  /** Empty for an automatic origin. */
  final double[] origin;

  private Mesher(Builder builder) {
    threads = builder.threads;
    triangulation = builder.triangulation;
    normals = builder.normals;
    normalizeNormals = builder.normalizeNormals;
    tangents = builder.tangents;
    leftHanded = builder.leftHanded;
    flipV = builder.flipV;
    flipWinding = builder.flipWinding;
    zUp = builder.zUp;
    grouping = builder.grouping;
    creaseAngle = builder.creaseAngle;
    origin = builder.origin;
  }

  /** Returns a builder with the default settings. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns a builder with this mesher's settings. */
  public Builder toBuilder() {
    Builder builder = new Builder();
    builder.threads = threads;
    builder.triangulation = triangulation;
    builder.normals = normals;
    builder.normalizeNormals = normalizeNormals;
    builder.tangents = tangents;
    builder.leftHanded = leftHanded;
    builder.flipV = flipV;
    builder.flipWinding = flipWinding;
    builder.zUp = zUp;
    builder.grouping = grouping;
    builder.creaseAngle = creaseAngle;
    builder.origin = origin;
    return builder;
  }

  /**
   * Returns the model's mesh. The model is not changed, but the mesh shares those of its arrays
   * that need no change.
   *
   * @throws MeshTooLargeException if an array of the mesh would be longer than Java allows
   * @throws java.util.concurrent.CancellationException if the thread is interrupted, which it stays
   */
  public Mesh mesh(ObjModel model) {
    return meshSharing(model);
  }

  /** As {@link #mesh}, but the mesh may hold arrays of the model. */
  public Mesh meshSharing(ObjModel model) {
    Mesh mesh = new MeshPipeline(this, model).run();
    mesh.warnings = model.warnings();
    return mesh;
  }

  /** Builds a {@link Mesher}. */
  public static final class Builder {
    private int threads = Runtime.getRuntime().availableProcessors();
    private Triangulation triangulation = Triangulation.OUTLINE;
    private NormalMode normals = NormalMode.KEEP;
    private boolean normalizeNormals;
    private boolean tangents;
    private boolean leftHanded;
    private boolean flipV;
    private boolean flipWinding;
    private boolean zUp;
    private Grouping grouping = Grouping.MATERIAL;
    private double creaseAngle = Double.NaN;
    private double[] origin = {};

    private Builder() {}

    /** Sets the most threads to work on. Small models start none. Default: one a processor. */
    public Builder threads(int threads) {
      if (threads < 1) {
        throw new IllegalArgumentException("threads must be at least 1, not " + threads);
      }
      this.threads = threads;
      return this;
    }

    /** Sets how faces are cut. Default: {@link Triangulation#OUTLINE}. */
    public Builder triangulation(Triangulation triangulation) {
      this.triangulation = Objects.requireNonNull(triangulation);
      return this;
    }

    /** Sets where normals come from. Default: {@link NormalMode#KEEP}. */
    public Builder normals(NormalMode normals) {
      this.normals = Objects.requireNonNull(normals);
      return this;
    }

    /**
     * Makes generated normals smooth between faces that meet at up to this angle, from 0 to 180
     * degrees, whatever their smoothing groups. Default: smooth within the file's smoothing groups,
     * or up to 60 degrees if it has no {@code s} line.
     */
    public Builder creaseAngle(double degrees) {
      if (!(degrees >= 0 && degrees <= 180)) {
        throw new IllegalArgumentException("the crease angle must be 0 to 180, not " + degrees);
      }
      creaseAngle = degrees;
      return this;
    }

    /** Scales the file's normals to length 1, as generated ones are. Default: false. */
    public Builder normalizeNormals(boolean normalize) {
      normalizeNormals = normalize;
      return this;
    }

    /**
     * Gives {@link Mesh#tangents()} to a mesh whose faces have texture coordinates, and generates
     * the normals that it lacks. Default: false.
     */
    public Builder tangents(boolean tangents) {
      this.tangents = tangents;
      return this;
    }

    /**
     * Converts for Direct3D: negates z, turns v into 1 - v and reverses each triangle, so that
     * front faces stay front faces. {@link #flipV} and {@link #flipWinding} then undo their share
     * of this. Default: false.
     */
    public Builder leftHanded(boolean leftHanded) {
      this.leftHanded = leftHanded;
      return this;
    }

    /** Turns v into 1 - v, for images whose first row is their top. Default: false. */
    public Builder flipV(boolean flipV) {
      this.flipV = flipV;
      return this;
    }

    /** Reverses each triangle, and leaves the normals as they are. Default: false. */
    public Builder flipWinding(boolean flipWinding) {
      this.flipWinding = flipWinding;
      return this;
    }

    /**
     * Turns a Y-up model to Z-up: (x, y, z) becomes (x, -z, y), or with {@link #leftHanded} (x, z,
     * y). Default: false.
     */
    public Builder zUp(boolean zUp) {
      this.zUp = zUp;
      return this;
    }

    /**
     * Sets {@link Mesh#origin()}, in the mesh's axes, so that tiles can share one. Default: the
     * centre of the bounding box if that lies at least 100,000 from zero and more than 8 of the
     * box's diagonals; otherwise zero.
     */
    public Builder origin(double x, double y, double z) {
      if (!Double.isFinite(x) || !Double.isFinite(y) || !Double.isFinite(z)) {
        throw new IllegalArgumentException("the origin must be finite");
      }
      origin = new double[] {x, y, z};
      return this;
    }

    /** Sets what the elements of a submesh have in common. Default: {@link Grouping#MATERIAL}. */
    public Builder grouping(Grouping grouping) {
      this.grouping = Objects.requireNonNull(grouping);
      return this;
    }

    /** Returns the mesher. */
    public Mesher build() {
      return new Mesher(this);
    }
  }
}
