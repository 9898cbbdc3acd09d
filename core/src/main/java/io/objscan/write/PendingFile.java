package io.objscan.write;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import io.objscan.internal.parallel.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file that appears whole or not at all. It is written under a temporary name in its folder, and
 * {@link #commit()} moves it into place. Closing it before that leaves the folder as it was. Every
 * failure names the file, not the temporary one.
 *
 * <p>A new file gets the system's default permissions. A file that is replaced keeps its
 * permissions, and its owner and group where the process may set them. A symbolic link stays a link
 * to the new content.
 */
public final class PendingFile implements Closeable {
  /** The JDK copies each write to a native buffer of its size, which the thread then keeps. */
  private static final int MAX_WRITE_BYTES = 1 << 20;

  private final Path file;
  private final Path target;
  private final Path temporary;
  private final boolean overwrite;
  private final boolean replaces;
  private final WritableByteChannel channel;
  private final OutputStream stream = new Content();

  private PendingFile(Path file, boolean overwrite, boolean replaces) throws IOException {
    this.file = file;
    this.overwrite = overwrite;
    this.replaces = replaces;
    target = replaces ? file.toRealPath() : file;
    // Files.createTempFile would leave a new file readable by its owner alone.
    long random = ThreadLocalRandom.current().nextLong();
    temporary = target.resolveSibling(".objscan-" + Long.toHexString(random) + ".tmp");
    try {
      channel =
          replaces
              ? FileAccess.createLike(target, temporary)
              : Files.newByteChannel(temporary, Set.of(CREATE_NEW, WRITE));
    } catch (NoSuchFileException e) {
      throw because(new NoSuchFileException(file.toString(), null, "no such folder"), e);
    } catch (AccessDeniedException e) {
      throw because(new AccessDeniedException(file.toString(), null, "read-only folder"), e);
    } catch (IOException e) {
      throw named(e);
    }
  }

  /**
   * Starts to write a file.
   *
   * @param file the file, whose folder must exist
   * @param overwrite whether to replace the file if it exists
   * @return the pending file, which the caller must close
   * @throws FileAlreadyExistsException if the file exists and {@code overwrite} is false
   * @throws IOException if it exists and is read-only or no regular file, or cannot be made
   */
  public static PendingFile open(Path file, boolean overwrite) throws IOException {
    if (!Files.exists(file, NOFOLLOW_LINKS)) {
      return new PendingFile(file, overwrite, /* replaces= */ false);
    } else if (!Files.isRegularFile(file)) {
      throw new FileSystemException(file.toString(), null, "not a regular file");
    } else if (!overwrite) {
      throw exists(file);
    } else if (!Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString(), null, "read-only file");
    }
    return new PendingFile(file, overwrite, /* replaces= */ true);
  }

  /** Returns the stream for the file's content. It is not buffered, and may be closed. */
  public OutputStream stream() {
    return stream;
  }

  /**
   * Ends the content and moves the file into place.
   *
   * @throws FileAlreadyExistsException if the file has appeared meanwhile and may not be replaced
   * @throws IOException if that fails, in which case any old file is as it was
   */
  public void commit() throws IOException {
    finish();
    move();
  }

  Path file() {
    return file;
  }

  boolean replaces() {
    return replaces;
  }

  /** Does all of a commit that a full disk can fail. */
  void finish() throws IOException {
    try (channel) {
      if (replaces && channel.isOpen() && channel instanceof FileChannel written) {
        // Otherwise a power cut could keep the move and lose the content, old and new.
        written.force(true);
      }
    } catch (IOException e) {
      throw named(e);
    }
  }

  void move() throws IOException {
    try {
      if (overwrite) {
        Files.move(temporary, target, ATOMIC_MOVE, REPLACE_EXISTING);
      } else {
        moveUnlessTaken();
      }
    } catch (IOException e) {
      throw named(e);
    }
  }

  /** A rename looks first and then replaces what has appeared since. A hard link never does. */
  private void moveUnlessTaken() throws IOException {
    try {
      Files.createLink(target, temporary);
    } catch (UnsupportedOperationException | FileSystemException takenOrNoLinksHere) {
      Files.move(temporary, target);
    }
    Files.deleteIfExists(temporary);
  }

  /** Deletes the temporary file, unless it has been moved into place. */
  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private IOException named(IOException failure) {
    if (failure instanceof ClosedByInterruptException) {
      return Workers.interrupted(failure);
    } else if (failure instanceof FileAlreadyExistsException) {
      return because(exists(file), failure);
    } else if (failure instanceof AccessDeniedException) {
      String reason = "permission denied, or open in another program";
      return because(new AccessDeniedException(file.toString(), null, reason), failure);
    }
    String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
    String message = reason == null ? "cannot be written" : "cannot be written: " + reason;
    return because(new FileSystemException(file.toString(), null, message), failure);
  }

  private static IOException exists(Path file) {
    return new FileAlreadyExistsException(file.toString(), null, "exists, and overwrite is off");
  }

  private static IOException because(IOException clear, IOException cause) {
    clear.initCause(cause);
    return clear;
  }

  /** Ignores {@code close}, since the commit still needs the channel. */
  private final class Content extends OutputStream {
    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      try {
        for (int done = 0; done < length; ) {
          int piece = Math.min(length - done, MAX_WRITE_BYTES);
          done += channel.write(ByteBuffer.wrap(bytes, offset + done, piece));
        }
      } catch (IOException e) {
        throw named(e);
      }
    }
  }
}
