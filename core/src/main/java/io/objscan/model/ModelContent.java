package io.objscan.model;

import io.objscan.internal.freeform.FreeFormStatement;
import io.objscan.internal.geometry.compact.IndexStream;
import io.objscan.internal.geometry.compact.UsedIndices;
import io.objscan.internal.geometry.compact.VertexTables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** What the tools read and change of a model: all but its names of files, and its warnings. */
record ModelContent(
    VertexTables tables,
    Faces faces,
    Elements polylines,
    Elements points,
    FreeForm freeForm,
    List<Material> materials) {

  /** Checks the sizes of elements, the ranges of indices, and that parts cover everything. */
  void requireValid() {
    requireValid(faces, "face", 3);
    requireValid(polylines, "polyline", 2);
    requireValid(points, "point", 1);
    Checks.require(points.count() == points.cornerCount(), "a point has one corner");
    requireCover(freeForm.parts(), freeForm.statements().size());
  }

  /** Returns whether there is no element, curve or surface, so that each position is drawn. */
  boolean isPointCloud() {
    return faces.count() == 0
        && polylines.count() == 0
        && points.count() == 0
        && !FreeFormStatement.haveControlPoints(freeForm.statements());
  }

  /** Returns whether each position of a point cloud has the normal with its own number. */
  boolean hasCloudNormals() {
    return isPointCloud() && tables.count(IndexStream.NORMALS) == tables.positions().count();
  }

  /** Returns the parts of faces, polylines, points and statements. */
  List<Parts> allParts() {
    return List.of(
        Parts.of(faces.parts()),
        Parts.of(polylines.parts()),
        Parts.of(points.parts()),
        Parts.of(freeForm.parts()));
  }

  /** Returns whether some part has a material. */
  boolean usesMaterials() {
    for (Parts parts : allParts()) {
      for (int part = 0; part < parts.size(); part++) {
        if (parts.materialNumber(part) != Parts.NO_MATERIAL) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns the positions that are drawn or are control points, ascending. */
  int[] usedPositions() {
    return isPointCloud()
        ? IntStream.range(0, tables.positions().count()).toArray()
        : used(IndexStream.POSITIONS).kept();
  }

  /** Returns the rows of a table that elements and statements name. */
  UsedIndices used(IndexStream stream) {
    int[] named = {};
    if (!freeForm.isEmpty()) {
      IntStream.Builder found = IntStream.builder();
      renumberedStatements(each ->
          index -> {
            if (each == stream) {
              found.add(index);
            }
            return index;
          });
      named = found.build().toArray();
    }
    return UsedIndices.of(
        ElementJoiner.indicesOf(faces, stream),
        ElementJoiner.indicesOf(polylines, stream),
        ElementJoiner.indicesOf(points, stream),
        named);
  }

  /**
   * Returns the free-form statements with new indices of vertex data, which are counted from 0
   * here. An index that is out of range becomes one that is so in any model.
   */
  FreeForm renumberedStatements(Function<IndexStream, IntUnaryOperator> newIndices) {
    if (freeForm.isEmpty()) {
      return freeForm;
    }
    FreeFormStatement.Renumbering renumbering =
        (target, index) -> {
          if (!target.isVertexData()) {
            return index;
          }
          IndexStream stream =
              switch (target) {
                case POSITION -> IndexStream.POSITIONS;
                case TEX_COORD -> IndexStream.TEX_COORDS;
                default -> IndexStream.NORMALS;
              };
          boolean valid = index >= 1 && index <= tables.count(stream);
          return valid ? newIndices.apply(stream).applyAsInt(index - 1) + 1 : 0;
        };
    List<String> statements = new ArrayList<>(freeForm.statements().size());
    for (String statement : freeForm.statements()) {
      statements.add(new FreeFormStatement(statement).renumber(renumbering));
    }
    return new FreeForm(List.copyOf(statements), freeForm.lines(), freeForm.parts());
  }

  private void requireValid(Elements elements, String kind, int minSize) {
    for (int element = 0; element < elements.count(); element++) {
      if (elements.start(element + 1) < (long) elements.start(element) + minSize) {
        throw new IllegalArgumentException(
            kind + " " + element + " has fewer than " + minSize + " corners");
      }
    }
    int texCoords = tables.count(IndexStream.TEX_COORDS);
    int normals = tables.count(IndexStream.NORMALS);
    Checks.requireRange(elements.positionIndices(), 0, tables.positions().count(), "position");
    Checks.requireRange(elements.texCoordIndices(), Elements.ABSENT, texCoords, "texCoord");
    Checks.requireRange(elements.normalIndices(), Elements.ABSENT, normals, "normal");
    requireCover(elements.parts(), elements.count());
  }

  private static void requireCover(List<Part> list, int count) {
    Parts parts = Parts.of(list);
    for (int part = 0; part < parts.size(); part++) {
      Checks.require(parts.start(part) < parts.start(part + 1), "parts must follow one another");
    }
    Checks.require(
        parts.start(0) == 0 && parts.start(parts.size()) == count, "parts must cover all elements");
  }
}
