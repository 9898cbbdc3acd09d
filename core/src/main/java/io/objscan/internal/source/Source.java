package io.objscan.internal.source;

import io.objscan.internal.parallel.Workers;
import io.objscan.internal.text.Limits;
import io.objscan.internal.text.Text;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An open input as plain text. It is either read at random, from memory or a file, or else in order
 * from a stream, in which gzip is unpacked and UTF-16 becomes UTF-8.
 */
public final class Source implements Closeable {
  /** A file of up to so many bytes is read whole, and closed at once. */
  private static final int SMALL_FILE = 128 << 10;

  private static final int FIRST_PIECE = 1 << 12;
  private static final int LARGEST_PIECE = 1 << 16;
  private static final long UNKNOWN = -1;

  private final String name;
  private final long storedSize;
  private boolean zip;

  /** Exactly one of these three is set. */
  private @Nullable ByteBuffer memory;

  private @Nullable OpenFile file;
  private @Nullable DecodedStream stream;

  /** The array behind {@link #memory}, if it is ours and has room for a block's padding. */
  byte @Nullable [] padded;

  private Source(String name, long storedSize) {
    this.name = name;
    this.storedSize = storedSize;
  }

  /** Opens a file of any file system, or a pipe. */
  public static Source open(Path path, Limits limits) throws IOException {
    Workers.checkInterruptedIo();
    RandomAccessFile plain = openPlainFile(path);
    Source source = null;
    if (plain != null) {
      try {
        source = ofFile(path.toString(), plain, limits);
      } finally {
        if (source == null || source.memory != null) {
          plain.close();
        }
      }
    }
    return source != null ? source : openAsStream(path, limits);
  }

  /** Reads from a stream, which stays open. */
  public static Source of(String name, InputStream stream, Limits limits) throws IOException {
    return new Source(name, UNKNOWN).decode(stream, false, limits);
  }

  /** Reads the remaining bytes of a buffer, whose position stays as it is. */
  public static Source of(String name, ByteBuffer buffer, Limits limits) throws IOException {
    Source source = new Source(name, buffer.remaining());
    source.memory = buffer.slice();
    if (!source.isEncoded(limits)) {
      return source;
    }
    byte[] encoded = source.readAgain(0, buffer.remaining());
    return source.decode(new ByteArrayInputStream(encoded), true, limits);
  }

  /** Returns the name for diagnostics. */
  public String name() {
    return name;
  }

  /** Returns whether the input is a zip, whose bytes are then given as they are stored. */
  public boolean isZip() {
    return zip;
  }

  /** Returns the charset of the text: the given one, unless it was converted from UTF-16. */
  public Charset charset(Charset otherwise) {
    return stream != null && stream.wasUtf16 ? StandardCharsets.UTF_8 : otherwise;
  }

  /** Returns the length of the text, or -1 if it can only be read once and in order. */
  public long size() {
    return stream == null ? storedSize : UNKNOWN;
  }

  /** Returns the bytes of the input as it is stored, or -1 if that is not known. */
  public long storedSize() {
    return storedSize;
  }

  /** Returns how many stored bytes lie behind the first {@code textBytes} bytes of the text. */
  public long storedBytesFor(long textBytes) {
    return stream == null ? textBytes : stream.storedBytesFor(textBytes);
  }

  /** Returns the whole text, or refuses with the message if it has more than so many bytes. */
  public byte[] readAll(long most, String refusal) throws IOException {
    long room = Math.min(most, Limits.MAX_ARRAY_LENGTH - LARGEST_PIECE);
    if (size() > room) {
      throw Limits.refusal(name, refusal);
    }
    if (size() != UNKNOWN) {
      byte[] all = readAgain(0, (int) size());
      checkUnchanged();
      return all;
    }
    // In pieces, so that an endless stream is refused in little more memory than the limit.
    List<byte[]> pieces = new ArrayList<>();
    long length = 0;
    for (long asked = 0; length == asked; ) {
      byte[] piece = new byte[(int) Math.min(LARGEST_PIECE, FIRST_PIECE + length)];
      asked += piece.length;
      length += read(length, piece, 0, piece.length);
      if (length > room) {
        throw Limits.refusal(name, refusal);
      }
      pieces.add(piece);
    }
    byte[] all = new byte[(int) length];
    for (int i = 0, at = 0; at < all.length; at += pieces.get(i++).length) {
      System.arraycopy(pieces.get(i), 0, all, at, Math.min(pieces.get(i).length, all.length - at));
    }
    return all;
  }

