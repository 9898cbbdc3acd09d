package io.objscan.model;

import io.objscan.internal.freeform.FreeFormStatement;
import io.objscan.internal.geometry.compact.PositionTable;
import io.objscan.internal.geometry.weld.EqualRows;
import io.objscan.internal.geometry.weld.NearPoints;
import io.objscan.internal.parallel.Workers;
import java.util.Arrays;

/** Makes one of a model's positions, texture coordinates and normals that have the same value. */
final class Welder {
  private static final double[] NO_POINTS = {};
  private static final int[] NO_ROWS = {};
  private static final int BLOCK = 1 << 16;

  private final Workers workers;
  private final Survivors positions;
  private final Survivors texCoords;
  private final Survivors normals;

  private Welder(VertexTables tables, double distance, Workers workers) {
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
    return new Welder(model.tables(), distance, new Workers(threads, null)).apply(model);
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
        stream -> renumber(stream.of(elements), stream.pick(positions, texCoords, normals)));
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
}
