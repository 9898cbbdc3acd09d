package io.objscan.internal.assemble;

import io.objscan.diagnostic.Location;
import io.objscan.internal.chunk.Events;
import io.objscan.internal.chunk.Ints;
import io.objscan.internal.scan.ScanOptions;
import io.objscan.internal.text.Statement;
import io.objscan.internal.text.Text;
import io.objscan.model.Elements;
import io.objscan.model.Name;
import io.objscan.model.Parts;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that an OBJ file says of materials: its libraries, the names it uses, and its own MTL text.
 */
public final class MaterialUses {
  private final ScanOptions options;
  private final NameTable libraryLines;
  private final NameTable used;

  /** The place of each library line's and each used name's first statement. */
  private final Ints libraryPlaces = new Ints();

  private final Ints usedPlaces = new Ints();
  private final ByteArrayOutputStream inline = new ByteArrayOutputStream(0);
  private long inlineLines = 1;

  private long textBytes;
  private int texCoordCount;
  private Elements faces = Elements.NONE;
  private int[] faceRows = {};
  private @Nullable BitSet unmapped;

  MaterialUses(ScanOptions options) {
    this.options = options;
    libraryLines = new NameTable(options.charset());
    used = new NameTable(options.charset());
  }

  /** Returns the name of the OBJ input in diagnostics. */
  public String source() {
    return options.source();
  }

  /** Returns the charset of the OBJ text. */
  public Charset charset() {
    return options.charset();
  }

  /** Returns the length of the OBJ text. */
  public long textBytes() {
    return textBytes;
  }

  /** Returns the rest of each distinct {@code mtllib} line that has one, in file order. */
  public List<Name> libraryLines() {
    return libraryLines;
  }

  /** Returns the place of one of the {@link #libraryLines}. */
  public Location libraryLocation(int line) {
    return locate(libraryPlaces, line, "mtllib ", libraryLines);
  }

  /** Returns the distinct {@code usemtl} names, in file order. */
  public List<Name> used() {
    return used;
  }

  /** Returns the place of the first statement with one of the {@link #used} names. */
  public Location usedLocation(int name) {
    return locate(usedPlaces, name, "usemtl ", used);
  }

  /** Returns the file's own MTL statements, each on its line; empty if there are none. */
  public byte[] inlineLibrary() {
    return inline.toByteArray();
  }

  /** Returns the number of {@code vt} statements. */
  public int texCoordCount() {
    return texCoordCount;
  }

  /** Returns whether some run of faces with one of the {@link #used} names has no texture index. */
  public boolean lacksTexCoords(int name) {
    if (unmapped == null) {
      unmapped = new BitSet();
      Parts runs = new Parts(faceRows, faces.count(), List.of(), List.of(), List.of());
      int[] indices = faces.texCoordIndices();
      for (int run = 0; run < runs.size(); run++) {
        int end = faces.start(runs.start(run + 1));
        int corner = indices.length == 0 ? end : faces.start(runs.start(run));
        while (corner < end && indices[corner] == Elements.ABSENT) {
          corner++;
        }
        if (corner == end && runs.materialNumber(run) != Parts.NO_MATERIAL) {
          unmapped.set(runs.materialNumber(run));
        }
      }
    }
    return unmapped.get(name);
  }

  boolean isEmpty() {
    return libraryLines.isEmpty() && used.isEmpty() && inline.size() == 0;
  }

  /** Takes a {@code usemtl} statement, and returns its name's number. */
  int use(Events events, int event, long linesBefore) {
    return number(used, usedPlaces, events, event, linesBefore);
  }

  /** Takes an {@code mtllib} statement, and returns whether it is within the limit. */
  boolean addLibrary(Events events, int event, long linesBefore) {
    return number(libraryLines, libraryPlaces, events, event, linesBefore)
        < options.limits().libraries;
  }

  /** Takes one of the file's own MTL statements, and returns whether it is within the limit. */
  boolean addInline(Events events, int event, long linesBefore) {
    long line = linesBefore + events.line(event);
    int length = events.end(event) - events.start(event);
    if (inline.size() + line - inlineLines + events.column(event) + length
        > options.limits().mtlBytes) {
      return false;
    }
    for (; inlineLines < line; inlineLines++) {
      inline.write('\n');
    }
    for (int column = 1; column < events.column(event); column++) {
      inline.write(' ');
    }
    inline.write(events.text(), events.start(event), length);
    int last = events.text()[events.end(event) - 1];
    if (last == '\\' || Text.isFiller(last)) {
      // A comment had kept this byte from continuing the line, or from being dropped.
      inline.write(' ');
      inline.write('#');
    }
    return true;
  }

  /** Takes what is known once all text is read. The rows are those of the faces' parts. */
  void finish(long textBytes, int texCoordCount, Elements faces, int[] faceRows) {
    this.textBytes = textBytes;
    this.texCoordCount = texCoordCount;
    this.faces = faces;
    this.faceRows = faceRows;
    used.freeze();
  }

  private static int number(
      NameTable names, Ints places, Events events, int event, long linesBefore) {
    if (events.nameStart(event) == events.end(event)) {
      return Parts.NO_MATERIAL;
    }
    int known = names.size();
    int number = names.number(events.text(), events.nameStart(event), events.end(event));
    if (number == known) {
      long line = linesBefore + events.line(event);
      places.append((int) (line >>> Integer.SIZE));
      places.append((int) line);
      places.append(events.column(event));
    }
    return number;
  }

  private static Location locate(Ints places, int number, String keyword, NameTable names) {
    int at = 3 * number;
    long line = (long) places.get(at) << Integer.SIZE | Integer.toUnsignedLong(places.get(at + 1));
    String text = keyword + names.get(number).text();
    String excerpt = text.substring(0, Math.min(text.length(), Statement.EXCERPT_REACH));
    return new Location(line, places.get(at + 2), excerpt, 0);
  }
}
