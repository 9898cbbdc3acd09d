package io.objscan.corpus;

/** A lattice of vertices in row order, whose cells are the faces of a surface. */
record Grid(int rows, int columns) {
  /** The corners of a cell that its two triangles use. */
  static final int[][] TRIANGLES = {{0, 1, 2}, {0, 2, 3}};

  /**
   * Returns the near-square grid that fills a file.
   *
   * @param vertexBytes the bytes that a vertex's own lines take
   * @param cellBytes the bytes of a cell's faces, without the digits of their indices
   * @param cellIndices the number of indices in a cell's faces
   */
  static Grid filling(long bytes, double vertexBytes, double cellBytes, int cellIndices) {
    int rows = 2;
    int columns = 2;
    while (true) {
      Grid grid = new Grid(rows, columns);
      double perCell = cellBytes + cellIndices * meanDigits(grid.vertices());
      if ((double) grid.vertices() * vertexBytes + (double) grid.cells() * perCell
          >= (double) bytes) {
        return grid;
      }
      if (rows < columns) {
        rows++;
      } else {
        columns++;
      }
    }
  }

  private static double meanDigits(long count) {
    long digits = 0;
    for (long least = 1; least <= count; least *= 10) {
      digits += count - least + 1;
    }
    return (double) digits / (double) count;
  }

  long vertices() {
    return (long) rows * columns;
  }

  long cells() {
    return (long) (rows - 1) * (columns - 1);
  }

  /** Returns the vertex, counted from 1, at corner 0 to 3 of a cell. */
  long vertex(long cell, int corner) {
    long first = cell + cell / (columns - 1) + 1;
    return first + (corner == 1 || corner == 2 ? 1 : 0) + (corner >= 2 ? columns : 0);
  }
}