  /** Returns part of a text of known size. */
  public byte[] readAgain(long offset, int length) throws IOException {
    byte[] bytes = new byte[length];
    read(offset, bytes, 0, length);
    return bytes;
  }

  /** Fails if the file's size has changed since it was opened. */
  public void checkUnchanged() throws IOException {
    if (file != null) {
      file.checkUnchanged();
    }
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    } else if (stream != null) {
      stream.close();
    }
  }

  /** Returns the file that is read at random, if there is one. */
  @Nullable OpenFile file() {
    return file;
  }

  /** Reads {@code length} bytes, or fewer only at the end, and returns how many. */
  int read(long offset, byte[] into, int at, int length) throws IOException {
    if (stream != null) {
      return stream.read(into, at, length);
    }
    int count = (int) Math.min(length, storedSize - offset);
    if (file != null) {
      file.read(offset, into, at, count);
    } else {
      Objects.requireNonNull(memory).duplicate().position((int) offset).get(into, at, count);
    }
    return count;
  }

  /** Opens a regular file by java.io, which a fresh JVM has loaded already, or returns null. */
  private static @Nullable RandomAccessFile openPlainFile(Path path) {
    // A name that the locale cannot spell survives only as a Path.
    if (!path.getFileSystem().equals(FileSystems.getDefault())
        || path.toString().indexOf(Text.REPLACEMENT) >= 0) {
      return null;
    }
    File file = path.toFile();
    try {
      return file.isFile() ? new RandomAccessFile(file, "r") : null;
    } catch (FileNotFoundException e) {
      return null; // Opened as a stream, it fails again with an exception that tells the cause.
    }
  }

  /** Returns null for a file with no size, which may have content all the same, as in /proc. */
  private static @Nullable Source ofFile(String name, RandomAccessFile plain, Limits limits)
      throws IOException {
    long size = plain.length();
    if (size == 0) {
      return null;
    }
    if (size <= SMALL_FILE) {
      byte[] padded = new byte[(int) size + 2 * Text.PADDING];
      // Asking for a byte too many shows whether the file has changed.
      if (plain.read(padded, Text.PADDING, (int) size + 1) == size) {
        Source source = of(name, ByteBuffer.wrap(padded, Text.PADDING, (int) size), limits);
        source.padded = source.memory == null ? null : padded;
        plain.close();
        return source;
      }
    }
    Source source = new Source(name, size);
    OpenFile file = new OpenFile(name, plain, size);
    source.file = file;
    return source.isEncoded(limits) ? source.decode(file.asStream(), true, limits) : source;
  }

  private static Source openAsStream(Path path, Limits limits) throws IOException {
    BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
    if (file.isDirectory()) {
      throw new FileSystemException(path.toString(), null, "is a folder, not a file");
    }
    long size = file.isRegularFile() && file.size() > 0 ? file.size() : UNKNOWN;
    return new Source(path.toString(), size).decode(Files.newInputStream(path), true, limits);
  }

  /** Looks at the first bytes of input that can be read at random, and at its size. */
  private boolean isEncoded(Limits limits) throws IOException {
    byte[] head = readAgain(0, (int) Math.min(storedSize, Signatures.LENGTH));
    zip = Signatures.isZip(head);
    boolean encoded = Signatures.isGzip(head) || Signatures.isUtf16(head);
    if (!encoded && !zip) {
      limits.checkInput(name, storedSize);
    }
    return encoded;
  }

  private Source decode(InputStream stored, boolean owned, Limits limits) throws IOException {
    memory = null;
    file = null;
    stream = DecodedStream.open(name, stored, owned, limits);
    zip = stream.isZip;
    return this;
  }
}
