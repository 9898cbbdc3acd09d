package io.objscan.mesh;

import io.objscan.internal.geometry.Box;
import io.objscan.internal.geometry.Gather;
import io.objscan.internal.geometry.Vectors;
import io.objscan.internal.geometry.dedupe.Numbering;
import io.objscan.internal.parallel.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the values of numbered vertices. While a chunk of them is in the cache, it also looks for
 * values that cannot be drawn, and measures the positions.
 */
final class VertexAssembly extends Gather {
  final Numbering numbering;

  /** The box round all vertices, if it was asked for. */
  final @Nullable Box box;

  /** The position of each key, unless the keys are positions or have become them. */
  private int @Nullable [] positionsOfKeys;

  private final int positions;
  private final int normals;
  private final int texCoords;
  private final int colors;
  private volatile boolean badNormal;
  private volatile boolean badTexCoord;

  /**
   * Prepares to gather vertices.
   *
   * @param corners the rows of the tables for each key, if the numbering is by corner
   * @param tables the values that the corners' indices name
   * @param copy whether a table that needs no gathering must still be copied
   */
  VertexAssembly(
      Numbering numbering,
      CornerIndices corners,
      VertexData tables,
      boolean copy,
      boolean measure) {
    super(numbering.count(), numbering.keys());
    VertexData.checkLength((tables.colors().length > 0 ? 4L : 3L) * numbering.count(), "floats");
    this.numbering = numbering;
    box = measure ? new Box() : null;
    boolean inOrder = numbering.onePerPosition();
    positionsOfKeys = numbering.byCorner() && !inOrder ? corners.positions : null;
    positions =
        inOrder
            ? addInOrder(tables.positions(), 3, copy)
            : add(tables.positions(), 3, positionsOfKeys);
    colors =
        inOrder ? addInOrder(tables.colors(), 4, false) : add(tables.colors(), 4, positionsOfKeys);
    normals = addIndexed(tables.normals(), 3, corners.normals, copy);
    texCoords = addIndexed(tables.texCoords(), 2, corners.texCoords, copy);
  }

  private int addIndexed(float[] table, int width, int @Nullable [] rows, boolean copy) {
    if (numbering.byCorner()) {
      return add(table, width, rows);
    }
    return numbering.onePerPosition() ? addInOrder(table, width, copy) : add(table, width, null);
  }

  /** Gathers the vertices, and lets go of the corners' indices. */
  void assemble(Workers workers) {
    fill(workers);
    positionsOfKeys = null;
  }

  /** Returns whether some vertex has no normal, or one that is zero or not finite. */
  boolean hasBadNormal() {
    return badNormal;
  }

  /** Returns the vertices, with the z axis for a bad normal and (0, 0) for a bad coordinate. */
  VertexData vertices() {
    return new VertexData(
        result(positions),
        badNormal ? AttributeRepair.normals(result(normals)) : result(normals),
        badTexCoord ? AttributeRepair.texCoords(result(texCoords)) : result(texCoords),
        result(colors),
        VertexData.NONE,
        numbering.onePerPosition() ? null : numbering.keys(),
        null);
  }

  @Override
  protected void range(int worker, int from, int to) {
    super.range(worker, from, to);
    int[] keys = numbering.keys();
    if (keys != null && positionsOfKeys != null) {
      // The keys are done with, and become the sources.
      replace(keys, positionsOfKeys, from, to);
    }
    if (result(normals).length > 0 && !haveDirections(result(normals), from, to)) {
      badNormal = true;
    }
    if (result(texCoords).length > 0 && !areFinite(result(texCoords), 2 * from, 2 * to)) {
      badTexCoord = true;
    }
    if (box != null) {
      Box own = new Box();
      own.add(result(positions), from, to);
      synchronized (box) {
        box.add(own);
      }
    }
  }

  private static void replace(int[] keys, int[] replacements, int from, int to) {
    for (int vertex = from; vertex < to; vertex++) {
      keys[vertex] = replacements[keys[vertex]];
    }
  }

  private static boolean haveDirections(float[] vectors, int from, int to) {
    for (int at = 3 * from; at < 3 * to; at += 3) {
      if (!Vectors.hasDirection(vectors, at)) {
        return false;
      }
    }
    return true;
  }

  private static boolean areFinite(float[] values, int from, int to) {
    for (int at = from; at < to; at++) {
      if (!Float.isFinite(values[at])) {
        return false;
      }
    }
    return true;
  }
}
