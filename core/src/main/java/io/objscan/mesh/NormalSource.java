package io.objscan.mesh;

import io.objscan.internal.geometry.Polygons;
import io.objscan.internal.geometry.normals.AveragedNormals;
import io.objscan.internal.geometry.normals.Crowding;
import io.objscan.internal.geometry.normals.MissingNormals;
import io.objscan.internal.geometry.normals.NormalGenerator;
import io.objscan.internal.geometry.normals.Smoothing;
import io.objscan.internal.parallel.Workers;
import io.objscan.model.Faces;

/** Generates the normals that a model's faces need, by the rule that the options and file give. */
final class NormalSource {
  private static final double DEFAULT_CREASE_DEGREES = 60;

  private final Faces faces;
  private final Polygons polygons;
  private final float[] positions;
  private final MeshOptions options;
  private final Workers workers;

  /** Whether the faces are given one normal a position, whatever the rule. */
  final boolean crowded;

  NormalSource(Faces faces, float[] positions, MeshOptions options, Workers workers) {
    this.faces = faces;
    this.positions = positions;
    this.options = options;
    this.workers = workers;
    polygons = IndexWriter.polygons(faces);
    checkSize(faces.cornerCount(), positions.length / 3);
    crowded = Crowding.isExcessive(polygons, positions.length / 3);
  }

  /**
   * Returns a normal for each vertex of a finished mesh, whose triangles may have been reversed.
   */
  static float[] averaged(MeshData data, boolean reversed, Workers workers) {
    VertexData vertices = data.vertices;
    checkSize(data.triangles().length, vertices.count());
    return AveragedNormals.of(
        vertices.positions(), data.triangles(), reversed, vertices.sources(), workers);
  }

  /** Refuses corners and positions for whose normals an array could be too long. */
  private static void checkSize(int corners, int positions) {
    long longest = NormalGenerator.longestArray(corners, positions);
    VertexData.checkLength(longest, "numbers to generate normals");
  }

  /** Returns new normals for all corners. */
  NormalGenerator.Generated all(CornerIndices corners) {
    return NormalGenerator.generate(polygons, corners.positions, positions, smoothing(), workers);
  }

  /** Returns normals with those added that corners of faces lack. */
  MissingNormals missing(float[] normals, int[] indices) {
    return new MissingNormals(polygons, positions, normals, indices, smoothing(), workers);
  }

  private Smoothing smoothing() {
    if (crowded) {
      return Smoothing.all();
    } else if (options.flatNormals) {
      return Smoothing.flat();
    } else if (!Double.isNaN(options.creaseAngle)) {
      return Smoothing.upTo(options.creaseAngle);
    }
    return faces.hasSmoothingGroups()
        ? Smoothing.byGroup(faces.smoothingStarts(), faces.smoothingGroups(), faces.count())
        : Smoothing.upTo(DEFAULT_CREASE_DEGREES);
  }
}
