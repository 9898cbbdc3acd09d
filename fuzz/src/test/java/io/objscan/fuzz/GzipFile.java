package io.objscan.fuzz;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;

/** Packs text as gzip of several members, some empty, at times with padding or other bytes. */
final class GzipFile {
  private GzipFile() {}

  static byte[] generate(byte[] text, Random random) throws IOException {
    Dice dice = new Dice(random);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    int start = 0;
    for (int left = dice.between(0, 3); left >= 0; left--) {
      int end = left == 0 ? text.length : dice.between(start, dice.oneIn(3) ? start : text.length);
      file.write(Packing.gzip(Arrays.copyOfRange(text, start, end)));
      start = end;
    }
    file.write(new byte[dice.oneIn(3) ? dice.between(1, 600) : 0]);
    if (dice.oneIn(10)) {
      file.write(dice.between(1, 255));
    }
    return file.toByteArray();
  }
}
