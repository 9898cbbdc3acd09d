package io.objscan.mesh;

import io.objscan.model.Elements;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes the index array of faces, polylines or points, and measures its submeshes on the way. */
final class IndexWriter extends ParallelRange {
  private final Elements elements;
  private final int arity;
  private final float[] positions;
  private final int[] vertices;
  private final boolean fan;
  private final SubmeshPlan plan;
  private final Bounds[] bounds;
  private final boolean shared;
  private final int[] indices;
  private boolean measuring = true;

  /**
   * Prepares the indices of primitives with {@code arity} corners.
   *
   * @param positions the positions that the elements' own indices name
   * @param vertices the vertex of each of the elements' corners
   */
  IndexWriter(Elements elements, int arity, float[] positions, int[] vertices, Mesher options) {
    this.elements = elements;
    this.arity = arity;
    this.positions = positions;
    this.vertices = vertices;
    fan = options.triangulation == Triangulation.FAN;
    plan = new SubmeshPlan(elements, arity, options.grouping);
    bounds = new Bounds[plan.submeshCount()];
    Arrays.fill(bounds, Bounds.EMPTY);
    shared = plan.inFileOrder && (long) arity * elements.count() == vertices.length;
    indices = shared ? vertices : new int[plan.indexCount];
  }

  /** Writes the indices. The bounds of all the elements, if known, can save measuring them. */
  Primitives write(@Nullable Bounds all, int threads) {
    if (all != null && bounds.length == 1) {
      bounds[0] = all;
      measuring = false;
    }
    if (measuring || !shared) {
      int workers = threadsFor(elements.cornerCount(), threads);
      overHeavy(elements.count(), workers);
    }
    return new Primitives(indices, plan.submeshes(bounds));
  }

  @Override
  void range(int worker, int from, int to) {
    FaceCutter cutter = new FaceCutter(positions, elements, vertices, indices, fan);
    Box box = new Box();
    int found = Arrays.binarySearch(plan.partStarts, from);
    for (int part = found >= 0 ? found : -found - 2; plan.partStarts[part] < to; part++) {
      int first = Math.max(from, plan.partStarts[part]);
      int end = Math.min(to, plan.partStarts[part + 1]);
      if (!shared) {
        int at = plan.partOffsets[part] + (int) plan.indicesOf(plan.partStarts[part], first);
        write(cutter, first, end, at);
      }
      if (measuring) {
        measure(box, plan.partSubmeshes[part], first, end);
      }
    }
  }

  private void write(FaceCutter cutter, int from, int to, int at) {
    int firstCorner = elements.start(from);
    int corners = elements.start(to) - firstCorner;
    if (corners == arity * (to - from)) {
      System.arraycopy(vertices, firstCorner, indices, at, corners);
    } else if (arity == 3) {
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

  private void measure(Box box, int submesh, int from, int to) {
    // Bounds are immutable and only grow, so a stale one is a safe start and needs no lock.
    box.reset(bounds[submesh]);
    box.add(positions, elements.positionIndices(), elements.start(from), elements.start(to));
    if (box.hasGrown()) {
      synchronized (this) {
        bounds[submesh] = bounds[submesh].union(box.bounds());
      }
    }
  }
}
