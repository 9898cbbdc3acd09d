package io.objscan.internal.kernel;

import static io.objscan.internal.kernel.VectorDigits.JOIN_DIGITS;
import static io.objscan.internal.kernel.VectorDigits.JOIN_FOURS;
import static io.objscan.internal.kernel.VectorDigits.JOIN_PAIRS;
import static jdk.incubator.vector.ByteVector.SPECIES_256;
import static jdk.incubator.vector.VectorOperators.L2I;
import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import org.jspecify.annotations.Nullable;

/** Reads a run of faces whose corners have a slash, each corner with one vector. */
final class VectorCorners extends VectorLoop {
  private static final @Nullable VectorPattern[] SHAPES = newTable();

  /** The offsets of the slots, in the order of a shape's numbers. */
  private final int[] offsets = new int[VectorPattern.NUMBERS];

  private final FaceLines run;

  VectorCorners(FaceLines run) {
    super(VectorPattern.CORNER_END, SHAPES);
    this.run = run;
  }

  @Override
  @Nullable VectorPattern shapeOf(byte[] bytes, int from, int length) {
    return VectorPattern.ofCorner(bytes, from, length);
  }

  @Override
  boolean readShaped(byte[] bytes) {
    offsets[0] = run.position.offset;
    offsets[1] = run.texCoord.offset;
    offsets[2] = run.normal.offset;
    int end = run.corner;
    int at = run.line + 2;
    for (int first = LineEnds.REFUSED; at != first; ) {
      first = at;
      VectorPattern shape = guess(bytes, at);
      if (shape == null || shape.form != run.form) {
        break;
      }
      ByteVector lowest = ByteVector.fromArray(SPECIES_256, shape.lanes, VectorPattern.LOWEST);
      ByteVector highest = ByteVector.fromArray(SPECIES_256, shape.lanes, VectorPattern.HIGHEST);
      ByteVector shuffle = ByteVector.fromArray(SPECIES_256, shape.lanes, VectorPattern.SHUFFLE);
      IntVector signs = IntVector.broadcast(IntVector.SPECIES_128, run.position.sign);
      IntVector shifts = IntVector.fromArray(IntVector.SPECIES_128, offsets, 0);
      while (true) {
        ByteVector text = ByteVector.fromArray(SPECIES_256, bytes, at);
        if (!text.max(lowest).min(highest).eq(text).allTrue()) {
          break;
        }
        IntVector fours =
            shuffle
                .selectFrom(text.max((byte) '0').sub((byte) '0'))
                .reinterpretAsShorts()
                .mul(JOIN_DIGITS)
                .lanewise(LSHR, Byte.SIZE)
                .reinterpretAsInts()
                .mul(JOIN_PAIRS)
                .lanewise(LSHR, Short.SIZE);
        IntVector numbers =
            (IntVector)
                fours
                    .mul(JOIN_FOURS)
                    .reinterpretAsLongs()
                    .add(fours.reinterpretAsLongs().lanewise(LSHR, Integer.SIZE))
                    .convertShape(L2I, IntVector.SPECIES_128, 0);
        IntVector indices = numbers.mul(signs).add(shifts);
        run.position.values[end] = indices.lane(0);
        if (run.has(FaceLines.HAS_TEX_COORD)) {
          run.texCoord.values[end] = indices.lane(1);
        }
        if (run.has(FaceLines.HAS_NORMAL)) {
          run.normal.values[end] = indices.lane(2);
        }
        end++;

        at += shape.length;
        long word = Swar.at(bytes, at);
        if (LineEnds.goesOn(word) && end - run.corner < FaceLines.MAX_CORNERS) {
          at++;
          continue;
        }
        int next = LineEnds.nextAlike(word, at, FaceLines.SEAM);
        if (!run.goOn(next, end)) {
          return run.pause(at, end);
        }
        at = next + 2;
      }
    }
    return false;
  }
}
