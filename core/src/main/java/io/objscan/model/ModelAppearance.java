package io.objscan.model;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules of appearance that depend on a whole model, not on one material. A mesh has them
 * applied; this is for code that draws a model's parts itself. Immutable.
 */
public final class ModelAppearance {
  private final @Nullable Material implied;
  private final boolean invisible;
  private final boolean vertexColors;
  private final List<Diagnostic> warnings;

  /** Looks at which materials the model uses. */
  public ModelAppearance(ObjModel model) {
    boolean used = false;
    boolean visible = false;
    for (Elements elements : new Elements[] {model.faces(), model.polylines(), model.points()}) {
      Parts parts = Parts.of(elements.parts());
      for (int part = 0; part < parts.size() && !visible; part++) {
        int number = parts.materialNumber(part);
        if (number != Parts.NO_MATERIAL) {
          used = true;
          visible = isVisible(parts.materials().get(number));
        }
      }
    }
    List<Material> unused = used ? List.of() : model.materials();
    implied = unused.size() == 1 ? unused.get(0) : null;
    invisible = implied == null ? used && !visible : !isVisible(implied);
    vertexColors = model.colors().length > 0;
    if (invisible) {
      String message = "every material has opacity 0, so all are drawn opaque";
      warnings = warning(model, Code.INVISIBLE_MATERIALS, message);
    } else if (unused.size() > 1 && model.faces().count() > 0) {
      String message = "there is no usemtl to choose among " + unused.size() + " materials";
      warnings = warning(model, Code.MATERIAL_UNASSIGNED, message);
    } else {
      warnings = List.of();
    }
  }

  /** Returns the material to draw a part with: its own, or the only one if no part has any. */
  public @Nullable Material material(@Nullable Material ofPart) {
    return ofPart == null ? implied : ofPart;
  }

  /**
   * Returns whether a part with this material needs blending, as far as is known without pixels.
   */
  public boolean isTransparent(@Nullable Material ofPart) {
    Material material = material(ofPart);
    return material != null && !invisible && material.isTransparent();
  }

  /** Returns how to draw a part with this material, whose faces may lack texture coordinates. */
  public Appearance appearance(@Nullable Material ofPart, boolean hasTexCoords) {
    Material material = material(ofPart);
    Appearance look = material == null ? Appearance.DEFAULT : material.appearance();
    look = invisible ? look.opaque() : look;
    look = vertexColors ? look.withVertexColors() : look;
    return hasTexCoords ? look : look.withoutMaps();
  }

  /** Returns what was guessed, or could not be. */
  public List<Diagnostic> warnings() {
    return warnings;
  }

  private static boolean isVisible(Material material) {
    return !(material.opacity() <= 0);
  }

  private static List<Diagnostic> warning(ObjModel model, Code code, String message) {
    return List.of(new Diagnostic(model.source(), Location.NONE, code, message, 1));
  }
}
