package io.objscan.write;

import io.objscan.internal.text.Precision;
import io.objscan.model.ObjModel;

/** The {@code v} lines of a model: coordinates, and then a weight or a colour. */
final class PositionLines implements OutputBlocks.Section {
  /** A first look at one position in so many clears nearly every model of being tiny. */
  private static final int SAMPLE_STEP = 64;

  private final float[] positions;
  private final double[] precise;
  private final float[] weights;
  private final VertexColors colors;
  private final boolean allAsDoubles;

  private PositionLines(ObjModel model, VertexColors colors, boolean doublePrecision)
      throws UnwritableException {
    positions = model.positions();
    precise = model.hasPrecisePositions() ? model.positionsAsDoubles() : new double[0];
    weights = model.weights();
    this.colors = colors;
    allAsDoubles = hasSmallDoubles(precise, positions) || doublePrecision || isTiny();
  }

  /** Returns whether a default reader keeps every digit of the model. */
  private boolean isTiny() {
    Precision sample = new Precision();
    sample.add(positions, positions.length, SAMPLE_STEP);
    return sample.mayBeTiny() && Precision.isTiny(positions, precise);
  }

  /** Checks the model's positions and colours, and adds their lines. */
  static void addTo(OutputBlocks blocks, ObjModel model, boolean doublePrecision)
      throws UnwritableException {
    VertexColors colors = new VertexColors(model);
    blocks.add(new PositionLines(model, colors, doublePrecision), 0, model.positionCount());
    colors.addBlockColors(blocks);
  }

  /** Checks the doubles, and returns whether only a reader in double precision can keep them. */
  private static boolean hasSmallDoubles(double[] precise, float[] positions)
      throws UnwritableException {
    boolean found = false;
    for (int i = 0; i < precise.length; i++) {
      if (!TextBuffer.canRoundTo(precise[i], positions[i])) {
        throw new UnwritableException("position " + i / 3, "its floats and doubles disagree");
      }
      found |= Math.abs(precise[i]) < Precision.FULL_FROM && precise[i] != positions[i];
    }
    return found;
  }

  @Override
  public void format(int from, int to, TextBuffer text) {
    for (int position = from; position < to; position++) {
      text.put('v');
      for (int i = 3 * position; i < 3 * position + 3; i++) {
        putCoordinate(i, text);
      }
      if (VertexColors.isWeighted(weights, position)) {
        text.putValue(weights[position]);
      } else {
        colors.put(position, text);
      }
      text.put('\n');
    }
  }

  private void putCoordinate(int index, TextBuffer text) {
    float rounded = positions[index];
    // The shortest form of a large float would read back as a double that the model never had.
    if (allAsDoubles || Math.abs(rounded) >= Precision.FULL_FROM) {
      text.putValue(precise.length == 0 ? rounded : precise[index], rounded);
    } else {
      text.putValue(rounded);
    }
  }
}
