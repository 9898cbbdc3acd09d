package io.objscan.model;

import io.objscan.internal.freeform.FreeFormStatement;
import io.objscan.internal.geometry.compact.IndexStream;
import io.objscan.internal.geometry.compact.PositionTable;
import io.objscan.internal.geometry.compact.VertexTables;
import io.objscan.internal.geometry.weld.EqualRows;
import io.objscan.internal.geometry.weld.NearPoints;
import io.objscan.internal.parallel.Workers;
import java.util.Arrays;
import java.util.BitSet;

/** Makes one of a model's positions, texture coordinates and normals that have the same value. */
final class ModelWelder {
  private static final double[] NO_POINTS = {};
  private static final int[] NO_ROWS = {};
  private static final int BLOCK = 1 << 16;

  private final Workers workers;
  private final Survivors positions;
  private final Survivors texCoords;
  private final Survivors normals;

  private ModelWelder(VertexTables tables, double distance, Workers workers) {
    this.workers = workers;
    positions = new Survivors(firstPositions(tables, distance, workers));
    texCoords =
        equalRows(tables.count(IndexStream.TEX_COORDS), tables.texCoords(), tables.depths());
    normals = equalRows(tables.count(IndexStream.NORMALS), tables.normals());
  }

  static ModelContent weld(ModelContent model, double distance, int threads) {
    Checks.require(
        distance >= 0 && Double.isFinite(distance),
        "the distance of a weld must be finite and not negative: " + distance);
    Checks.require(threads >= 1, "threads must be at least 1: " + threads);
    return new ModelWelder(model.tables(), distance, new Workers(threads, null)).apply(model);
  }

  private ModelContent apply(ModelContent model) {
    Faces faces = model.faces();
    boolean joined = positions.kept.length < positions.newNumbers.length;
    Faces newFaces = Faces.of(renumber(faces), faces.smoothingStarts(), faces.smoothingGroups());
    Elements polylines = renumber(model.polylines());
    if (joined) {
      newFaces = CollapsedCorners.removeFromFaces(newFaces);
      polylines = CollapsedCorners.removeFromPolylines(polylines);
    }
    boolean vanished =
        !model.isPointCloud()
            && newFaces.count() == 0
            && polylines.count() == 0
            && model.points().count() == 0
            && !FreeFormStatement.haveControlPoints(model.freeForm().statements());
    int[] normalRows = model.hasCloudNormals() ? positions.kept : normals.kept;
    return new ModelContent(
        vanished // Its positions alone would be a point cloud.
            ? model.tables().gather(NO_ROWS, NO_ROWS, NO_ROWS)
            : model.tables().gather(positions.kept, texCoords.kept, normalRows),
        newFaces,
        polylines,
        renumber(model.points()),
        model.renumberedStatements(
            stream -> index -> stream.pick(positions, texCoords, normals).newNumbers[index]),
        model.materials());
  }

  private static int[] firstPositions(VertexTables tables, double distance, Workers workers) {
    PositionTable table = tables.positions();
    float[] weights = tables.weights();
    if (distance == 0) {
      return EqualRows.firstOfEach(
          table.count(),
          workers,
          table.precise(),
          table.rounded(),
          weights,
          tables.colors(),
          tables.alphas());
    }
    int[] kinds =
        weights.length == 0 && tables.colors().length == 0
            ? NO_ROWS
            : EqualRows.firstOfEach(
                table.count(), workers, NO_POINTS, weights, tables.colors(), tables.alphas());
    return NearPoints.firstOfEach(table, kinds, distance);
  }

  private Survivors equalRows(int count, float[]... tables) {
    return new Survivors(EqualRows.firstOfEach(count, workers, NO_POINTS, tables));
  }

  private Elements renumber(Elements elements) {
    return ElementJoiner.withIndices(
        elements,
        stream ->
            renumber(
                ElementJoiner.indicesOf(elements, stream),
                stream.pick(positions, texCoords, normals)));
  }

