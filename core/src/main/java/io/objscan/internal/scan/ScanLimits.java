package io.objscan.internal.scan;

/**
 * The reader's limits that apply within one statement.
 *
 * @param lineBytes the longest statement, with its continuations
 * @param numberLength the longest number or index
 * @param nameBytes the longest name
 * @param faceCorners the most corners of one face
 */
public record ScanLimits(int lineBytes, int numberLength, int nameBytes, int faceCorners) {
  /** No limits. */
  public static final ScanLimits NONE =
      new ScanLimits(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);

  /** Returns the message of a refusal, such as "a name has more than 9 bytes; the limit ...". */
  public static String message(String subject, long limit, String unit, String option) {
    return subject + " has more than " + limit + " " + unit + "; raise the limit " + option;
  }
}
