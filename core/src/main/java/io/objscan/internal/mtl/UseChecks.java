package io.objscan.internal.mtl;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Printable;
import io.objscan.internal.assemble.MaterialUses;
import io.objscan.internal.text.Warnings;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Holds the {@code usemtl} names against the materials. It keeps nothing for any name. */
final class UseChecks {
  /** How exporters say that there is no material. */
  private static final List<Name> PLACEHOLDERS =
      List.of(Name.of("(null)"), Name.of("None"), Name.of("default"));

  /** A hint is not worth decoding the names of more materials. */
  private static final int MOST_COMPARED = 10_000;

  private UseChecks() {}

  /** Returns whether any name is undefined, a placeholder too. */
  static boolean anyUndefined(MaterialUses uses, Map<Name, Material> defined) {
    for (int i = 0; i < uses.used().size(); i++) {
      if (!defined.containsKey(uses.used().get(i))) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether each name but the placeholders is in one of two sets of materials. */
  static boolean allDefined(
      MaterialUses uses, Map<Name, Material> some, Map<Name, Material> others) {
    for (Name name : uses.used()) {
      if (!some.containsKey(name) && !others.containsKey(name) && !PLACEHOLDERS.contains(name)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Warns of textures that cannot be drawn, and of undefined materials if all libraries were read.
   */
  static void report(
      MaterialUses uses, Map<Name, Material> defined, boolean allRead, Warnings warnings) {
    List<Name> used = uses.used();
    for (int i = 0; i < used.size(); i++) {
      Name name = used.get(i);
      Material material = defined.get(name);
      if (material == null) {
        if (allRead
            && !PLACEHOLDERS.contains(name)
            && !warnings.repeat(uses.source(), Code.MATERIAL_UNDEFINED)) {
          warn(uses, i, Code.MATERIAL_UNDEFINED, whyUndefined(name, defined.keySet()), warnings);
        }
      } else if (needsTexCoords(material)
          && uses.lacksTexCoords(i)
          && !warnings.repeat(uses.source(), Code.TEXTURE_UNMAPPED)) {
        String message =
            "the material "
                + Printable.quote(name.text())
                + " has a texture, but "
                + (uses.texCoordCount() == 0
                    ? "the file has no 'vt' lines to place it"
                    : "faces of it use none of the file's 'vt' lines");
        warn(uses, i, Code.TEXTURE_UNMAPPED, message, warnings);
      }
    }
  }

  private static void warn(
      MaterialUses uses, int used, Code code, String message, Warnings warnings) {
    warnings.add(new Diagnostic(uses.source(), uses.usedLocation(used), code, message, 1));
  }

  /** A reflection is placed by the normals. */
  private static boolean needsTexCoords(Material material) {
    for (TextureMap map : material.textures()) {
      if (map.key() != TextureKey.REFLECTION) {
        return true;
      }
    }
    return false;
  }

  private static String whyUndefined(Name name, Set<Name> defined) {
    String message = "no library defines the material " + Printable.quote(name.text());
    String looks = looks(name);
    Iterator<Name> others = defined.iterator();
    for (int i = 0; i < MOST_COMPARED && others.hasNext(); i++) {
      Name other = others.next();
      if (looks(other).equalsIgnoreCase(looks)) {
        return message
            + "; "
            + Printable.quote(other.text())
            + " differs from it in letter case, encoding or Unicode form";
      }
    }
    return message;
  }

  /** Returns the text in one Unicode form. ASCII, a byte a character, spares loading the tables. */
  private static String looks(Name name) {
    String text = name.text();
    boolean ascii = text.getBytes(StandardCharsets.UTF_8).length == text.length();
    return ascii ? text : Normalizer.normalize(text, Normalizer.Form.NFKC);
  }
}
