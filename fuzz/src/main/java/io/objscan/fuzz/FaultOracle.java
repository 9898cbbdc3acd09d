package io.objscan.fuzz;

import io.objscan.corpus.reference.Fault;
import io.objscan.corpus.reference.Refusal;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.ObjException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares the library's errors and warnings with the reference's. */
final class FaultOracle {
  private static final Set<Code> AFTER_A_KEYWORD =
      Set.of(Code.BAD_NUMBER, Code.BAD_INDEX, Code.MISSING_VALUES);

  /** Faults that only the end of the text can show. */
  private static final Set<Code> OF_THE_WHOLE =
      Set.of(
          Code.NOT_OBJ,
          Code.POSITION_OUT_OF_RANGE,
          Code.TEXCOORD_OUT_OF_RANGE,
          Code.NORMAL_OUT_OF_RANGE,
          Code.AMBIGUOUS_COMMA);

  private FaultOracle() {}

  /** Requires the same kinds, first lines and counts, and the earliest first. */
  static void warnings(List<Fault> expected, List<Diagnostic> actual) {
    List<Fault> faults = new ArrayList<>();
    for (Diagnostic warning : actual) {
      faults.add(new Fault(warning.code().id(), warning.line(), warning.count()));
      printable(warning);
    }
    List<Long> lines = faults.stream().map(Fault::line).toList();
    Expect.equal("order of warnings", lines.stream().sorted().toList(), lines);
    faults.sort(Comparator.comparingLong(Fault::line).thenComparing(Fault::code));
    Expect.equal("warnings", expected, faults);
  }

  /** Requires the reference's error; in strict mode, the earliest of that and its warnings. */
  static void refusal(Refusal expected, boolean strict, ObjException actual) {
    // That the input is no OBJ at all is said before any warning about one of its lines.
    boolean warningsCount = strict && !expected.error().code().equals("not-obj");
    List<Fault> candidates = new ArrayList<>(warningsCount ? expected.warnings() : List.of());
    candidates.add(expected.error());
    earliest(candidates, actual);
    String message = actual.diagnostic().message();
    if (actual.code().id().equals(expected.error().code())) {
      Expect.that("the cause is named", message.contains(expected.mustName()));
    }
    boolean doubtsTheFormat = message.contains("may not be a");
    Expect.that(
        "no doubt after a keyword", !doubtsTheFormat || !AFTER_A_KEYWORD.contains(actual.code()));
  }

  /**
   * Returns the text in which the library's error must lie if that is not the damage itself, or
   * else null. The library reads as it decodes, so it may meet a faulty line before the damage.
   */
  static byte @Nullable [] linesBeforeDamage(Refusal expected, ObjException actual) {
    boolean damaged = expected.error().code().equals(Code.DAMAGED_INPUT.id());
    boolean ofALine = actual.code() != Code.DAMAGED_INPUT && !OF_THE_WHOLE.contains(actual.code());
    return damaged && ofALine ? expected.linesBeforeDamage() : null;
  }

  /** Requires an error that is one of the faults on the earliest line. */
  static void earliest(List<Fault> faults, ObjException actual) {
    long line = faults.stream().mapToLong(Fault::line).min().orElse(-1);
    String code = actual.code().id();
    if (actual.line() != line
        || faults.stream().noneMatch(fault -> fault.line() == line && fault.code().equals(code))) {
      Expect.equal("error " + code, faults, actual.getMessage());
    }
    printable(actual.diagnostic());
  }

  static void printable(Diagnostic diagnostic) {
    Expect.that("printable", diagnostic.toString().chars().noneMatch(Character::isISOControl));
    Expect.that("a line has a column", diagnostic.line() == 0 || diagnostic.column() > 0);
  }
}
