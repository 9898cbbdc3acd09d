package io.objscan.internal.locate;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.diagnostic.Printable;
import io.objscan.internal.parallel.Workers;
import io.objscan.internal.text.Limits;
import io.objscan.model.FileNames;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The directory of a zip, in a file of any file system or in memory; the JDK reads only the former
 * by position, and must keep it open. This is immutable, and holds nothing open. Offsets are those
 * of PKWARE's APPNOTE.TXT, section 4.3.
 */
public final class ZipArchive implements Assets {
  private static final int LOCAL_SIGNATURE = 0x04034b50;
  private static final int LOCAL_BYTES = 30;
  private static final int LOCAL_NAME_LENGTH = 26;
  private static final int LOCAL_EXTRA_LENGTH = 28;

  private static final int ENTRY_SIGNATURE = 0x02014b50;
  private static final int ENTRY_BYTES = 46;
  private static final int ENTRY_FLAGS = 8;
  private static final int ENTRY_METHOD = 10;
  private static final int ENTRY_CRC = 16;
  private static final int ENTRY_PACKED_SIZE = 20;
  private static final int ENTRY_SIZE = 24;
  private static final int ENTRY_NAME_LENGTH = 28;
  private static final int ENTRY_EXTRA_LENGTH = 30;
  private static final int ENTRY_COMMENT_LENGTH = 32;
  private static final int ENTRY_OFFSET = 42;

  private static final int END_SIGNATURE = 0x06054b50;
  private static final int END_BYTES = 22;
  private static final int END_DIRECTORY_SIZE = 12;
  private static final int END_DIRECTORY_OFFSET = 16;
  private static final int END_COMMENT_LENGTH = 20;

  private static final int LOCATOR_SIGNATURE = 0x07064b50;
  private static final int LOCATOR_BYTES = 20;
  private static final int LOCATOR_END_OFFSET = 8;
  private static final int END64_BYTES = 56;
  private static final int END64_DIRECTORY_SIZE = 40;
  private static final int END64_DIRECTORY_OFFSET = 48;
  private static final int ZIP64_FIELD = 1;

  /** A 32-bit field with this value has its real one among the zip64 fields. */
  private static final long IN_ZIP64 = 0xFFFF_FFFFL;

  private static final int MOST_COMMENT_BYTES = 0xFFFF;
  private static final int ENCRYPTED_FLAG = 1;
  private static final int UTF8_FLAG = 1 << 11;
  private static final int STORED = 0;
  private static final int DEFLATED = 8;

  /** As for gzip, the ratio counts only past this size. */
  private static final long FREE_BYTES = 100_000_000;

  private static final int MOST_MODELS_NAMED = 10;

  private record Member(int flags, int method, int crc, long size, long packedSize, long offset) {}

  private final String source;
  private final @Nullable Path file;
  private final byte[] bytes;
  private final long length;
  private final NavigableMap<String, Member> members = new TreeMap<>();

  /** Stands for the zip where its bytes must not be held on to. */
  private final Object origin = new Object();

  private ZipArchive(
      String source, @Nullable Path file, byte[] bytes, Charset charset, Limits limits)
      throws IOException {
    this.source = source;
    this.file = file;
    this.bytes = bytes;
    length = file == null ? bytes.length : Files.size(file);
    try {
      readMembers(readDirectory(), charset, limits.gzipExpansion);
    } catch (IndexOutOfBoundsException | ArithmeticException | EOFException e) {
      throw damaged();
    }
  }

  /**
   * Reads the directory of bytes, which must not change.
   *
   * @param charset that of the names which the zip does not mark as UTF-8
   */
  public static ZipArchive of(String source, byte[] bytes, Charset charset, Limits limits)
      throws IOException {
    return new ZipArchive(source, null, bytes, charset, limits);
  }

  /** Reads the directory of a file, unless an earlier load kept it and the file is unchanged. */
  public static ZipArchive of(
      Path file, Charset charset, Limits limits, Map<String, SoftReference<Object>> kept)
      throws IOException {
    long now = System.currentTimeMillis();
    BasicFileAttributes state = Files.readAttributes(file, BasicFileAttributes.class);
    Object version = Arrays.asList(file, state.fileKey(), state.size(), state.lastModifiedTime());
    String key = "zip " + file;
    if (KeptListings.get(kept, key, version) instanceof ZipArchive earlier) {
      return earlier;
    }
    ZipArchive zip = new ZipArchive(file.toString(), file, new byte[0], charset, limits);
    if (zip.members.size() >= KeptListings.LEAST_NAMES
        && KeptListings.isSettled(state.lastModifiedTime(), now)) {
      KeptListings.put(kept, key, version, zip);
    }
    return zip;
  }

