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

/** Reads a run of faces whose corners are positions alone, each face with one vector. */
final class VectorPositions extends VectorLoop {
  private static final @Nullable VectorPattern[] SHAPES = newTable();

  private final FaceLines run;

  VectorPositions(FaceLines run) {
    super(VectorPattern.LINE_END, SHAPES);
    this.run = run;
  }

  @Override
  @Nullable VectorPattern shapeOf(byte[] bytes, int from, int length) {
    return VectorPattern.ofPositions(bytes, from, length);
  }

  @Override
  boolean readShaped(byte[] bytes) {
    int at = run.line + 2;
    while (true) {
      // Scanners write faces in no order, so the last line's shape would be a poor guess.
      VectorPattern shape = guess(bytes, at);
      if (shape == null) {
        return false;
      }
      ByteVector text = ByteVector.fromArray(SPECIES_256, bytes, at);
      at += length;
      ByteVector lowest = ByteVector.fromArray(SPECIES_256, shape.lanes, VectorPattern.LOWEST);
      ByteVector highest = ByteVector.fromArray(SPECIES_256, shape.lanes, VectorPattern.HIGHEST);
      if (!text.max(lowest).min(highest).eq(text).allTrue()) {
        return false;
      }
      IntVector fours =
          ByteVector.fromArray(SPECIES_256, shape.lanes, VectorPattern.SHUFFLE)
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
      numbers.sub(1).intoArray(run.position.values, run.corner);

      int end = run.corner + shape.count;
      int next = LineEnds.nextAlike(Swar.at(bytes, at), at, FaceLines.SEAM);
      if (!run.goOn(next, end)) {
        return run.pause(at, end);
      }
      at = next + 2;
    }
  }
}
