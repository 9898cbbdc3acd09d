package io.objscan.write;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Which of a reader's warnings stand for text that the model does not hold. */
final class Losses {
  private static final Set<Code> CODES =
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

  private Losses() {}

  static List<Diagnostic> among(List<Diagnostic> warnings) {
    List<Diagnostic> losses = new ArrayList<>(warnings);
    losses.removeIf(warning -> !CODES.contains(warning.code()));
    return List.copyOf(losses);
  }
}
