package io.objscan.corpus.reference;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects the warnings of one input, and makes the checks that OBJ and MTL share. */
final class Findings {
  private static final int MAX_NAME_BYTES = 64 * 1024;
  private static final int MAX_NUMBER_LENGTH = 1000;

  private final Map<String, Fault> byCode = new HashMap<>();

  void warn(String code, long line) {
    Fault known = byCode.getOrDefault(code, new Fault(code, line, 0));
    byCode.put(code, new Fault(code, Math.min(line, known.line()), known.count() + 1));
  }

  List<Fault> warnings() {
    return byCode.values().stream()
        .sorted(Comparator.comparingLong(Fault::line).thenComparing(Fault::code))
        .toList();
  }

  Refusal refusal(String code, long line) {
    return Refusal.of(code, line, warnings());
  }

  String name(Word name) throws Refusal {
    return name(name.text(), name.line());
  }

  /** Checks a name, and returns it. */
  String name(String name, long line) throws Refusal {
    checkNameLength(name, line);
    byte[] bytes = name.getBytes(StandardCharsets.ISO_8859_1);
    String decoded = new String(bytes, StandardCharsets.UTF_8);
    if (!Arrays.equals(bytes, decoded.getBytes(StandardCharsets.UTF_8))) {
      warn("wrong-charset", line);
    }
    return name;
  }

  void checkNameLength(String name, long line) throws Refusal {
    if (name.length() > MAX_NAME_BYTES) {
      throw refusal("limit-exceeded", line);
    }
  }

  void checkNumberLength(Word number) throws Refusal {
    if (number.text().length() > MAX_NUMBER_LENGTH) {
      throw refusal("limit-exceeded", number.line());
    }
  }

  /** Returns the value of a number that is kept. */
  float keep(Word number) {
    float value = Float.parseFloat(Numbers.toJava(number.text()));
    if (!Float.isFinite(value)) {
      warn("non-finite-number", number.line());
    }
    return value;
  }
}
