package io.objscan.internal.source;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;

/** UTF-16 input with a byte order mark, as UTF-8. */
final class Utf16Stream extends InputStream {
  private static final int BUFFER_CHARS = 1 << 13;

  private final String source;
  private final Reader reader;
  private final char[] chars = new char[BUFFER_CHARS + 1];
  private ByteBuffer pending = ByteBuffer.allocate(0);

  private Utf16Stream(String source, InputStream stream) {
    this.source = source;
    reader = new InputStreamReader(stream, StandardCharsets.UTF_16.newDecoder());
  }

  static InputStream of(String source, InputStream stream) {
    return new Utf16Stream(source, stream);
  }

  @Override
  public int read() throws IOException {
    return CountedStream.readOne(this);
  }

  @Override
  public int read(byte[] into, int at, int length) throws IOException {
    if (!pending.hasRemaining() && !refill()) {
      return -1;
    }
    int count = Math.min(length, pending.remaining());
    pending.get(into, at, count);
    return count;
  }

  private boolean refill() throws IOException {
    try {
      int count = reader.read(chars, 0, BUFFER_CHARS);
      if (count > 0 && Character.isHighSurrogate(chars[count - 1])) {
        chars[count++] = (char) reader.read();
      }
      pending = StandardCharsets.UTF_8.encode(CharBuffer.wrap(chars, 0, Math.max(0, count)));
      return count > 0;
    } catch (CharacterCodingException e) {
      String message = "the input starts as UTF-16, but is cut off or not valid UTF-16";
      throw new ObjException(source, Location.NONE, Code.DAMAGED_INPUT, message);
    }
  }
}
