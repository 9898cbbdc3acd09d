package io.objscan.internal.scan;

import static io.objscan.internal.scan.VectorKernel.JOIN_DIGITS;
import static io.objscan.internal.scan.VectorKernel.JOIN_FOURS;
import static io.objscan.internal.scan.VectorKernel.JOIN_PAIRS;
import static jdk.incubator.vector.ByteVector.SPECIES_256;
import static jdk.incubator.vector.VectorOperators.L2I;
import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;

/** Reads runs of faces, each corner with one vector. A lone index is faster without. */
final class VectorFaceLines extends FaceLines {
  /** The offsets of the slots, in the order of a shape's numbers. */
  private final int[] offsets = new int[VectorShape.NUMBERS];

  private final VectorShapes shapes = new VectorShapes(true);

  VectorFaceLines(Scratch out) {
    super(out);
  }

  @Override
  boolean readPlainLines(byte[] bytes) {
    if (position.next != null && shapes.begin()) {
      offsets[0] = position.offset;
      offsets[1] = texCoord.offset;
      offsets[2] = normal.offset;
      boolean paused;
      do {
        paused = readShapedLines(bytes);
      } while (!paused && shapes.learn(bytes));
      shapes.end(paused);
      if (paused) {
        return true;
      }
    }
    return super.readPlainLines(bytes);
  }

  /** Returns false at a corner that no cached shape fits. */
  private boolean readShapedLines(byte[] bytes) {
    int end = corner;
    int at = line + 2;
    for (int first = Kernel.REFUSED; at != first; ) {
      first = at;
      VectorShape shape = shapes.guess(bytes, at);
      if (shape == null || shape.form != form) {
        break;
      }
      ByteVector lowest = ByteVector.fromArray(SPECIES_256, shape.lanes, VectorShape.LOWEST);
      ByteVector highest = ByteVector.fromArray(SPECIES_256, shape.lanes, VectorShape.HIGHEST);
      ByteVector shuffle = ByteVector.fromArray(SPECIES_256, shape.lanes, VectorShape.SHUFFLE);
      IntVector signs = IntVector.broadcast(IntVector.SPECIES_128, position.sign);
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
        position.values[end] = indices.lane(0);
        if (has(HAS_TEX_COORD)) {
          texCoord.values[end] = indices.lane(1);
        }
        if (has(HAS_NORMAL)) {
          normal.values[end] = indices.lane(2);
        }
        end++;

        at += shape.length;
        long word = Words.at(bytes, at);
        if (LineEnds.goesOn(word) && end - corner < Kernel.MAX_CORNERS) {
          at++;
          continue;
        }
        int next = LineEnds.nextAlike(word, at, SEAM);
        if (!goOn(next, end)) {
          return pause(at, end);
        }
        at = next + 2;
      }
    }
    return false;
  }
}
