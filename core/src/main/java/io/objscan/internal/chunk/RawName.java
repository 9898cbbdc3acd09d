package io.objscan.internal.chunk;

import io.objscan.diagnostic.Location;
import io.objscan.internal.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The argument of an {@code o}, {@code g}, {@code usemtl} or {@code mtllib} line of one chunk. */
public final class RawName implements Comparable<RawName> {
  /** The kind of statement. */
  public final Keyword keyword;

  /** The trimmed rest of the line. */
  public final byte[] bytes;

  public Location location = Location.NONE;
  public int number;
  public int uses;

  public RawName(Keyword keyword, byte[] bytes) {
    this.keyword = keyword;
    this.bytes = bytes;
  }

  /** Returns the place of the first such line in the chunk. */
  public Location location() {
    return location;
  }

  /** Returns the number of such lines in the chunk. */
  public int uses() {
    return uses;
  }

  /** Returns the bytes split at blanks. */
  public List<byte[]> words() {
    List<byte[]> words = new ArrayList<>();
    for (int at = 0; at < bytes.length; ) {
      int end = Text.skipWord(bytes, at, bytes.length);
      words.add(Arrays.copyOfRange(bytes, at, end));
      at = Text.skipBlanks(bytes, end, bytes.length);
    }
    return words;
  }

  /** Keeps a hash map quick when many names collide. */
  @Override
  public int compareTo(RawName other) {
    int order = keyword.compareTo(other.keyword);
    return order != 0 ? order : Arrays.compare(bytes, other.bytes);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RawName name
        && keyword == name.keyword
        && Arrays.equals(bytes, name.bytes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bytes);
  }
}
