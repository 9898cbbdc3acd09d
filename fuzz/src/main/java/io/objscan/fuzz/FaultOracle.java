package io.objscan.fuzz;

import io.objscan.corpus.reference.Fault;
import io.objscan.corpus.reference.Refusal;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.ObjException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Compares the library's errors and warnings with the reference's. */
final class FaultOracle {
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
    if (expected.error().code().equals("damaged-input")) {
      // The library reads as it decodes, so it may find a fault in the text before the damage.
      return;
    }
    // That the input is no OBJ at all is said before any warning about one of its lines.
    boolean warningsCount = strict && !expected.error().code().equals("not-obj");
    List<Fault> candidates = new ArrayList<>(warningsCount ? expected.warnings() : List.of());
    candidates.add(expected.error());
    earliest(candidates, actual);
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

  private static void printable(Diagnostic diagnostic) {
    Expect.that("printable", diagnostic.toString().chars().noneMatch(Character::isISOControl));
    Expect.that("a line has a column", diagnostic.line() == 0 || diagnostic.column() > 0);
  }
}
