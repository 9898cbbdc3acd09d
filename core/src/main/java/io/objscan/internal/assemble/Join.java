package io.objscan.internal.assemble;

import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.Chunk;
import io.objscan.internal.chunk.Indices;
import io.objscan.internal.chunk.PreciseValues;
import java.util.Arrays;
import java.util.List;

/** One array of the model, to which each chunk gives a piece. */
abstract class Join {
  /** The array's length, which is 0 if no chunk has such a value. */
  final int length;

  Join(int length) {
    this.length = length;
  }

  /** Returns the size of the array. */
  long bytes() {
    return (long) length * Integer.BYTES;
  }

  /** Makes the array. */
  abstract void allocate();

  /** Moves a chunk's piece into the array. Pieces do not overlap, so any threads may do this. */
  abstract void fill(Placed placed);

  /** Makes the array from the only chunk, whose piece may be all of it already. */
  void fillFromOnly(Placed placed) {
    allocate();
    fill(placed);
  }

  /** The floats of an attribute. */
  static final class Values extends Join {
    private final Attribute attribute;
    float[] array = {};

    Values(Attribute attribute, Counts totals) {
      super(totals.exactly(attribute) == 0 ? 0 : totals.of(attribute.owner()) * attribute.width);
      this.attribute = attribute;
    }

    @Override
    void allocate() {
      array = new float[length];
    }

    @Override
    void fill(Placed placed) {
      float[] piece = placed.chunk.takeValues(attribute);
      int from = placed.before.of(attribute.owner()) * attribute.width;
      int to = from + placed.chunk.outline.count(attribute.owner()) * attribute.width;
      System.arraycopy(piece, 0, array, from, piece.length);
      Arrays.fill(array, from + piece.length, to, attribute.filler);
    }

    @Override
    void fillFromOnly(Placed placed) {
      if (placed.chunk.outline.count(attribute) * attribute.width == length) {
        array = placed.chunk.takeValues(attribute);
      } else {
        super.fillFromOnly(placed);
      }
    }
  }

  /** The positions as doubles, which needs the floats to be joined first. */
  static final class Precise extends Join {
    private final Values positions;
    double[] array = {};

    Precise(Values positions, boolean present) {
      super(present ? positions.length : 0);
      this.positions = positions;
    }

    @Override
    long bytes() {
      return (long) length * Double.BYTES;
    }

    @Override
    void allocate() {
      array = new double[length];
    }

    @Override
    void fill(Placed placed) {
      int from = placed.before.of(Attribute.POSITION) * Attribute.POSITION.width;
      int to = from + placed.chunk.outline.count(Attribute.POSITION) * Attribute.POSITION.width;
      float[] rounded = positions.array;
      double[] doubles = array;
      for (int i = from; i < to; i++) {
        doubles[i] = rounded[i];
      }
      PreciseValues precise = placed.chunk.precise;
      for (int i = 0; i < precise.count(); i++) {
        doubles[from + precise.offset(i)] = precise.value(i);
      }
    }
  }

  /** One index of each corner, resolved, and absent where it is out of range. */
  static final class Corners extends Join {
    private final int kind;
    private final Attribute attribute;
    private final int total;
    private int[] array = {};
    private volatile boolean repaired;

    Corners(int kind, Attribute attribute, List<Placed> chunks, int corners, Counts totals) {
      super(totals.of(attribute) > 0 && hasAny(chunks, kind, attribute) ? corners : 0);
      this.kind = kind;
      this.attribute = attribute;
      total = totals.of(attribute);
    }

    /** Returns the indices, or none if all are absent. */
    int[] indices() {
      return repaired && Arrays.stream(array).allMatch(index -> index < 0) ? new int[0] : array;
    }

    @Override
    void allocate() {
      array = new int[length];
    }

    @Override
    void fill(Placed placed) {
      int[] piece = placed.chunk.takeIndices(kind, attribute);
      int from = (int) placed.cornersBefore[kind];
      resolve(placed, piece);
      System.arraycopy(piece, 0, array, from, piece.length);
      Arrays.fill(
          array, from + piece.length, from + placed.chunk.cornerCount(kind), Indices.ABSENT);
    }

    @Override
    void fillFromOnly(Placed placed) {
      int[] piece = placed.chunk.takeIndices(kind, attribute);
      resolve(placed, piece);
      array = piece.length == length ? piece : Arrays.copyOf(piece, length);
      Arrays.fill(array, piece.length, length, Indices.ABSENT);
    }

    private void resolve(Placed placed, int[] piece) {
      int before = placed.before.of(attribute);
      if (placed.before.isOutOfRange(placed.chunk.outline, attribute, total)) {
        repaired = true;
        for (int i = 0; i < piece.length; i++) {
          piece[i] = Indices.isOutOfRange(piece[i], before, total) ? Indices.ABSENT : piece[i];
        }
      }
      if (placed.chunk.outline.hasRelative(kind, attribute)) {
        for (int i = 0; i < piece.length; i++) {
          piece[i] = Indices.resolve(piece[i], before);
        }
      }
    }

    private static boolean hasAny(List<Placed> chunks, int kind, Attribute attribute) {
      for (Placed placed : chunks) {
        if (placed.chunk.outline.hasAny(kind, attribute)) {
          return true;
        }
      }
      return false;
    }
  }

  /** The first corner of each element, unless all have one size. */
  static final class Starts extends Join {
    private final int kind;
    int[] array = {};

    Starts(int kind, int uniformSize, int elements) {
      super(uniformSize == 0 && elements > 0 ? elements + 1 : 0);
      this.kind = kind;
    }

    /** Returns the corners that every element of a kind has, or 0. */
    static int uniformSize(List<Placed> chunks, int kind) {
      int size = -1;
      for (Placed placed : chunks) {
        if (placed.chunk.elementCount(kind) > 0) {
          int own = placed.chunk.uniformSize(kind);
          size = size < 0 || size == own ? own : 0;
        }
      }
      return Math.max(size, 0);
    }

    @Override
    void allocate() {
      array = new int[length];
    }

    @Override
    void fill(Placed placed) {
      Chunk chunk = placed.chunk;
      int[] sizes = chunk.takeSizes(kind);
      int[] starts = array;
      int uniformSize = chunk.uniformSize(kind);
      int first = (int) placed.elementsBefore[kind];
      int corner = (int) placed.cornersBefore[kind];
      for (int i = 0, count = chunk.elementCount(kind); i < count; i++) {
        corner += uniformSize == 0 ? sizes[i] : uniformSize;
        starts[first + i + 1] = corner;
      }
    }
  }
}
