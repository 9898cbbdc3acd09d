package io.objscan.fuzz;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Runs a check and, if it fails, cuts the input down to the bytes that make it fail. */
final class Shrinker {
  private static final int MOST_TRIES = 5_000;

  interface Check {
    void run(byte[] input) throws IOException;
  }

  private final Check check;
  private byte[] smallest;
  private Throwable failure;
  private int tries;

  private Shrinker(Check check, byte[] input, Throwable failure) {
    this.check = check;
    this.smallest = input;
    this.failure = failure;
  }

  static void check(byte[] input, Check check) {
    try {
      check.run(input);
    } catch (IOException | RuntimeException | AssertionError failure) {
      Shrinker shrinker = new Shrinker(check, input, failure);
      shrinker.shrink();
      String text = Literal.of(new String(shrinker.smallest, StandardCharsets.ISO_8859_1));
      throw new AssertionError(text + " gives " + shrinker.failure, shrinker.failure);
    }
  }

  private void shrink() {
    int before;
    do {
      before = smallest.length;
      for (int size = smallest.length / 2; size > 0; size = size > 16 ? size / 2 : size - 1) {
        for (int at = 0; at + size <= smallest.length && tries++ < MOST_TRIES; ) {
          at += failsWithout(at, size) ? 0 : Math.max(1, size / 8);
        }
      }
    } while (smallest.length < before);
  }

  private boolean failsWithout(int start, int size) {
    byte[] shorter = Arrays.copyOf(smallest, smallest.length - size);
    System.arraycopy(smallest, start + size, shorter, start, shorter.length - start);
    try {
      check.run(shorter);
      return false;
    } catch (IOException | RuntimeException | AssertionError again) {
      smallest = shorter;
      failure = again;
      return true;
    }
  }
}