  /** Returns the name of an entry in diagnostics. */
  public String sourceOf(String entry) {
    return source + "!/" + entry;
  }

  /** Returns the names of the OBJ files, plain or gzipped, in order. */
  public List<String> models() {
    List<String> models = new ArrayList<>();
    for (String name : members.keySet()) {
      String lower = name.toLowerCase(Locale.ROOT);
      if (lower.endsWith(".obj") || lower.endsWith(".obj.gz")) {
        models.add(name);
      }
    }
    return models;
  }

  /** Returns the name of the chosen entry, or with no choice of the only model. */
  public String choose(@Nullable String choice) throws ObjException {
    String chosen = choice == null ? null : FileNames.normalize(choice);
    if (chosen != null && knows(chosen)) {
      return chosen;
    }
    List<String> models = models();
    if (choice == null && models.size() == 1) {
      return models.get(0);
    } else if (models.isEmpty()) {
      throw refusal(Code.BAD_ARCHIVE, "the zip holds no OBJ file");
    }
    StringBuilder message = new StringBuilder("the zip holds ");
    message.append(choice == null ? models.size() + " models" : "no " + Printable.quote(choice));
    message.append("; choose an entry to read: ");
    for (int i = 0; i < Math.min(models.size(), MOST_MODELS_NAMED); i++) {
      message.append(i == 0 ? "" : ", ").append(Printable.quote(models.get(i)));
    }
    throw refusal(Code.BAD_ARCHIVE, message + (models.size() > MOST_MODELS_NAMED ? ", ..." : ""));
  }

  /** Returns how many times an entry grows as it is unpacked, at least 1. */
  public long expansionOf(String name) {
    Member member = Objects.requireNonNull(members.get(name));
    return Math.max(1, member.size / Math.max(1, member.packedSize));
  }

  @Override
  public Object origin() {
    return origin;
  }

  @Override
  public boolean knows(String name) {
    return members.containsKey(name);
  }

  @Override
  public List<String> list(String folder) {
    return Assets.listOf(members.navigableKeySet(), folder);
  }

  @Override
  public @Nullable InputStream open(String name) throws IOException {
    Member member = members.get(name);
    if (member == null) {
      return null;
    } else if ((member.flags & ENCRYPTED_FLAG) != 0) {
      throw refusal(
          Code.BAD_ARCHIVE, Printable.quote(name) + " is encrypted; unpack the zip first");
    } else if (member.method != STORED && member.method != DEFLATED) {
      String how = " is packed by method " + member.method + ", not deflate; unpack the zip first";
      throw refusal(Code.BAD_ARCHIVE, Printable.quote(name) + how);
    }
    ByteBuffer local = read(member.offset, LOCAL_BYTES);
    if (local.getInt(0) != LOCAL_SIGNATURE) {
      throw damaged();
    }
    int header = LOCAL_BYTES + local.getChar(LOCAL_NAME_LENGTH) + local.getChar(LOCAL_EXTRA_LENGTH);
    InputStream packed = from(member.offset + header);
    return new ZipEntryStream(
        sourceOf(name),
        packed,
        member.method == DEFLATED,
        member.packedSize,
        member.size,
        member.crc);
  }

  private ByteBuffer readDirectory() throws IOException {
    long tailBytes = Math.min(length, LOCATOR_BYTES + END_BYTES + MOST_COMMENT_BYTES);
    ByteBuffer tail = read(length - tailBytes, tailBytes);
    int end = tail.limit() - END_BYTES;
    while (tail.getInt(end) != END_SIGNATURE
        || end + END_BYTES + tail.getChar(end + END_COMMENT_LENGTH) > tail.limit()) {
      end--;
    }
    int locator = end - LOCATOR_BYTES;
    if (locator >= 0 && tail.getInt(locator) == LOCATOR_SIGNATURE) {
      ByteBuffer end64 = read(tail.getLong(locator + LOCATOR_END_OFFSET), END64_BYTES);
      return read(end64.getLong(END64_DIRECTORY_OFFSET), end64.getLong(END64_DIRECTORY_SIZE));
    }
    return read(
        unsigned(tail, end + END_DIRECTORY_OFFSET), unsigned(tail, end + END_DIRECTORY_SIZE));
  }

