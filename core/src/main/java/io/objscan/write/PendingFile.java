package io.objscan.write;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file that appears whole or not at all. It is written under a temporary name in its folder, and
 * {@link #commit()} moves it into place. Closing it before that leaves the folder as it was.
 *
 * <p>A new file gets the system's default permissions. A file that is replaced keeps its POSIX
 * permissions, and a symbolic link stays a link to the new content.
 */
public final class PendingFile implements Closeable {
  private final Path target;
  private final Path temporary;
  private final boolean overwrite;
  private final OutputStream stream;

  private PendingFile(Path target, boolean overwrite) throws IOException {
    this.target = target;
    this.overwrite = overwrite;
    // Files.createTempFile would leave the result readable by its owner alone.
    long random = ThreadLocalRandom.current().nextLong();
    temporary = target.resolveSibling(".objscan-" + Long.toHexString(random) + ".tmp");
    try {
      stream = Files.newOutputStream(temporary, CREATE_NEW, WRITE);
    } catch (NoSuchFileException e) {
      throw because(new NoSuchFileException(target.toString(), null, "no such folder"), e);
    } catch (AccessDeniedException e) {
      throw because(new AccessDeniedException(target.toString(), null, "read-only folder"), e);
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
      return new PendingFile(file, overwrite);
    } else if (!Files.isRegularFile(file)) {
      throw new FileSystemException(file.toString(), null, "not a regular file");
    } else if (!overwrite) {
      throw new FileAlreadyExistsException(file.toString(), null, "exists, and overwrite is off");
    } else if (!Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString(), null, "read-only file");
    }
    PendingFile pending = new PendingFile(file.toRealPath(), true);
    try {
      // Before any content, so that a private file is never open to others.
      pending.copyPermissions();
    } catch (IOException e) {
      pending.close();
      throw e;
    }
    return pending;
  }

  private void copyPermissions() throws IOException {
    PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
    if (old != null) {
      Files.setPosixFilePermissions(temporary, old.readAttributes().permissions());
    }
  }

  /** Returns the stream for the file's content. It is not buffered, and may be closed. */
  public OutputStream stream() {
    return stream;
  }

  /**
   * Closes the stream and moves the file into place.
   *
   * @throws IOException if that fails, in which case any old file is as it was
   */
  public void commit() throws IOException {
    finish();
    move();
  }

  /** Does all of a commit that a full disk can fail. */
  void finish() throws IOException {
    stream.close();
    if (overwrite && Files.exists(target)) {
      // Otherwise a power cut could keep the move and lose the content, old and new.
      try (FileChannel written = FileChannel.open(temporary, WRITE)) {
        written.force(true);
      }
    }
  }

  void move() throws IOException {
    if (overwrite) {
      Files.move(temporary, target, ATOMIC_MOVE, REPLACE_EXISTING);
    } else {
      // An atomic move would replace a file that has appeared since. This one is a rename too.
      Files.move(temporary, target);
    }
  }

  /** Deletes the temporary file, unless it has been moved into place. */
  @Override
  public void close() throws IOException {
    try {
      stream.close();
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private static IOException because(IOException clear, IOException cause) {
    clear.initCause(cause);
    return clear;
  }
}
