package io.objscan.mesh;

import io.objscan.internal.geometry.Box;
import io.objscan.internal.parallel.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cuts a mesh into pieces with few vertices: it fills each in drawing order until it is full. */
final class Splitter implements Workers.Task {
  private static final long NANOS_A_VERTEX = 10;

  private final MeshData whole;
  private final int maxVertices;
  private final List<Cut> cuts = new ArrayList<>();
  private MeshData[] pieces = {};

  // The piece that is being filled.
  private final int[] numbersPlusOne;
  private final int[] chosen;
  private int count;
  private Cut cut;

  /** Each type's primitives, renumbered for the pieces that they fall in. */
  private final Primitives[] renumbered = Primitives.none();

  Splitter(MeshData whole, int maxVertices) {
    this.whole = whole;
    this.maxVertices = maxVertices;
    numbersPlusOne = new int[whole.vertices.count()];
    chosen = new int[maxVertices];
    cut = new Cut();
  }

  MeshData[] split(Workers workers) {
    for (PrimitiveType type : PrimitiveType.values()) {
      Primitives old = whole.primitives(type);
      int[] target = new int[old.indices().length];
      renumbered[type.slot()] = old.withIndices(target);
      for (Submesh submesh : old.submeshes()) {
        add(submesh, old.indices(), target);
      }
    }
    finishPiece();
    pieces = new MeshData[cuts.size()];
    workers.forNanos(NANOS_A_VERTEX * numbersPlusOne.length).forEach(pieces.length, this);
    return pieces;
  }

  private void add(Submesh submesh, int[] indices, int[] target) {
    int end = submesh.firstIndex() + submesh.indexCount();
    for (int from = submesh.firstIndex(); from < end; ) {
      int to = fill(indices, target, submesh.type().indexCount(), from, end);
      if (to > from) {
        cut.ranges.add(submesh.with(from, to - from, Bounds.EMPTY));
      }
      if (to < end) {
        finishPiece();
      }
      from = to;
    }
  }

  /** Adds primitives while their vertices fit, and returns where it stopped. */
  private int fill(int[] indices, int[] target, int arity, int from, int to) {
    for (int first = from; first < to; first += arity) {
      if (count > maxVertices - arity && count + fresh(indices, first, arity) > maxVertices) {
        return first;
      }
      for (int i = first; i < first + arity; i++) {
        int vertex = indices[i];
        if (numbersPlusOne[vertex] == 0) {
          chosen[count++] = vertex;
          numbersPlusOne[vertex] = count;
        }
        target[i] = numbersPlusOne[vertex] - 1;
      }
    }
    return to;
  }

  private int fresh(int[] indices, int first, int arity) {
    int fresh = 0;
    for (int i = first; i < first + arity; i++) {
      fresh += numbersPlusOne[indices[i]] == 0 ? 1 : 0;
    }
    return fresh;
  }

  private void finishPiece() {
    Workers.checkInterrupt();
    cut.vertices = Arrays.copyOf(chosen, count);
    for (int vertex : cut.vertices) {
      numbersPlusOne[vertex] = 0;
    }
    cuts.add(cut);
    cut = new Cut();
    count = 0;
  }

  @Override
  public void run(int worker, int piece) {
    VertexData vertices = whole.vertices.select(cuts.get(piece).vertices, Workers.CALLER);
    List<Submesh> ranges = cuts.get(piece).ranges;
    Primitives[] primitives = Primitives.none();
    for (int from = 0, to = 0; from < ranges.size(); from = to) {
      PrimitiveType type = ranges.get(from).type();
      while (to < ranges.size() && ranges.get(to).type() == type) {
        to++;
      }
      primitives[type.slot()] = slice(renumbered[type.slot()], ranges.subList(from, to), vertices);
    }
    pieces[piece] = new MeshData(vertices, primitives);
  }

  private static Primitives slice(Primitives all, List<Submesh> ranges, VertexData vertices) {
    int start = ranges.get(0).firstIndex();
    int end = start;
    List<Submesh> submeshes = new ArrayList<>(ranges.size());
    for (Submesh range : ranges) {
      end += range.indexCount();
      Box box = new Box();
      box.add(vertices.positions(), all.indices(), range.firstIndex(), end);
      submeshes.add(range.with(range.firstIndex() - start, range.indexCount(), Bounds.of(box)));
    }
    return all.slice(start, end, List.copyOf(submeshes));
  }

  /** The vertices of a piece, and its ranges of the whole mesh's indices, type after type. */
  private static final class Cut {
    private final List<Submesh> ranges = new ArrayList<>();
    private int[] vertices = {};
  }
}
