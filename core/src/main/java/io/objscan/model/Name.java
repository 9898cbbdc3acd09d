package io.objscan.model;

import io.objscan.internal.text.Text;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A name as the bytes that a file holds, and as text. Names are equal when their bytes are, so a
 * wrong charset merges none, and they are written back as those bytes.
 */
public final class Name implements Comparable<Name> {

  /** No name. */
  public static final Name EMPTY = of("");

  private final byte[] bytes;
  private final Charset charset;

  /** Decoded when it is first asked for. Threads that race for it get equal strings. */
  private @Nullable String text;

  private Name(byte[] bytes, Charset charset, @Nullable String text) {
    this.charset = charset;
    this.bytes = bytes;
    this.text = text;
  }

  /** Returns the name whose bytes are the text in UTF-8. */
  public static Name of(String text) {
    return new Name(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8, text);
  }

  /** Returns the name with a copy of these bytes, whose text they are in the charset. */
  public static Name of(byte[] bytes, Charset charset) {
    return new Name(bytes.clone(), charset, null);
  }

  /** Returns a copy of the bytes. */
  public byte[] bytes() {
    return bytes.clone();
  }

  /** Returns the text, with U+FFFD for bytes that are not valid in the charset. */
  public String text() {
    String known = text;
    if (known == null) {
      known = new String(bytes, charset);
      text = known;
    }
    return known;
  }

  /** Returns whether the name has no bytes. */
  public boolean isEmpty() {
    return bytes.length == 0;
  }

  @Override
  public int compareTo(Name other) {
    for (int i = 0; i < bytes.length && i < other.bytes.length; i++) {
      if (bytes[i] != other.bytes[i]) {
        return Byte.toUnsignedInt(bytes[i]) - Byte.toUnsignedInt(other.bytes[i]);
      }
    }
    return bytes.length - other.bytes.length;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Name name && Arrays.equals(bytes, name.bytes);
  }

  @Override
  public int hashCode() {
    return Text.hash(bytes, 0, bytes.length);
  }

  /** Returns {@link #text()}. */
  @Override
  public String toString() {
    return text();
  }
}
