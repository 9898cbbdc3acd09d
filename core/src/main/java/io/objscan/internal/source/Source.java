package io.objscan.internal.source;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.text.Limits;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An open input as plain text: gzip is unpacked, UTF-16 becomes UTF-8, and limits are kept. */
public final class Source implements Closeable {
  private static final int SIGNATURE_BYTES = 2;

  private final String name;
  private final Limits limits;
  private final Input raw;
  private long rawSize;

  /** The raw input, or the content of gzip input. */
  private Input unpacked;

  private @Nullable InputAsStream rawStream;
  private @Nullable InputAsStream unpackedStream;
  private Input text;

  private Source(String name, Limits limits, Input raw) {
    this.name = name;
    this.limits = limits;
    this.raw = raw;
    rawSize = raw.size();
    unpacked = raw;
    text = raw;
  }

  /** Opens a file of any file system, or a pipe. */
  public static Source open(Path path, Limits limits) throws IOException {
    BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
    if (file.isDirectory()) {
      throw new FileSystemException(path.toString(), null, "is a folder, not a file");
    }
    // Pipes, and the files of /proc, have content but no size.
    boolean sized = file.isRegularFile() && file.size() > 0;
    Input raw =
        sized && path.getFileSystem().equals(FileSystems.getDefault())
            ? new FileInput(path, file.size())
            : new StreamInput(Files.newInputStream(path), true);
    Source source = start(path.toString(), limits, raw);
    source.rawSize = sized ? file.size() : Input.UNKNOWN_SIZE;
    return source;
  }

  /** Reads from a stream, which stays open. */
  public static Source of(String name, InputStream stream, Limits limits) throws IOException {
    return start(name, limits, new StreamInput(stream, false));
  }

  /** Reads the remaining bytes of a buffer, whose position stays as it is. */
  public static Source of(String name, ByteBuffer buffer, Limits limits) throws IOException {
    return start(name, limits, new BufferInput(buffer));
  }

  /** Returns the name for diagnostics. */
  public String name() {
    return name;
  }

  /** Returns the charset of the text: the given one, unless it was converted from UTF-16. */
  public Charset charset(Charset otherwise) {
    return text instanceof Utf16Input ? StandardCharsets.UTF_8 : otherwise;
  }

  /** Returns the length of the text, or -1 if it can only be read once and in order. */
  public long size() {
    return text.size();
  }

  /** Returns the bytes of the input as it is stored, or -1 if that is not known. */
  public long rawSize() {
    return rawSize;
  }

  /** Returns how many stored bytes lie behind the first {@code textBytes} bytes of the text. */
  public long rawBytesFor(long textBytes) {
    return rawStream == null ? textBytes : rawStream.position();
  }

  /**
   * Maps the text into memory if it is a plain file, and returns whether it did. Only threads that
   * end with the load may then take blocks: before JDK 22, nothing promises when the {@link
   * InternalError} of a truncated file reaches the thread that copied from it.
   */
  public boolean map() throws IOException {
    return text.map();
  }

  /** Ends the mapping before the source is closed. No thread may take blocks any more. */
  public void unmap() {
    text.unmap();
  }

  /** Reads part of a text of known size once more, without the mapping. */
  public byte[] readAgain(long offset, int length) throws IOException {
    byte[] bytes = new byte[length];
    text.read(offset, bytes, 0, length);
    return bytes;
  }

  /** Fails if the file's size has changed since it was opened. */
  public void checkUnchanged() throws IOException {
    raw.checkUnchanged();
  }

  @Override
  public void close() throws IOException {
    try (raw) {
      if (unpacked instanceof GzipInput) {
        unpacked.close();
      }
    }
  }

  int read(long offset, byte[] into, int at, int length) throws IOException {
    int count = text.readInBulk(offset, into, at, length);
    if (unpackedStream != null) {
      checkBytes(unpackedStream.position());
    }
    return count;
  }

  private static Source start(String name, Limits limits, Input raw) throws IOException {
    Source source = new Source(name, limits, raw);
    try {
      source.followSignatures();
      return source;
    } catch (IOException | RuntimeException | Error e) {
      try (source) {
        throw e;
      }
    }
  }

  /** Returns the whole text, or refuses with the message if it has more than so many bytes. */
  public byte[] readAll(long most, String refusal) throws IOException {
    byte[] all = new byte[(int) Math.min(most + 1, size() < 0 ? 1 << 12 : size() + 1)];
    int length = read(0, all, 0, all.length);
    while (length == all.length && length <= most) {
      all = Arrays.copyOf(all, (int) Math.min(most + 1, 2L * length));
      length += read(length, all, length, all.length - length);
    }
    if (length > most) {
      throw new ObjException(name, Location.NONE, Code.LIMIT_EXCEEDED, refusal);
    }
    checkUnchanged();
    return Arrays.copyOf(all, length);
  }

  private void checkBytes(long count) throws ObjException {
    if (count > limits.inputBytes) {
      String message = Limits.message("the input", limits.inputBytes, "bytes", "INPUT_BYTES");
      throw new ObjException(name, Location.NONE, Code.LIMIT_EXCEEDED, message);
    }
  }

  private void followSignatures() throws IOException {
    byte[] head = head(raw);
    if (GzipInput.hasSignature(head)) {
      rawStream = new InputAsStream(raw, head);
      unpacked = new GzipInput(name, rawStream, limits);
      head = head(unpacked);
    }
    checkBytes(unpacked.size());
    boolean utf16 = Utf16Input.hasSignature(head);
    if (utf16 || unpacked.size() == Input.UNKNOWN_SIZE) {
      unpackedStream = new InputAsStream(unpacked, head);
      text = utf16 ? new Utf16Input(name, unpackedStream) : new StreamInput(unpackedStream, false);
      if (utf16 && rawStream == null) {
        rawStream = unpackedStream;
      }
    }
  }

  private static byte[] head(Input input) throws IOException {
    byte[] head = new byte[SIGNATURE_BYTES];
    return Arrays.copyOf(head, input.read(0, head, 0, head.length));
  }
}
