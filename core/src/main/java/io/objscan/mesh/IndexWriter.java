package io.objscan.mesh;

import io.objscan.internal.geometry.Box;
import io.objscan.internal.geometry.ParallelRange;
import io.objscan.internal.geometry.Polygons;
import io.objscan.internal.geometry.triangulate.FaceCutter;
import io.objscan.internal.parallel.Workers;
import io.objscan.model.Elements;
import io.objscan.model.Parts;
import org.jspecify.annotations.Nullable;

/** Writes the index array of faces, polylines or points, and measures its submeshes on the way. */
final class IndexWriter extends ParallelRange {
  private static final int NANOS_A_CORNER = 2;

  private final SubmeshPlan plan;
  private final Elements elements;
  private final Parts parts;
  private final int arity;
  private final float[] positions;
  private final int[] vertices;
  private final float[] boxes;

  /** Whether the vertices of the corners are the index array as they stand. */
  private final boolean written;

  private final int[] indices;
  private final int @Nullable [] sourceFaces;
  private final boolean cutsFaces;
  private final long workPerCorner;
  private boolean measuring = true;

  /**
   * Prepares the indices of a plan.
   *
   * @param positions the positions that the elements' own indices name
   * @param vertices the vertex of each of the elements' corners, and perhaps of others after them
   * @param copy whether the result must not be that array
   */
  IndexWriter(
      SubmeshPlan plan, float[] positions, int[] vertices, boolean copy, MeshOptions options) {
    this.plan = plan;
    this.positions = positions;
    this.vertices = vertices;
    elements = plan.elements;
    parts = plan.labels.parts;
    arity = plan.labels.type.indexCount();
    boxes = Box.stored(plan.submeshCount());
    boolean onePrimitiveEach = (long) arity * elements.count() == elements.cornerCount();
    written = !copy && plan.inFileOrder && onePrimitiveEach && vertices.length == plan.indexCount;
    indices = written ? vertices : new int[plan.indexCount];
    boolean faces = plan.labels.type == PrimitiveType.TRIANGLES;
    sourceFaces = faces && options.sourceFaces ? new int[plan.indexCount / 3] : null;
    cutsFaces = faces && !onePrimitiveEach;
    workPerCorner =
        cutsFaces && !options.fan
            ? FaceCutter.workPerCorner(polygons(elements), positions.length / 3)
            : FaceCutter.FANS;
  }

  static Polygons polygons(Elements faces) {
    return faces.count() == 0
        ? Polygons.triangles(faces.positionIndices())
        : new Polygons(faces.positionIndices(), faces.uniformSize(), faces.starts());
  }

  /** Writes the indices. If there is one submesh, its box may be known already. */
  Primitives write(@Nullable Box onlyBox, Workers workers) {
    if (onlyBox != null) {
      onlyBox.mergeInto(boxes, 0);
      measuring = false;
    }
    if (measuring || !written || sourceFaces != null) {
      over(elements.count(), workers.forNanos((long) elements.cornerCount() * NANOS_A_CORNER));
    }
    return new Primitives(indices, plan.submeshes(boxes), sourceFaces);
  }

  @Override
  protected void range(int worker, int from, int to) {
    FaceCutter cutter =
        cutsFaces
            ? new FaceCutter(positions, polygons(elements), vertices, indices, workPerCorner)
            : null;
    Box box = new Box();
    for (int part = partOf(from), first = from; first < to; part++) {
      int end = Math.min(to, parts.start(part + 1));
      int at = plan.partOffsets[part] + (int) plan.indicesOf(parts.start(part), first);
      if (!written) {
        write(cutter, first, end, at);
      }
      if (sourceFaces != null) {
        noteFaces(first, end, at / 3, sourceFaces);
      }
      if (measuring) {
        measure(box, plan.partSubmeshes[part], first, end);
      }
      first = end;
    }
  }

  private int partOf(int element) {
    int low = 0;
    for (int high = parts.size(); high - low > 1; ) {
      int middle = (low + high) >>> 1;
      if (parts.start(middle) <= element) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private void write(@Nullable FaceCutter cutter, int from, int to, int at) {
    int firstCorner = elements.start(from);
    int corners = elements.start(to) - firstCorner;
    if (corners == arity * (to - from)) {
      System.arraycopy(vertices, firstCorner, indices, at, corners);
    } else if (cutter != null) {
      cutter.cut(from, to, at);
    } else {
      writeSegments(from, to, at);
    }
  }

  private void writeSegments(int from, int to, int start) {
    int at = start;
    for (int line = from; line < to; line++) {
      for (int corner = elements.start(line) + 1; corner < elements.start(line + 1); corner++) {
        indices[at++] = vertices[corner - 1];
        indices[at++] = vertices[corner];
      }
    }
  }

  private void noteFaces(int from, int to, int firstTriangle, int[] faces) {
    for (int face = from, triangle = firstTriangle; face < to; face++) {
      for (int left = elements.size(face) - 2; left > 0; left--) {
        faces[triangle++] = face;
      }
    }
  }

  private void measure(Box box, int submesh, int from, int to) {
    // Each side of a stored box only moves outwards, so a stale one is a safe start with no lock.
    box.load(boxes, submesh);
    box.add(positions, elements.positionIndices(), elements.start(from), elements.start(to));
    if (box.hasGrown()) {
      synchronized (this) {
        box.mergeInto(boxes, submesh);
      }
    }
  }
}
