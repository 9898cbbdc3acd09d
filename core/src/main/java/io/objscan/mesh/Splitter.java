package io.objscan.mesh;

import io.objscan.internal.parallel.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cuts a mesh into pieces with few vertices: it fills each in drawing order until it is full. */
final class Splitter implements Workers.Task {
  private final Mesh mesh;
  private final Primitives[] kinds;
  private final int maxVertices;
  private final List<Cut> cuts = new ArrayList<>();
  private Mesh[] pieces = {};

  // The piece that is being filled.
  private final int[] numbersPlusOne;
  private final int[] chosen;
  private int count;
  private Cut cut;

  /** Each kind's indices, renumbered for the pieces that they fall in. */
  private final int[][] renumbered;

  Splitter(Mesh mesh, int maxVertices) {
    this.mesh = mesh;
    this.maxVertices = maxVertices;
    kinds = mesh.kinds();
    numbersPlusOne = new int[mesh.vertexCount()];
    chosen = new int[maxVertices];
    renumbered = new int[kinds.length][];
    cut = new Cut(kinds.length);
  }

  List<Mesh> split() {
    for (int kind = 0; kind < kinds.length; kind++) {
      renumbered[kind] = new int[kinds[kind].indices().length];
      for (Submesh submesh : kinds[kind].submeshes()) {
        add(kind, submesh);
      }
    }
    finishPiece();
    pieces = new Mesh[cuts.size()];
    new Workers(mesh.threads, null).forEach(pieces.length, this);
    return List.of(pieces);
  }

  private void add(int kind, Submesh submesh) {
    int end = submesh.firstIndex() + submesh.indexCount();
    for (int from = submesh.firstIndex(); from < end; ) {
      int to = fill(kinds[kind].indices(), renumbered[kind], 3 - kind, from, end);
      if (to > from) {
        cut.ranges.get(kind).add(submesh.with(from, to - from, Bounds.EMPTY));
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
    cut = new Cut(kinds.length);
    count = 0;
  }

  @Override
  public void run(int worker, int piece) {
    VertexData vertices = mesh.vertices.select(cuts.get(piece).vertices, 1);
    Primitives[] primitives = new Primitives[kinds.length];
    for (int kind = 0; kind < kinds.length; kind++) {
      primitives[kind] = extract(renumbered[kind], cuts.get(piece).ranges.get(kind), vertices);
    }
    pieces[piece] = new Mesh(vertices, primitives, mesh.origin(), mesh.threads);
  }

  private static Primitives extract(int[] all, List<Submesh> ranges, VertexData vertices) {
    if (ranges.isEmpty()) {
      return Primitives.NONE;
    }
    int start = ranges.get(0).firstIndex();
    int end = start;
    List<Submesh> submeshes = new ArrayList<>(ranges.size());
    for (Submesh range : ranges) {
      end += range.indexCount();
      Box box = new Box();
      box.add(vertices.positions(), all, range.firstIndex(), end);
      submeshes.add(range.with(range.firstIndex() - start, range.indexCount(), box.bounds()));
    }
    return new Primitives(Arrays.copyOfRange(all, start, end), List.copyOf(submeshes));
  }

  /** The vertices of a piece, and for each kind its ranges of the whole mesh's indices. */
  private static final class Cut {
    private final List<List<Submesh>> ranges = new ArrayList<>();
    private int[] vertices = CornerIndices.NONE;

    Cut(int kinds) {
      for (int kind = 0; kind < kinds; kind++) {
        ranges.add(new ArrayList<>());
      }
    }
  }
}
