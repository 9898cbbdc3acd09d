package io.objscan.internal.mtl;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.diagnostic.Printable;
import io.objscan.internal.locate.TextureFolder;
import io.objscan.internal.text.Statement;
import io.objscan.model.Material;
import io.objscan.model.Name;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Splits one library into materials. A model can name any file in its folder as a library, so
 * nothing before the first {@code newmtl} is kept or quoted.
 */
final class LibraryParser {
  private static final String FALSE_BLANK =
      "it holds a no-break or other special space; only plain spaces and tabs separate words";

  private final MtlCursor cursor;
  private final Statement statement;
  private final TextureParser textures;
  private final Map<Name, Material> materials;
  private final boolean reportsDuplicates;
  private boolean started;
  private long strayStatements;
  private Location firstStray = Location.NONE;

  /** Null before the first material, and in one that is left out. */
  private @Nullable MaterialParser current;

  /** Creates a parser that adds to the materials of earlier libraries. */
  LibraryParser(
      MtlCursor cursor,
      @Nullable TextureFolder folder,
      Map<Name, Material> materials,
      boolean reportsDuplicates) {
    this.cursor = cursor;
    statement = cursor.statement;
    textures = new TextureParser(cursor, folder);
    this.materials = materials;
    this.reportsDuplicates = reportsDuplicates;
  }

  /** Reads the library. */
  void read(byte[] text) throws ObjException {
    cursor.enter(text);
    try {
      while (statement.next()) {
        if (!statement.isEmpty()) {
          readStatement();
        }
      }
    } catch (ObjException e) {
      Diagnostic fault = e.diagnostic();
      Location place = cursor.inLibrary(fault.location());
      throw new ObjException(
          fault.source(), started ? place : withoutText(place), fault.code(), fault.message());
    }
  }

  void finish() {
    finishMaterial();
    if (!started && strayStatements > 0) {
      String message = "this is not a material library: it has no 'newmtl' statement";
      cursor.add(Code.NOT_MTL, firstStray, message);
    }
  }

  private void readStatement() throws ObjException {
    boolean falseBlank = cursor.keywordHasFalseBlank();
    if (statement.wordIs("newmtl")) {
      startMaterial();
    } else if (falseBlank && cursor.keywordText().toLowerCase(Locale.ROOT).contains("newmtl")) {
      // As an unknown key, it would let the statements under it change the material above.
      endSection();
      cursor.leaveOut(statement.start(), FALSE_BLANK);
    } else if (falseBlank && current != null) {
      cursor.leaveOut(statement.start(), FALSE_BLANK);
    } else if (current != null) {
      current.read();
    } else if (!started && strayStatements++ == 0) {
      firstStray = withoutText(cursor.locate(statement.start()));
    }
  }

  /** Ends the current material, or the text before the first. */
  private void endSection() {
    finishMaterial();
    if (!started && strayStatements > 0) {
      String message = "a statement before the first 'newmtl' was left out";
      cursor.add(Code.BAD_MTL_LINE, firstStray, message, strayStatements);
    }
    started = true;
  }

  private void startMaterial() throws ObjException {
    endSection();
    Name name = cursor.name(statement.restStart(), statement.end());
    if (name.isEmpty()) {
      cursor.leaveOut(statement.start(), "it has no name, so its material cannot be used");
    } else if (!materials.containsKey(name)) {
      current = new MaterialParser(name, cursor, textures);
    } else if (reportsDuplicates && cursor.isFirst(Code.MATERIAL_DUPLICATE)) {
      String message =
          "the material " + Printable.quote(name.text()) + " is defined again; the first one holds";
      cursor.add(Code.MATERIAL_DUPLICATE, cursor.locate(statement.start()), message);
    }
  }

  private void finishMaterial() {
    if (current != null) {
      Material material = current.finish();
      materials.put(material.rawName(), material);
      current = null;
    }
  }

  private static Location withoutText(Location location) {
    return new Location(location.line(), location.column(), "", 0);
  }
}
