package io.objscan.mesh;

import io.objscan.model.ObjModel;
import java.util.Objects;
import java.util.concurrent.Executor;

/**
 * Turns models into meshes. A mesher is immutable and safe to share, and its results are the same
 * at any thread count.
 */
public final class Mesher {
  private final MeshOptions options;

  private Mesher(MeshOptions options) {
    this.options = options;
  }

  /** Returns a builder with the default settings. */
  public static Builder builder() {
    return new Builder(new MeshOptions());
  }

  /** Returns a builder with this mesher's settings. */
  public Builder toBuilder() {
    return new Builder(options.copy());
  }

  /**
   * Returns the model's mesh, which shares no array with it.
   *
   * @throws MeshTooLargeException if an array of the mesh would be longer than Java allows
   * @throws java.util.concurrent.CancellationException if the thread is interrupted, which it stays
   */
  public Mesh mesh(ObjModel model) {
    return new MeshPipeline(options, model, false).run();
  }

  /**
   * As {@link #mesh}, for a caller who is done with the model: those of its arrays that need no
   * change become the mesh's, with no copy. The model itself is not changed.
   */
  public Mesh meshSharing(ObjModel model) {
    return new MeshPipeline(options, model, true).run();
  }

  /** Builds a {@link Mesher}. */
  public static final class Builder {
    private final MeshOptions options;

    private Builder(MeshOptions options) {
      this.options = options;
    }

    /** Sets the most threads to work on. Small models use one. Default: one a processor. */
    public Builder threads(int threads) {
      if (threads < 1) {
        throw new IllegalArgumentException("threads must be at least 1, not " + threads);
      }
      options.threads = threads;
      return this;
    }

    /**
     * Sets where the threads besides the caller's come from. The caller never waits for one to
     * start. Default: the common pool.
     */
    public Builder executor(Executor executor) {
      options.executor = Objects.requireNonNull(executor);
      return this;
    }

    /** Sets how faces are cut. Default: {@link Triangulation#OUTLINE}. */
    public Builder triangulation(Triangulation triangulation) {
      options.fan = Objects.requireNonNull(triangulation) == Triangulation.FAN;
      return this;
    }

    /** Sets where normals come from. Default: {@link NormalMode#KEEP}. */
    public Builder normals(NormalMode normals) {
      options.alwaysNormals = Objects.requireNonNull(normals) != NormalMode.KEEP;
      options.flatNormals = normals == NormalMode.FLAT;
      options.ignoreFileNormals = options.flatNormals || normals == NormalMode.REGENERATE;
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
      options.creaseAngle = degrees;
      return this;
    }

    /** Scales the file's normals to length 1, as generated ones are. Default: false. */
    public Builder normalizeNormals(boolean normalize) {
      options.normalizeNormals = normalize;
      return this;
    }

    /**
     * Gives {@link Mesh#tangents()} to a mesh whose faces have texture coordinates, and generates
     * the normals that it lacks. Default: false.
     */
    public Builder tangents(boolean tangents) {
      options.tangents = tangents;
      return this;
    }

    /**
     * Converts for Direct3D: negates z, turns v into 1 - v and reverses each triangle, so that
     * front faces stay front faces. {@link #flipV} and {@link #flipWinding} then undo their share
     * of this. Default: false.
     */
    public Builder leftHanded(boolean leftHanded) {
      options.leftHanded = leftHanded;
      return this;
    }

    /** Turns v into 1 - v, for images whose first row is their top. Default: false. */
    public Builder flipV(boolean flipV) {
      options.flipV = flipV;
      return this;
    }

    /** Reverses each triangle, and leaves the normals as they are. Default: false. */
    public Builder flipWinding(boolean flipWinding) {
      options.flipWinding = flipWinding;
      return this;
    }

    /**
     * Turns a Y-up model to Z-up: (x, y, z) becomes (x, -z, y), or with {@link #leftHanded} (x, z,
     * y). Default: false.
     */
    public Builder zUp(boolean zUp) {
      options.zUp = zUp;
      return this;
    }

    /**
     * Sets {@link Mesh#origin()}, in the mesh's axes, so that tiles can share one. Default: zero,
     * unless the model lies so far from it that floats would lose its shape.
     */
    public Builder origin(double x, double y, double z) {
      if (!Double.isFinite(x) || !Double.isFinite(y) || !Double.isFinite(z)) {
        throw new IllegalArgumentException("the origin must be finite");
      }
      options.origin = new double[] {x, y, z};
      return this;
    }

    /** Sets what the elements of a submesh have in common. Default: {@link Grouping#MATERIAL}. */
    public Builder grouping(Grouping grouping) {
      boolean both = Objects.requireNonNull(grouping) == Grouping.OBJECT_AND_GROUP;
      options.byObject = both || grouping == Grouping.OBJECT;
      options.byGroup = both || grouping == Grouping.GROUP;
      return this;
    }

    /** Keeps {@link Mesh#sourceFace} and with it {@link Mesh#quadIndices()}. Default: false. */
    public Builder sourceFaces(boolean keep) {
      options.sourceFaces = keep;
      return this;
    }

    /** Returns the mesher. */
    public Mesher build() {
      return new Mesher(options.copy());
    }
  }
}
