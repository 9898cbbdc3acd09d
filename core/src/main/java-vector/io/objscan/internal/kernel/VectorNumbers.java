package io.objscan.internal.kernel;

import static io.objscan.internal.kernel.VectorDigits.JOIN_DIGITS;
import static io.objscan.internal.kernel.VectorDigits.JOIN_FOURS;
import static io.objscan.internal.kernel.VectorDigits.JOIN_PAIRS;
import static io.objscan.internal.kernel.VectorDigits.LOW_INT;
import static io.objscan.internal.kernel.VectorDigits.TWO_TO_52;
import static io.objscan.internal.kernel.VectorDigits.TWO_TO_52_BITS;
import static jdk.incubator.vector.ByteVector.SPECIES_256;
import static jdk.incubator.vector.VectorOperators.D2F;
import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import org.jspecify.annotations.Nullable;

/** Reads a run of vertex lines, each with one vector. */
final class VectorNumbers extends VectorLoop {
  private static final @Nullable VectorPattern[] SHAPES = newTable();

  private final VertexLines run;

  VectorNumbers(VertexLines run) {
    super(VectorPattern.LINE_END, SHAPES);
    this.run = run;
  }

  @Override
  @Nullable VectorPattern shapeOf(byte[] bytes, int from, int length) {
    return VectorPattern.ofNumbers(bytes, from, length);
  }

  @Override
  boolean readShaped(byte[] bytes) {
    int at = run.line + run.keywordLength + 1;
    for (int first = LineEnds.REFUSED; at != first; ) {
      first = at;
      VectorPattern shape = guess(bytes, at);
      if (shape == null) {
        break;
      }
      ByteVector lowest = ByteVector.fromArray(SPECIES_256, shape.lanes, VectorPattern.LOWEST);
      ByteVector highest = ByteVector.fromArray(SPECIES_256, shape.lanes, VectorPattern.HIGHEST);
      ByteVector shuffle = ByteVector.fromArray(SPECIES_256, shape.lanes, VectorPattern.SHUFFLE);
      DoubleVector scales = DoubleVector.fromArray(DoubleVector.SPECIES_256, shape.scales, 0);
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
        DoubleVector numbers =
            fours
                .mul(JOIN_FOURS)
                .reinterpretAsLongs()
                .and(LOW_INT)
                .add(fours.reinterpretAsLongs().lanewise(LSHR, Integer.SIZE))
                .or(TWO_TO_52_BITS)
                .reinterpretAsDoubles()
                .sub(TWO_TO_52)
                .mul(scales);
        ((FloatVector) numbers.convertShape(D2F, FloatVector.SPECIES_128, 0))
            .intoArray(run.values, run.size);

        at += shape.length;
        int end = run.size + shape.count;
        int next = LineEnds.nextAlike(Swar.at(bytes, at), at, run.seam);
        if (next == LineEnds.REFUSED
            || bytes[next + run.keywordLength] != ' '
            || !run.goOn(next, end)) {
          return run.pause(at, end);
        }
        at = next + run.keywordLength + 1;
      }
    }
    return false;
  }
}
