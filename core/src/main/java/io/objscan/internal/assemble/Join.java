package io.objscan.internal.assemble;

import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.Chunk;
import io.objscan.internal.chunk.Counts;
import io.objscan.internal.chunk.ElementKind;
import io.objscan.internal.chunk.Indices;
import io.objscan.internal.parallel.Workers;
import io.objscan.model.Elements;
import io.objscan.model.ObjModel;
import io.objscan.model.Parts;
import java.util.Arrays;
import java.util.List;

/**
 * Joins the chunks' pieces into the arrays of a model. These are numbered as columns: first the
 * floats of each attribute, then for each kind of element its three indices and its starts.
 */
final class Join implements Workers.Task {
  private static final int FLOAT_COLUMNS = Attribute.ALL.size();
  private static final int STARTS = Attribute.INDEXED.size();
  private static final int COLUMNS_A_KIND = STARTS + 1;
  private static final int COLUMNS = FLOAT_COLUMNS + ElementKind.ALL.size() * COLUMNS_A_KIND;
  private static final int CHUNKS_A_TASK = 4;
  private static final float[] NO_FLOATS = {};
  private static final int[] NO_INTS = {};

  private final List<Chunk> chunks;
  private final Counts totals;
  private final int[] lengths = new int[COLUMNS];
  private final float[][] floats = new float[COLUMNS][];
  private final int[][] ints = new int[COLUMNS][];
  private final int[] uniformSizes = new int[ElementKind.ALL.size()];
  private final boolean[] repaired = new boolean[COLUMNS];

  /** The columns in work, and whether they are being made or else filled. */
  private int firstColumn;

  private int endColumn;
  private boolean making;

  /** Makes all arrays. */
  Join(List<Chunk> chunks, Counts totals, Workers workers) {
    this.chunks = chunks;
    this.totals = totals;
    Arrays.fill(floats, NO_FLOATS);
    Arrays.fill(ints, NO_INTS);
    long values = 0;
    for (int column = 0; column < COLUMNS; column++) {
      lengths[column] = lengthOf(column);
      values += lengths[column];
    }
    if (chunks.size() == 1) {
      endColumn = COLUMNS;
      run(0, 0);
      return;
    }
    // The JVM zeroes an array on one thread, so making several at once saves time. But one by one,
    // each column's pieces are garbage before the next is made, which a tight heap needs.
    int step = 4 * values * Integer.BYTES < Runtime.getRuntime().maxMemory() ? COLUMNS : 1;
    Workers worthUsing = workers.forNanos(values);
    for (firstColumn = 0; firstColumn < COLUMNS; firstColumn += step) {
      endColumn = firstColumn + step;
      making = true;
      worthUsing.forEach(step, this);
      making = false;
      worthUsing.forEach((chunks.size() + CHUNKS_A_TASK - 1) / CHUNKS_A_TASK, this);
    }
  }

  /** Returns a builder that holds the vertex data. */
  ObjModel.Builder vertices(FullDigits keeping) {
    float[] positions = of(Attribute.POSITION);
    float[] colors = of(Attribute.COLOR);
    if (colors.length > 0 || of(Attribute.BLOCK_COLOR).length > 0) {
      colors = WrittenColors.finish(colors, of(Attribute.BLOCK_COLOR), positions.length);
      WrittenColors.finish(of(Attribute.ALPHA), NO_FLOATS, 0);
    }
    return ObjModel.builder()
        .positions(positions, keeping.of(positions, chunks))
        .weights(of(Attribute.WEIGHT))
        .colors(colors)
        .alphas(of(Attribute.ALPHA))
        .texCoords(of(Attribute.TEX_COORD))
        .texCoordDepths(of(Attribute.DEPTH))
        .normals(of(Attribute.NORMAL));
  }

  /** Returns the elements of a kind. */
  Elements elements(ElementKind kind, Parts parts) {
    int first = FLOAT_COLUMNS + kind.ordinal() * COLUMNS_A_KIND;
    int size = uniformSizes[kind.ordinal()];
    Elements.Builder builder = Elements.builder();
    return (size == 0 ? builder.starts(ints[first + STARTS]) : builder.uniformSize(size))
        .positionIndices(ints[first + Attribute.POSITION.ordinal()])
        .texCoordIndices(unlessAllAbsent(first + Attribute.TEX_COORD.ordinal()))
        .normalIndices(unlessAllAbsent(first + Attribute.NORMAL.ordinal()))
        .parts(parts)
        .build();
  }

  @Override
  public void run(int worker, int task) {
    if (making) {
      make(firstColumn + task);
      return;
    }
    int end = Math.min(chunks.size(), (task + 1) * CHUNKS_A_TASK);
    for (int chunk = task * CHUNKS_A_TASK; chunk < end; chunk++) {
      for (int column = firstColumn; column < endColumn; column++) {
        if (lengths[column] > 0) {
          fill(column, chunks.get(chunk));
        }
      }
    }
  }

