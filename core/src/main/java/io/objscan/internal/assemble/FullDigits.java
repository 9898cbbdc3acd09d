package io.objscan.internal.assemble;

import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.Chunk;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.PreciseValues;
import io.objscan.internal.text.Precision;
import java.util.List;

/**
 * Decides which coordinates of a model are kept in full. Whether it is {@linkplain Precision#isTiny
 * tiny} is known only at the end, so blocks are scanned in full until some positions show that it
 * is not. For nearly all models the first few do.
 */
public final class FullDigits {
  private static final int SAMPLES = 8;

  private final boolean wanted;
  private final Precision box = new Precision();
  private volatile boolean suspected;
  private volatile boolean ordinary;

  /** Creates the state of one read, which keeps all in full if that is {@code wanted}. */
  public FullDigits(boolean wanted) {
    this.wanted = wanted;
  }

  /** Returns whether the next block is to be scanned in full. */
  public boolean forNextBlock() {
    return wanted || (suspected && !ordinary);
  }

  /** Takes in the positions of a block, and returns whether it must be scanned again, in full. */
  public boolean missesDigits(ChunkBuilder block) {
    int length = block.positions.size();
    if (wanted || ordinary || length == 0) {
      return false;
    }
    synchronized (this) {
      box.add(block.positions.elements(), length, 1 + length / (3 * SAMPLES));
      if (box.mayBeTiny()) {
        box.add(block.positions.elements(), length, 1);
      }
      ordinary = !box.mayBeTiny();
      suspected = true;
    }
    return !ordinary && !block.keepsAllInFull();
  }

  /** Returns the positions in full, given them as floats; or none if no digit is to be kept. */
  double[] of(float[] positions, List<Chunk> chunks) {
    if (wanted || !ordinary) {
      double[] all = widen(positions, chunks, 0);
      if (wanted || Precision.isTiny(positions, all)) {
        return all;
      }
    }
    return widen(positions, chunks, Precision.FULL_FROM);
  }

  private static double[] widen(float[] positions, List<Chunk> chunks, double from) {
    double[] full = {};
    for (Chunk chunk : chunks) {
      PreciseValues precise = chunk.precise;
      int first = chunk.before.of(Attribute.POSITION) * Attribute.POSITION.width;
      for (int i = 0; precise != null && i < precise.count(); i++) {
        if (Math.abs(precise.value(i)) >= from) {
          full = full.length == 0 ? widen(positions) : full;
          full[first + precise.offset(i)] = precise.value(i);
        }
      }
    }
    return full;
  }

  private static double[] widen(float[] positions) {
    double[] full = new double[positions.length];
    for (int i = 0; i < full.length; i++) {
      full[i] = positions[i];
    }
    return full;
  }
}
