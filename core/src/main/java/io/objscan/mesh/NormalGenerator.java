package io.objscan.mesh;

import io.objscan.model.Elements;
import io.objscan.model.ObjModel;
import it.unimi.dsi.fastutil.floats.FloatArrayList;

/**
 * Generates normals for the corners of faces that lack a usable one. It goes by position, not by
 * vertex, so a texture seam leaves no crease. Each position gets its distinct normals, at least
 * one.
 */
final class NormalGenerator extends ParallelRange {
  private static final double DEFAULT_CREASE_DEGREES = 60;
  private static final float[] Z_AXIS = {0, 0, 1};

  private final ObjModel model;
  private final Normals kept;
  private final int threads;
  private final FaceShapes shapes;
  private final CornersByPosition byPosition;
  private final Smoother[] smoothers;

  /** For each chunk of positions, their normals. */
  private final FloatArrayList[] chunkNormals;

  /** For each position, its first normal among those of its chunk; in the end, among all. */
  private final int[] firstNormals;

  /** For each corner, which of its position's normals it has; in the end, its index. */
  private final int[] indices;

  /** Prepares to add to the normals that are kept from the file, which may be none. */
  NormalGenerator(
      Mesher options, ObjModel model, Normals kept, int corners, float[] positions, int threads) {
    this.model = model;
    this.kept = kept;
    this.threads = threads;
    boolean angleGiven = !Double.isNaN(options.creaseAngle);
    Smoother.Rule rule = Smoother.Rule.CREASE;
    if (options.normals == NormalMode.FLAT) {
      rule = Smoother.Rule.FLAT;
    } else if (!angleGiven && model.faces().hasSmoothingGroups()) {
      rule = Smoother.Rule.GROUPS;
    }
    smoothers = new Smoother[threads];
    for (int worker = 0; worker < threads; worker++) {
      smoothers[worker] =
          new Smoother(rule, angleGiven ? options.creaseAngle : DEFAULT_CREASE_DEGREES);
    }
    int positionCount = model.positionCount();
    shapes = new FaceShapes(model.faces(), positions, rule == Smoother.Rule.GROUPS, threads);
    byPosition = new CornersByPosition(model.faces().positionIndices(), positionCount, threads);
    chunkNormals = new FloatArrayList[chunks(positionCount)];
    firstNormals = new int[positionCount];
    indices = new int[corners];
  }

  /** Returns the kept and the new normals, given the position of every corner. */
  Normals generate(int[] cornerPositions) {
    overHeavy(model.positionCount(), threads);
    int[] chunkStarts = new int[chunkNormals.length];
    long floats = kept.table().length;
    for (int chunk = 0; chunk < chunkStarts.length; chunk++) {
      chunkStarts[chunk] = (int) (floats / 3);
      floats += chunkNormals[chunk].size();
    }
    float[] table = new float[MeshTooLargeException.check(floats, "floats")];
    System.arraycopy(kept.table(), 0, table, 0, kept.table().length);
    for (int chunk = 0; chunk < chunkStarts.length; chunk++) {
      chunkNormals[chunk].getElements(0, table, 3 * chunkStarts[chunk], chunkNormals[chunk].size());
    }
    if (table.length == model.positions().length) {
      // None is kept, and each position has just one.
      return new Normals(table, cornerPositions, CornerIndices.NONE);
    }
    for (int position = 0; position < firstNormals.length; position++) {
      firstNormals[position] += chunkStarts[position / CHUNK];
    }
    boolean keeping = kept.indices().length > 0;
    finishIndices(cornerPositions, keeping);
    return new Normals(table, indices, keeping ? CornerIndices.NONE : owners(table.length / 3));
  }

  private int[] owners(int normalCount) {
    int[] owners = new int[normalCount];
    int position = firstNormals.length - 1;
    for (int normal = normalCount - 1; normal >= 0; normal--) {
      owners[normal] = position;
      position -= firstNormals[position] == normal ? 1 : 0;
    }
    return owners;
  }

  private void finishIndices(int[] cornerPositions, boolean keeping) {
    int faceCorners = model.faces().cornerCount();
    new ParallelRange() {
      @Override
      void range(int worker, int from, int to) {
        for (int corner = from; corner < to; corner++) {

          if (keeping && (corner >= faceCorners || !isLacking(corner))) {
            indices[corner] = kept.indices()[corner];
          } else {
            indices[corner] += firstNormals[cornerPositions[corner]];
          }
        }
      }
    }.over(indices.length, threads);
  }

  @Override
  void range(int worker, int from, int to) {
    Smoother smoother = smoothers[worker];
    int base = byPosition.start(from);
    int end = byPosition.start(to);
    smoother.makeRoom(end - base);
    shapes.fetch(byPosition.corners, base, end, smoother.shapes, smoother.groups);
    FloatArrayList normals = new FloatArrayList(3 * (to - from));
    RowNumbers distinct = new RowNumbers(4);
    for (int position = from; position < to; position++) {
      int size = normals.size();
      firstNormals[position] = size / 3;
      int first = byPosition.start(position) - base;
      int last = byPosition.start(position + 1) - base;
      boolean allOne = smoother.smooth(first, last);
      if (allOne && kept.indices().length == 0) {
        append(smoother.normals, 3 * first, normals);
        continue;
      }
      distinct.clear();
      for (int i = first; i < last; i++) {
        int at = 3 * (allOne ? first : i);
        assign(byPosition.corners[base + i], smoother.normals, at, distinct, normals);
      }
      if (normals.size() == size) {
        append(Z_AXIS, 0, normals);
      }
    }
    chunkNormals[from / CHUNK] = normals;
  }

  private void assign(int corner, float[] values, int at, RowNumbers distinct, FloatArrayList all) {
    if (isLacking(corner)) {
      int known = distinct.count();
      distinct.set(0, values, at, 3);
      distinct.set(3, keptIndex(corner)); // Triples that differ as written stay apart.
      indices[corner] = distinct.number();
      if (distinct.count() > known) {
        append(values, at, all);
      }
    }
  }

  private static void append(float[] values, int at, FloatArrayList all) {
    all.add(values[at]);
    all.add(values[at + 1]);
    all.add(values[at + 2]);
  }

  private int keptIndex(int corner) {
    return kept.indices().length == 0 ? Elements.ABSENT : kept.indices()[corner];
  }

  private boolean isLacking(int corner) {
    int index = keptIndex(corner);
    return index == Elements.ABSENT || !AttributeRepair.isUsable(model.normals(), index);
  }
}