  private float[] of(Attribute attribute) {
    return floats[attribute.ordinal()];
  }

  private static ElementKind kindOf(int column) {
    return ElementKind.ALL.get((column - FLOAT_COLUMNS) / COLUMNS_A_KIND);
  }

  private static int slotOf(int column) {
    return (column - FLOAT_COLUMNS) % COLUMNS_A_KIND;
  }

  /** Returns the length of a column, which is 0 if no chunk has such a value. */
  private int lengthOf(int column) {
    if (column < FLOAT_COLUMNS) {
      Attribute attribute = Attribute.ALL.get(column);
      return totals.of(attribute) == 0 ? 0 : totals.of(attribute.owner()) * attribute.width;
    }
    ElementKind kind = kindOf(column);
    if (totals.elements(kind) == 0) {
      return 0;
    } else if (slotOf(column) == STARTS) {
      uniformSizes[kind.ordinal()] = uniformSize(kind);
      return uniformSizes[kind.ordinal()] == 0 ? totals.elements(kind) + 1 : 0;
    }
    Attribute attribute = Attribute.INDEXED.get(slotOf(column));
    for (int i = 0; i < chunks.size() && totals.of(attribute) > 0; i++) {
      if (chunks.get(i).hasAny(kind, attribute)) {
        return totals.corners(kind);
      }
    }
    return 0;
  }

  /** Returns the corners that every element of a kind has, or 0. */
  private int uniformSize(ElementKind kind) {
    int size = -1;
    for (Chunk chunk : chunks) {
      if (chunk.counts.elements(kind) > 0) {
        size = size < 0 || size == chunk.uniformSize(kind) ? chunk.uniformSize(kind) : 0;
      }
    }
    return size;
  }

  private void make(int column) {
    if (column < FLOAT_COLUMNS && floats[column].length < lengths[column]) {
      floats[column] = new float[lengths[column]];
    } else if (column >= FLOAT_COLUMNS && ints[column].length < lengths[column]) {
      ints[column] = new int[lengths[column]];
    }
  }

  /** Moves a chunk's piece into a column. Pieces do not overlap, so any threads may do this. */
  private void fill(int column, Chunk chunk) {
    if (column < FLOAT_COLUMNS) {
      fillFloats(column, chunk);
    } else if (slotOf(column) == STARTS) {
      fillStarts(column, chunk);
    } else {
      fillIndices(column, chunk);
    }
  }

  private void fillFloats(int column, Chunk chunk) {
    Attribute attribute = Attribute.ALL.get(column);
    float[] piece = chunk.takeValues(attribute);
    if (chunks.size() == 1 && piece.length == lengths[column]) {
      floats[column] = piece;
      return;
    }
    make(column);
    int from = chunk.before.of(attribute.owner()) * attribute.width;
    int to = from + chunk.counts.of(attribute.owner()) * attribute.width;
    System.arraycopy(piece, 0, floats[column], from, piece.length);
    Arrays.fill(floats[column], from + piece.length, to, attribute.filler);
  }

  private void fillIndices(int column, Chunk chunk) {
    ElementKind kind = kindOf(column);
    Attribute attribute = Attribute.INDEXED.get(slotOf(column));
    int[] piece = chunk.takeIndices(kind, attribute);
    int before = chunk.before.of(attribute);
    if (chunk.reach(attribute, chunk.before) > totals.of(attribute)) {
      repaired[column] = true;
      Indices.dropOutOfRange(piece, before, totals.of(attribute));
    }
    if (chunk.hasRelative(kind, attribute)) {
      Indices.resolveAll(piece, before);
    }
    if (chunks.size() == 1 && piece.length == lengths[column]) {
      ints[column] = piece;
      return;
    }
    make(column);
    int from = chunk.before.corners(kind);
    int to = from + chunk.counts.corners(kind);
    System.arraycopy(piece, 0, ints[column], from, piece.length);
    Arrays.fill(ints[column], from + piece.length, to, Indices.ABSENT);
  }

  private void fillStarts(int column, Chunk chunk) {
    make(column);
    ElementKind kind = kindOf(column);
    int[] sizes = chunk.takeSizes(kind);
    int[] starts = ints[column];
    int uniformSize = chunk.uniformSize(kind);
    int first = chunk.before.elements(kind);
    int corner = chunk.before.corners(kind);
    for (int i = 0, count = chunk.counts.elements(kind); i < count; i++) {
      corner += uniformSize == 0 ? sizes[i] : uniformSize;
      starts[first + i + 1] = corner;
    }
  }

  private int[] unlessAllAbsent(int column) {
    for (int index : ints[column]) {
      if (!repaired[column] || index != Indices.ABSENT) {
        return ints[column];
      }
    }
    return NO_INTS;
  }
}
