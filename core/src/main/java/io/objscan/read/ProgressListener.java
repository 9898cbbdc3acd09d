package io.objscan.read;

/** Is told how far a read has come. */
@FunctionalInterface
public interface ProgressListener {
  /**
   * Is called after each block, from any of the read's threads but never from two at once. An
   * exception ends the read and reaches its caller.
   *
   * @param done the bytes read so far, as they are stored, so before gzip; it never falls
   * @param total the bytes in all, or -1 for a stream
   */
  void progress(long done, long total);
}
