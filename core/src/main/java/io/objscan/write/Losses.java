package io.objscan.write;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.model.ObjModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Which of a reader's warnings stand for text that the model does not hold. */
final class Losses {
  private static final Set<Code> LEFT_OUT =
      Set.of(
          Code.UNKNOWN_STATEMENT,
          Code.IGNORED_STATEMENT,
          Code.COMMAND_IGNORED,
          Code.SURPLUS_VALUES,
          Code.AMBIGUOUS_COMMA,
          Code.TEXCOORD_OUT_OF_RANGE,
          Code.NORMAL_OUT_OF_RANGE,
          Code.SHORT_FACE,
          Code.SHORT_POLYLINE,
          Code.BAD_SMOOTHING_GROUP,
          Code.BAD_COLOR_BLOCK,
          Code.BAD_MTL_LINE,
          Code.MATERIAL_DUPLICATE);

  /** At an {@code mtllib} line, these say that the library was not read. */
  private static final Set<Code> NOT_READ =
      Set.of(Code.LIBRARY_MISSING, Code.PATH_OUTSIDE_ROOT, Code.NOT_A_FILE, Code.FILE_AMBIGUOUS);

  private Losses() {}

  /** Returns a model's losses. Those of its libraries count only if a new one takes their place. */
  static List<Diagnostic> of(ObjModel model, boolean newLibrary) {
    List<Diagnostic> losses = new ArrayList<>();
    for (Diagnostic warning : model.warnings()) {
      boolean inModel = warning.source().equals(model.source());
      boolean notRead =
          warning.code() == Code.NOT_MTL || (inModel && NOT_READ.contains(warning.code()));
      if (notRead ? newLibrary : isLeftOut(warning) && (inModel || newLibrary)) {
        losses.add(warning);
      }
    }
    return List.copyOf(losses);
  }

  static boolean isLeftOut(Diagnostic warning) {
    return LEFT_OUT.contains(warning.code());
  }
}
