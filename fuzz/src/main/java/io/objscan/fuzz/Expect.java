package io.objscan.fuzz;

import io.objscan.model.Name;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Assertions that need no test framework. An error's message starts with {@code what:}. */
final class Expect {
  private Expect() {}

  static void that(String what, boolean holds) {
    if (!holds) {
      throw new AssertionError(what + ": does not hold");
    }
  }

  static void equal(String what, @Nullable Object expected, @Nullable Object actual) {
    if (!Objects.equals(expected, actual)) {
      throw new AssertionError(what + ": expected " + expected + " but was " + actual);
    }
  }

  /** Names the first difference. Boxed numbers are equal by their bits. */
  static void list(String what, List<?> expected, List<?> actual) {
    for (int i = 0; i < Math.min(expected.size(), actual.size()); i++) {
      if (!expected.get(i).equals(actual.get(i))) {
        equal(what + ": at " + i, expected.get(i), actual.get(i));
      }
    }
    equal(what + ": size", expected.size(), actual.size());
  }

  /** Compares raw bits, so that every NaN must be {@link Float#NaN}. */
  static void floats(String what, List<Float> expected, float[] actual) {
    list(what, expected, IntStream.range(0, actual.length).mapToObj(i -> actual[i]).toList());
    for (float value : actual) {
      that("canonical NaN", Float.floatToRawIntBits(value) == Float.floatToIntBits(value));
    }
  }

  /** Returns a name as the reference holds it, with a {@code char} for each byte. */
  static String text(Name name) {
    return new String(name.bytes(), StandardCharsets.ISO_8859_1);
  }

  static List<String> texts(List<Name> names) {
    return names.stream().map(Expect::text).toList();
  }
}
