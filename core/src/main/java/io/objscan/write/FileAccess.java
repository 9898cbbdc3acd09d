package io.objscan.write;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;

import java.io.IOException;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Gives a new file the owner, group and permissions of the one that it is to replace. */
final class FileAccess {
  private static final Map<PosixFilePermission, PosixFilePermission> OTHERS_FOR_GROUP =
      Map.of(GROUP_READ, OTHERS_READ, GROUP_WRITE, OTHERS_WRITE, GROUP_EXECUTE, OTHERS_EXECUTE);

  /** A change that the process or the file system may not be allowed. */
  private interface Change {
    void make() throws IOException;
  }

  private FileAccess() {}

  /** Creates a file that has the access of an old one before it has any content. */
  static WritableByteChannel createLike(Path old, Path file) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(old, PosixFileAttributeView.class);
    if (view == null) {
      WritableByteChannel channel = Files.newByteChannel(file, CREATE_NEW, WRITE);
      copyAcl(old, file);
      return channel;
    }
    PosixFileAttributes access = view.readAttributes();
    // Closed to others from the start: whoever opens a file can still read it after a chmod.
    Set<PosixFilePermission> ownerOnly = PosixFilePermissions.fromString("rwx------");
    ownerOnly.retainAll(access.permissions());
    WritableByteChannel channel =
        Files.newByteChannel(
            file, Set.of(CREATE_NEW, WRITE), PosixFilePermissions.asFileAttribute(ownerOnly));
    copyPosix(access, Files.getFileAttributeView(file, PosixFileAttributeView.class));
    return channel;
  }

  private static void copyPosix(PosixFileAttributes old, PosixFileAttributeView file) {
    Set<PosixFilePermission> permissions = new HashSet<>(old.permissions());
    if (!attempt(() -> file.setGroup(old.group()))) {
      // The file has another group, whose members were among the others.
      OTHERS_FOR_GROUP.forEach((group, others) -> {
        if (!permissions.contains(others)) {
          permissions.remove(group);
        }
      });
    }
    attempt(() -> file.setPermissions(permissions));
    attempt(() -> file.setOwner(old.owner()));
  }

  private static void copyAcl(Path old, Path file) {
    AclFileAttributeView from = Files.getFileAttributeView(old, AclFileAttributeView.class);
    AclFileAttributeView to = Files.getFileAttributeView(file, AclFileAttributeView.class);
    if (from != null && to != null) {
      attempt(() -> to.setAcl(from.getAcl()));
      attempt(() -> to.setOwner(from.getOwner()));
    }
  }

  private static boolean attempt(Change change) {
    try {
      change.make();
      return true;
    } catch (IOException notAllowed) {
      return false;
    }
  }
}
