package io.objscan.internal.geometry.curves;

/** Why a curve cannot be drawn. It has no stack trace, since a file may hold a million such. */
final class BadCurveException extends Exception {
  private static final long serialVersionUID = 1;

  BadCurveException(String reason) {
    super(reason, null, false, false);
  }

  static void require(boolean condition, String reason) throws BadCurveException {
    if (!condition) {
      throw new BadCurveException(reason);
    }
  }
}