  private int[] renumber(int[] indices, Survivors rows) {
    if (rows.kept.length == rows.newNumbers.length) {
      return indices;
    }
    int[] renumbered = new int[indices.length];
    workers.forEach(
        indices.length / BLOCK + 1,
        (worker, block) -> {
          int from = block * BLOCK;
          for (int at = from, end = from + Math.min(BLOCK, indices.length - from); at < end; at++) {
            int index = indices[at];
            renumbered[at] = index == Elements.ABSENT ? index : rows.newNumbers[index];
          }
        });
    return renumbered;
  }

  /** The rows of a table that stay, and the new number of every row. */
  private static final class Survivors {
    final int[] kept;
    final int[] newNumbers;

    /** Takes over an array that has for each row the one, no later, that it joins. */
    Survivors(int[] first) {
      int[] rows = new int[first.length];
      int count = 0;
      for (int row = 0; row < first.length; row++) {
        if (first[row] == row) {
          rows[count] = row;
          first[row] = count++;
        } else {
          first[row] = first[first[row]];
        }
      }
      kept = count == rows.length ? rows : Arrays.copyOf(rows, count);
      newNumbers = first;
    }
  }

  /**
   * Removes each corner that has the position of the one before it, as a weld leaves them, and the
   * elements that then have too few.
   */
  private static final class CollapsedCorners {
    private final Elements source;
    private final int fewestCorners;
    private final BitSet removed = new BitSet();
    private final ElementJoiner survivors = new ElementJoiner();
    private final PartsBuilder parts = new PartsBuilder();

    private CollapsedCorners(Elements source, boolean closed) {
      this.source = source;
      fewestCorners = closed ? 3 : 2;
      int[] positions = source.positionIndices();
      for (int element = 0, start = 0; element < source.count(); element++) {
        int end = source.start(element + 1);
        for (int corner = start + 1; corner < end; corner++) {
          if (positions[corner] == positions[corner - 1]) {
            removed.set(corner);
          }
        }
        for (int last = end - 1; closed && last > start && positions[last] == positions[start]; ) {
          removed.set(last--);
        }
        start = end;
      }
    }

    static Faces removeFromFaces(Faces faces) {
      CollapsedCorners job = new CollapsedCorners(faces, true);
      return job.removed.isEmpty() ? faces : job.chooseSurvivors().toFaces(job.parts.build());
    }

    static Elements removeFromPolylines(Elements polylines) {
      CollapsedCorners job = new CollapsedCorners(polylines, false);
      return job.removed.isEmpty()
          ? polylines
          : job.chooseSurvivors().toElements(job.parts.build());
    }

    private ElementJoiner chooseSurvivors() {
      Elements shortened = shorten();
      Parts runs = Parts.of(source.parts());
      for (int run = 0; run < runs.size(); run++) {
        int end = runs.start(run + 1);
        for (int from = runs.start(run), to; from < end; from = to + 1) {
          to = from;
          while (to < end && shortened.size(to) >= fewestCorners) {
            to++;
          }
          if (to > from) {
            survivors.add(shortened, from, to, ElementJoiner.NO_SHIFT);
            parts.add(runs, run, to - from);
          }
        }
      }
      return survivors;
    }

    /** Returns all elements less the removed corners, with smoothing groups if they are faces. */
    private Elements shorten() {
      int[] starts = new int[source.count() + 1];
      for (int element = 1, gone = 0, next = removed.nextSetBit(0);
          element < starts.length;
          element++) {
        for (; next >= 0 && next < source.start(element); next = removed.nextSetBit(next + 1)) {
          gone++;
        }
        starts[element] = source.start(element) - gone;
      }
      Elements shortened =
          Elements.builder()
              .starts(starts)
              .positionIndices(shorten(source.positionIndices()))
              .texCoordIndices(shorten(source.texCoordIndices()))
              .normalIndices(shorten(source.normalIndices()))
              .build();
      return source instanceof Faces faces
          ? Faces.of(shortened, faces.smoothingStarts(), faces.smoothingGroups())
          : shortened;
    }

    private int[] shorten(int[] indices) {
      int[] kept = new int[indices.length == 0 ? 0 : indices.length - removed.cardinality()];
      for (int corner = 0, at = 0; at < kept.length; corner++) {
        if (!removed.get(corner)) {
          kept[at++] = indices[corner];
        }
      }
      return kept;
    }
  }
}