  private void readMembers(ByteBuffer directory, Charset charset, long expansion)
      throws IOException {
    long size = 0;
    long packedSize = 0;
    for (int at = 0; at < directory.limit(); ) {
      if (directory.getInt(at) != ENTRY_SIGNATURE) {
        throw damaged();
      }
      int nameLength = directory.getChar(at + ENTRY_NAME_LENGTH);
      int extra = at + ENTRY_BYTES + nameLength;
      int extraEnd = extra + directory.getChar(at + ENTRY_EXTRA_LENGTH);
      Member member = readMember(directory, at, extra, extraEnd);
      Charset actual = (member.flags & UTF8_FLAG) != 0 ? StandardCharsets.UTF_8 : charset;
      int name = directory.arrayOffset() + at + ENTRY_BYTES;
      add(new String(directory.array(), name, nameLength, actual), member);
      size = Math.addExact(size, member.size);
      packedSize = Math.addExact(packedSize, member.packedSize);
      at = extraEnd + directory.getChar(at + ENTRY_COMMENT_LENGTH);
    }
    // No entry gives more than it states, so this one check holds for all that is read.
    if (size > FREE_BYTES && size / length >= expansion) {
      String unit = "bytes of content for each of its own";
      throw refusal(
          Code.LIMIT_EXCEEDED, Limits.message("the zip", expansion, unit, "GZIP_EXPANSION"));
    } else if (packedSize > length) {
      throw refusal(Code.BAD_ARCHIVE, "the zip's entries overlap");
    }
  }

  private Member readMember(ByteBuffer directory, int at, int extra, int extraEnd)
      throws IOException {
    int field = extra;
    while (field + Integer.BYTES <= extraEnd && directory.getChar(field) != ZIP64_FIELD) {
      field += Integer.BYTES + directory.getChar(field + Character.BYTES);
    }
    int wide = field + Integer.BYTES;
    int[] inZip64Order = {ENTRY_SIZE, ENTRY_PACKED_SIZE, ENTRY_OFFSET};
    long[] values = new long[inZip64Order.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = unsigned(directory, at + inZip64Order[i]);
      if (values[i] == IN_ZIP64 && wide + Long.BYTES <= extraEnd) {
        values[i] = directory.getLong(wide);
        wide += Long.BYTES;
      }
      if (values[i] < 0) {
        throw damaged();
      }
    }
    return new Member(
        directory.getChar(at + ENTRY_FLAGS),
        directory.getChar(at + ENTRY_METHOD),
        directory.getInt(at + ENTRY_CRC),
        values[0],
        values[1],
        values[2]);
  }

  private void add(String written, Member member) throws ObjException {
    String name = FileNames.normalize("./" + written);
    if (("/" + name + "/").contains("/../") || FileNames.isAbsolute(name)) {
      String message = "the entry " + Printable.quote(written) + " leads out of the zip";
      throw refusal(Code.BAD_ARCHIVE, message);
    }
    boolean isFolder = name.isEmpty() || written.endsWith("/") || written.endsWith("\\");
    if (!isFolder && !FileNames.isMacMetadata(name)) {
      members.put(name, member);
    }
  }

  private ByteBuffer read(long offset, long count) throws IOException {
    if (count < 0 || count > Math.min(length - offset, Limits.MAX_ARRAY_LENGTH)) {
      throw damaged();
    }
    try (DataInputStream stream = new DataInputStream(from(offset))) {
      byte[] part = new byte[(int) count];
      stream.readFully(part);
      return ByteBuffer.wrap(part).order(ByteOrder.LITTLE_ENDIAN);
    } catch (ClosedByInterruptException e) {
      throw Workers.interrupted(e);
    }
  }

  /** Returns the zip's bytes from an offset on. */
  private InputStream from(long offset) throws IOException {
    if (offset < 0 || offset > length) {
      throw damaged();
    } else if (file == null) {
      return new ByteArrayInputStream(bytes, (int) offset, (int) (length - offset));
    }
    SeekableByteChannel channel = Files.newByteChannel(file);
    try {
      return Channels.newInputStream(channel.position(offset));
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  private static long unsigned(ByteBuffer buffer, int at) {
    return Integer.toUnsignedLong(buffer.getInt(at));
  }

  private ObjException damaged() {
    return refusal(Code.DAMAGED_INPUT, "the zip is damaged or cut off");
  }

  private ObjException refusal(Code code, String message) {
    return new ObjException(source, Location.NONE, code, message);
  }
}
