package io.objscan.mesh;

import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a mesher. Its builder changes a copy of its own, and nothing else does. They are
 * flags, so that a mesher with the defaults loads no enum.
 */
final class MeshOptions implements Cloneable {
  int threads = Runtime.getRuntime().availableProcessors();
  @Nullable Executor executor;
  boolean fan;
  boolean alwaysNormals;
  boolean ignoreFileNormals;
  boolean flatNormals;
  boolean normalizeNormals;
  boolean tangents;
  boolean leftHanded;
  boolean flipV;
  boolean flipWinding;
  boolean zUp;
  boolean byObject;
  boolean byGroup;
  boolean sourceFaces;

  /** In degrees; NaN leaves it to the file's smoothing groups. */
  double creaseAngle = Double.NaN;

  /** Null for an automatic origin. */
  double @Nullable [] origin;

  /** Returns whether a finished mesh is converted to other axes, another v or another winding. */
  boolean converts() {
    return leftHanded || zUp || flipV || flipWinding;
  }

  MeshOptions copy() {
    try {
      return (MeshOptions) clone();
    } catch (CloneNotSupportedException e) {
      throw new IllegalStateException(e);
    }
  }
}
