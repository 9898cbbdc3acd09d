package io.objscan.model;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A name as the bytes that a file holds, and as text. Names are equal when their bytes are, so a
 * wrong charset merges none, and they are written back as those bytes.
 */
public final class Name implements Comparable<Name> {
  /** Differs from one JVM to the next, so that no file can be made of names with one hash. */
  private static final long HASH_SEED = System.nanoTime();

  /** 2^64 over the golden ratio: multiplying by it spreads each byte over the upper bits. */
  private static final long GOLDEN = 0x9E37_79B9_7F4A_7C15L;

  /** No name. */
  public static final Name EMPTY = of("");

  private final byte[] bytes;
  private final String text;

  private Name(byte[] bytes, String text) {
    this.bytes = bytes;
    this.text = text;
  }

  /** Returns the name whose bytes are the text in UTF-8. */
  public static Name of(String text) {
    return new Name(text.getBytes(StandardCharsets.UTF_8), text);
  }

  /** Returns the name with a copy of these bytes, whose text they are in the charset. */
  public static Name of(byte[] bytes, Charset charset) {
    return new Name(bytes.clone(), new String(bytes, charset));
  }

  /** Returns a copy of the bytes. */
  public byte[] bytes() {
    return bytes.clone();
  }

  /** Returns the text, with U+FFFD for bytes that are not valid in the charset. */
  public String text() {
    return text;
  }

  /** Returns whether the name has no bytes. */
  public boolean isEmpty() {
    return bytes.length == 0;
  }

  @Override
  public int compareTo(Name other) {
    return Arrays.compareUnsigned(bytes, other.bytes);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Name name && Arrays.equals(bytes, name.bytes);
  }

  @Override
  public int hashCode() {
    long hash = HASH_SEED;
    for (byte b : bytes) {
      hash = Long.rotateLeft((hash ^ b) * GOLDEN, Integer.SIZE);
    }
    return (int) hash;
  }

  /** Returns {@link #text()}. */
  @Override
  public String toString() {
    return text;
  }
}
