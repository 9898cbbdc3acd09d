package io.objscan.write;

import io.objscan.internal.text.Text;
import io.objscan.model.ObjModel;

/**
 * Writes vertex colours round two rules of the format. Whole numbers of which some exceed 1 are
 * read as 0-255. And a {@code v} line has room for a weight or a colour, so a position with both
 * gets its colour from a {@code #MRGB} block.
 */
final class VertexColors {
  private static final float BYTE_RANGE = 255;
  private static final int HEX = 16;
  private static final int BLOCK_COLORS_PER_LINE = 64;

  private final float[] colors;
  private final float[] alphas;
  private final float[] weights;
  private final float colorScale;
  private final float alphaScale;
  private final int blockColorCount;

  VertexColors(ObjModel model) throws UnwritableException {
    colors = model.colors();
    alphas = model.alphas();
    weights = model.weights();
    colorScale = scaleOf(colors, 3, weights);
    alphaScale = scaleOf(alphas, 1, weights);
    blockColorCount = countBlockColors();
  }

  /** Returns the factor that undoes what a reader will do to these values. */
  private static float scaleOf(float[] values, int perPosition, float[] weights)
      throws UnwritableException {
    boolean exceedsOne = false;
    int lostByScaling = -1;
    for (int i = 0; i < values.length; i++) {
      float value = values[i];
      if (Float.isFinite(value) && !isWeighted(weights, i / perPosition)) {
        if (value != Math.rint(value)) {
          return 1;
        }
        exceedsOne |= value > 1;
        lostByScaling = value * BYTE_RANGE / BYTE_RANGE == value ? lostByScaling : i;
      }
    }
    if (exceedsOne && lostByScaling >= 0) {
      throw new UnwritableException(
          "the colour of position " + lostByScaling / perPosition,
          "whole numbers are read as 0-255, and this one is too large to scale");
    }
    return exceedsOne ? BYTE_RANGE : 1;
  }

  /** Checks the colours of weighted positions, and returns how far the block must reach. */
  private int countBlockColors() throws UnwritableException {
    int count = 0;
    for (int position = 0; colors.length > 0 && position < weights.length; position++) {
      if (isWeighted(weights, position)) {
        boolean fits = alphas.length == 0 || alphas[position] == 1;
        for (int i = 3 * position; i < 3 * position + 3; i++) {
          fits &= Float.compare(toByte(colors[i]) / BYTE_RANGE, colors[i]) == 0;
        }
        if (!fits) {
          throw new UnwritableException(
              "position " + position,
              "beside a weight, a colour must be opaque and have 8 bits a channel");
        }
        count = position + 1;
      }
    }
    return count;
  }

  /** Puts the colour of a position on its {@code v} line, if the model has colours. */
  void put(int position, TextBuffer text) {
    if (colors.length > 0) {
      for (int i = 3 * position; i < 3 * position + 3; i++) {
        text.putValue(colors[i] * colorScale);
      }
      if (alphas.length > 0) {
        text.putValue(alphas[position] * alphaScale);
      }
    }
  }

  void addBlockColors(OutputBlocks blocks) {
    blocks.add(this::formatBlockColors, 0, blockColorCount);
  }

  private void formatBlockColors(int from, int to, TextBuffer text) {
    for (int position = from; position < to; position++) {
      if (position % BLOCK_COLORS_PER_LINE == 0) {
        text.put(Text.COLOR_BLOCK_MARK).put(' ');
      }
      // The first byte is ZBrush's mask, of which ff means none.
      text.put("ff");
      for (int i = 3 * position; i < 3 * position + 3; i++) {
        int channel = toByte(colors[i]);
        text.put(Character.forDigit(channel / HEX, HEX))
            .put(Character.forDigit(channel % HEX, HEX));
      }
      if ((position + 1) % BLOCK_COLORS_PER_LINE == 0 || position + 1 == blockColorCount) {
        text.put('\n');
      }
    }
  }

  /** Returns whether a position's line has its weight, and so no room for a colour. */
  static boolean isWeighted(float[] weights, int position) {
    return weights.length > 0 && weights[position] != 1;
  }

  private static int toByte(float channel) {
    return Math.round(channel * BYTE_RANGE) & 0xFF;
  }
}
