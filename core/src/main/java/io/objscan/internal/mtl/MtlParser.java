package io.objscan.internal.mtl;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.diagnostic.Printable;
import io.objscan.internal.locate.FileSearch;
import io.objscan.internal.source.Source;
import io.objscan.internal.text.Limits;
import io.objscan.internal.text.Statement;
import io.objscan.internal.text.Warnings;
import io.objscan.model.Material;
import io.objscan.model.Name;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads one library after another into one set of materials, within the limits on all together. A
 * model can name any file in its folder as a library, so no statement before the first {@code
 * newmtl} is kept or quoted.
 */
public final class MtlParser {
  private static final String FALSE_BLANK =
      "it holds a no-break or other special space; only plain spaces and tabs separate words";

  private final Map<Name, Material> materials = new LinkedHashMap<>();
  private final SharedNames shared = new SharedNames();
  private final Charset charset;
  private final Limits limits;
  private final Warnings warnings;
  private final @Nullable FileSearch search;
  private final long objBytes;
  private long mtlBytes;
  private boolean reportsDuplicates = true;

  /**
   * Creates a parser that holds no material yet.
   *
   * @param search what finds the textures; null if they are not looked for
   * @param objBytes the bytes of the model, which count towards the limit on the input
   */
  public MtlParser(
      Charset charset,
      Limits limits,
      Warnings warnings,
      @Nullable FileSearch search,
      long objBytes) {
    this.charset = charset;
    this.limits = limits;
    this.warnings = warnings;
    this.search = search;
    this.objBytes = objBytes;
  }

  /** Returns the materials by name, in the order of their definitions. */
  public Map<Name, Material> materials() {
    return materials;
  }

  /** Returns a parser with what is left of the limits, whose work has no effect on this one. */
  MtlParser forTrial() {
    MtlParser trial = new MtlParser(charset, limits, new Warnings(""), null, objBytes);
    trial.mtlBytes = mtlBytes;
    return trial;
  }

  /** Sets whether a material that is already defined is a warning, as it is at first. */
  void reportDuplicates(boolean report) {
    reportsDuplicates = report;
  }

  /**
   * Reads a library.
   *
   * @param name its name in diagnostics
   * @param folder where the names of its textures start, from the model's folder
   */
  public void read(Source source, String name, String folder) throws IOException {
    long inputLeft = limits.inputBytes - objBytes;
    String refusal =
        inputLeft < limits.mtlBytes
            ? Limits.message(
                "the input with its libraries", limits.inputBytes, "bytes", "INPUT_BYTES")
            : Limits.message(
                "the text of all material libraries", limits.mtlBytes, "bytes", "MTL_BYTES");
    byte[] text =
        source.readAll(Math.max(0, Math.min(inputLeft, limits.mtlBytes) - mtlBytes), refusal);
    mtlBytes += text.length;
    parse(new MtlCursor(name, text, source.charset(charset), limits, warnings), folder, false);
  }

  /** Reads the materials that stand in the model's own text. */
  void readInline(byte[] text, String name, Charset actual) throws IOException {
    parse(new MtlCursor(name, text, actual, limits, warnings), "", true);
  }

  private void parse(MtlCursor cursor, String folder, boolean inline) throws IOException {
    Statement statement = cursor.statement;
    MaterialParser body =
        new MaterialParser(cursor, shared, new TextureParser(cursor, shared, search, folder));
    boolean more = skipToFirstMaterial(cursor);
    Name header = cursor.header();
    while (more) {
      Name name = nameOfMaterial(cursor);
      if (name != null) {
        body.start(Material.builder(name).header(header).inline(inline));
      }
      while ((more = cursor.next()) && !startsMaterial(cursor)) {
        if (name != null && cursor.keywordHasFalseBlank()) {
          cursor.leaveOut(statement.start(), FALSE_BLANK);
        } else if (name != null) {
          body.read();
        }
      }
      if (name != null) {
        materials.put(name, body.finish());
      }
    }
  }

  /** Moves to the first {@code newmtl}, and returns whether there is one. */
  private static boolean skipToFirstMaterial(MtlCursor cursor) throws IOException {
    Location firstStray = Location.NONE;
    long strays = 0;
    boolean found;
    try {
      while ((found = cursor.next()) && !startsMaterial(cursor)) {
        if (strays++ == 0) {
          firstStray = withoutText(cursor.statement.locate(cursor.statement.start()));
        }
      }
    } catch (ObjException e) {
      Diagnostic fault = e.diagnostic();
      throw new ObjException(
          fault.source(), withoutText(fault.location()), fault.code(), fault.message());
    }
    if (strays > 0 && found) {
      String message = "a statement before the first 'newmtl' was left out";
      cursor.add(Code.BAD_MTL_LINE, firstStray, message, strays);
    } else if (strays > 0) {
      String message = "this is not a material library: it has no 'newmtl' statement";
      cursor.add(Code.NOT_MTL, firstStray, message, 1);
    }
    return found;
  }

  /**
   * As an unknown key, a spoilt {@code newmtl} would let what follows change the material above.
   */
  private static boolean startsMaterial(MtlCursor cursor) {
    return cursor.statement.wordIs("newmtl")
        || (cursor.keywordHasFalseBlank()
            && cursor.keywordText().toLowerCase(Locale.ROOT).contains("newmtl"));
  }

  /** Returns the name in a {@code newmtl}, or null if its material is left out. */
  private @Nullable Name nameOfMaterial(MtlCursor cursor) throws ObjException {
    Statement statement = cursor.statement;
    if (cursor.keywordHasFalseBlank()) {
      cursor.leaveOut(statement.start(), FALSE_BLANK);
      return null;
    }
    Name name = cursor.name(statement.restStart(), statement.end());
    if (name.isEmpty()) {
      cursor.leaveOut(statement.start(), "it has no name, so its material cannot be used");
    } else if (!materials.containsKey(name)) {
      return name;
    } else if (reportsDuplicates && cursor.isFirst(Code.MATERIAL_DUPLICATE)) {
      String message =
          "the material " + Printable.quote(name.text()) + " is defined again; the first one holds";
      cursor.warn(Code.MATERIAL_DUPLICATE, statement.start(), message);
    }
    return null;
  }

  private static Location withoutText(Location location) {
    return new Location(location.line(), location.column(), "", 0);
  }
}
