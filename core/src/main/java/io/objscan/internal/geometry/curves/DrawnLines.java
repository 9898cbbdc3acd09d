package io.objscan.internal.geometry.curves;

import io.objscan.model.Elements;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The polylines drawn so far, which end up after a model's own. */
final class DrawnLines {
  private final ObjModel model;
  private final int maxPoints;
  private final List<Part> parts = new ArrayList<>();
  private double[] points = new double[3 * 64];
  private int pointCount;
  private int[] starts = new int[16];

  /** For each line, the position whose colour it takes. */
  private int[] colorSources = new int[starts.length];

  private int lineCount;
  private int linesInParts;
  private boolean needsDoubles;

  DrawnLines(ObjModel model, int maxPoints) {
    this.model = model;
    this.maxPoints = maxPoints;
    needsDoubles = model.hasPrecisePositions();
  }

  int lineCount() {
    return lineCount;
  }

  boolean isFull() {
    return pointCount == maxPoints;
  }

  /** Returns a coordinate of the latest point. */
  double last(int axis) {
    return points[3 * (pointCount - 1) + axis];
  }

  void keepDoubles() {
    needsDoubles = true;
  }

  void startLine(int colorSource) {
    if (lineCount == starts.length) {
      starts = Arrays.copyOf(starts, 2 * lineCount);
      colorSources = Arrays.copyOf(colorSources, starts.length);
    }
    colorSources[lineCount] = colorSource;
    starts[lineCount++] = pointCount;
  }

  void addPoint(double x, double y, double z) {
    if (3 * pointCount == points.length) {
      points = Arrays.copyOf(points, 3 * Math.min(maxPoints, pointCount + pointCount / 2));
    }
    points[3 * pointCount] = x;
    points[3 * pointCount + 1] = y;
    points[3 * pointCount++ + 2] = z;
  }

  /** Takes back all lines but the first so many. */
  void truncate(int lines) {
    pointCount = start(lines);
    lineCount = lines;
  }

  /** Gives the names and material of a part to the lines that have none yet. */
  void endPart(Part named) {
    int first = model.polylines().count() + linesInParts;
    int count = lineCount - linesInParts;
    parts.add(new Part(named.rawObject(), named.rawGroups(), named.material(), first, count));
    linesInParts = lineCount;
  }

  /**
   * Returns the model with the lines. Where they are all that it has, only their positions stay.
   */
  ObjModel.Builder appendToModel() {
    boolean alone =
        model.faces().count() == 0 && model.polylines().count() == 0 && model.points().count() == 0;
    if (lineCount == 0 && !alone) {
      return model.toBuilder();
    }
    int kept = alone ? 0 : model.positionCount();
    double[] precise = new double[needsDoubles ? 3 * (kept + pointCount) : 0];
    float[] rounded = Arrays.copyOf(model.positions(), 3 * (kept + pointCount));
    for (int at = 0; at < 3 * pointCount; at++) {
      rounded[3 * kept + at] = (float) points[at];
    }
    if (needsDoubles) {
      for (int at = 0; at < 3 * kept; at++) {
        precise[at] = model.hasPrecisePositions() ? model.positionsAsDoubles()[at] : rounded[at];
      }
      System.arraycopy(points, 0, precise, 3 * kept, 3 * pointCount);
    }
    points = new double[0]; // Makes room for the other arrays.
    return model.toBuilder()
        .positions(rounded, precise)
        .weights(new float[0])
        .colors(extendColors(model.colors(), 3, kept))
        .alphas(extendColors(model.alphas(), 1, kept))
        .polylines(extendPolylines(kept));
  }

  private int start(int line) {
    return line == lineCount ? pointCount : starts[line];
  }

  private float[] extendColors(float[] table, int width, int kept) {
    if (table.length == 0) {
      return table;
    }
    float[] extended = Arrays.copyOf(table, width * (kept + pointCount));
    for (int line = 0; line < lineCount; line++) {
      for (int point = start(line); point < start(line + 1); point++) {
        System.arraycopy(
            table, width * colorSources[line], extended, width * (kept + point), width);
      }
    }
    return extended;
  }

  private Elements extendPolylines(int firstPosition) {
    Elements own = model.polylines();
    int corners = own.cornerCount();
    int[] allStarts = new int[own.count() + lineCount + 1];
    Arrays.setAll(
        allStarts,
        line -> line < own.count() ? own.start(line) : corners + start(line - own.count()));
    int[] positions = Arrays.copyOf(own.positionIndices(), corners + pointCount);
    for (int point = 0; point < pointCount; point++) {
      positions[corners + point] = firstPosition + point;
    }
    parts.addAll(0, own.parts());
    return Elements.builder()
        .starts(allStarts)
        .positionIndices(positions)
        .texCoordIndices(extendAsAbsent(own.texCoordIndices()))
        .normalIndices(extendAsAbsent(own.normalIndices()))
        .parts(parts)
        .build();
  }

  private int[] extendAsAbsent(int[] indices) {
    int[] extended = Arrays.copyOf(indices, indices.length == 0 ? 0 : indices.length + pointCount);
    Arrays.fill(extended, indices.length, extended.length, Elements.ABSENT);
    return extended;
  }
}
