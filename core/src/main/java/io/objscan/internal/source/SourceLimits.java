package io.objscan.internal.source;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;

/**
 * The reader's limits on an input as a whole.
 *
 * @param bytes the most bytes, after gzip
 * @param bytesOption the name of the limit that sets {@code bytes}
 * @param gzipExpansion the most bytes that one byte of gzip input may give on average
 */
public record SourceLimits(long bytes, String bytesOption, long gzipExpansion) {
  /** Small inputs may be as repetitive as they like. */
  private static final long FREE_EXPANSION_BYTES = 100_000_000;

  void checkBytes(String source, long count) throws ObjException {
    if (count > bytes) {
      throw refusal(source, "the input has more than " + bytes + " bytes", bytesOption);
    }
  }

  void checkExpansion(String source, long packed, long unpacked) throws ObjException {
    if (unpacked > FREE_EXPANSION_BYTES && (double) unpacked / (double) packed > gzipExpansion) {
      String cause = "the gzip input expands by more than " + gzipExpansion + " to 1";
      throw refusal(source, cause, "GZIP_EXPANSION");
    }
  }

  private static ObjException refusal(String source, String cause, String option) {
    String message = cause + "; raise the limit " + option;
    return new ObjException(source, Location.NONE, Code.LIMIT_EXCEEDED, message);
  }
}
