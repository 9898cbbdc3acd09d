package io.objscan.internal.source;

import static io.objscan.internal.text.Text.PADDING;

import java.util.Arrays;

/** A reused buffer of whole statements, padded so that wide reads near its ends are safe. */
public final class Block {

  private static final byte[] EMPTY = {};

  private byte[] bytes = EMPTY;
  private int length;
  private int index;
  private long offset;

  /** Creates an empty block. */
  public Block() {}

  /** Returns the buffer. */
  public byte[] bytes() {
    return bytes;
  }

  /** Returns where the text starts in the buffer. */
  public int start() {
    return PADDING;
  }

  /** Returns where the text ends in the buffer. */
  public int end() {
    return PADDING + length;
  }

  /** Returns the block's number in the input, counted from 0. It may wrap around. */
  public int index() {
    return index;
  }

  /** Returns where the text starts in the input. */
  public long offset() {
    return offset;
  }

  /** Returns the buffer, with its content and with room for text of the given length. */
  byte[] reserve(int textLength) {
    if (bytes.length < textLength + 2 * PADDING) {
      bytes = Arrays.copyOf(bytes, textLength + 2 * PADDING);
    }
    return bytes;
  }

  /** Lets go of a buffer that one long line has grown. */
  void shrinkTo(int textLength) {
    if (bytes.length > textLength + 2 * PADDING) {
      bytes = EMPTY;
    }
  }

  /** Takes text that has room for the padding, in place of the buffer. */
  void adopt(byte[] padded) {
    bytes = padded;
  }

  void seal(int index, long offset, int length) {
    this.index = index;
    this.offset = offset;
    this.length = length;
    Arrays.fill(bytes, end(), end() + PADDING, (byte) '\n');
  }
}
