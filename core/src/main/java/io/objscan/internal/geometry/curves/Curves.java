package io.objscan.internal.geometry.curves;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.internal.freeform.FreeFormStatement;
import io.objscan.internal.parallel.Workers;
import io.objscan.internal.text.Limits;
import io.objscan.model.FreeForm;
import io.objscan.model.ObjModel;
import io.objscan.model.Parts;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws a model's {@code curv} statements as polylines. Points and work are rationed by the length
 * of the text. Curves that need more are all drawn coarser, and only then are some left out.
 */
public final class Curves {
  /** How far a line may stray from its curve at each try, in percent of the curve's size. */
  private static final double[] PERCENTS = {0.01, 0.1, 1};

  /** The rest of the tolerance is left for rounding. */
  private static final double USED_SHARE = 0.85;

  /** The heap for points: what a load may use, less room for the model. */
  private static final int FREE_HEAP = 22_000_000;

  private static final int HEAP_A_BYTE = 12;

  /** What a point takes at most until it is in a mesh, in bytes. */
  private static final int HEAP_A_POINT = 88;

  private static final int HEAP_A_COLORED_POINT = 2 * HEAP_A_POINT;
  private static final int WORK_A_BYTE = 40;
  private static final int FREE_WORK = 16_000_000;
  private static final int SHORTEST_POSITION = "v 0 0 0\n".length();
  private static final int SHOWN_CHARS = 200;
  private static final int NONE = -1;

  private final ObjModel model;
  private final FreeForm freeForm;
  private final DrawnLines lines;
  private final Flattener flattener;
  private final Basis basis = new Basis();
  private int firstUnaffordable = NONE;
  private @Nullable Diagnostic firstFault;
  private long faults;

  private Curves(ObjModel model, long textBytes, double percent) {
    this.model = model;
    freeForm = model.freeForm();
    int room = Limits.MAX_ARRAY_LENGTH / 3 - model.positionCount();
    int heapAPoint = model.colors().length == 0 ? HEAP_A_POINT : HEAP_A_COLORED_POINT;
    long points = (FREE_HEAP + HEAP_A_BYTE * textBytes) / heapAPoint;
    lines = new DrawnLines(model, (int) Math.min(room, points));
    flattener =
        new Flattener(lines, USED_SHARE * percent / 100, FREE_WORK + WORK_A_BYTE * textBytes);
  }

  /**
   * Returns the model with its curves as further polylines over further positions, with no
   * free-form statements, and with a warning added if some curves are bad. If no element is left,
   * neither is a position: control points are not a point cloud.
   */
  public static ObjModel draw(ObjModel model) {
    if (!FreeFormStatement.haveControlPoints(model.freeForm().statements())) {
      return model.toBuilder().freeForm(FreeForm.NONE).buildUnchecked();
    }
    long textBytes = (long) SHORTEST_POSITION * model.positionCount();
    for (String statement : model.freeForm().statements()) {
      textBytes += statement.length() + 1;
    }
    int unaffordable = NONE;
    for (int attempt = 0; ; attempt++) {
      Curves curves = new Curves(model, textBytes, PERCENTS[attempt]);
      if (unaffordable != NONE) {
        curves.warn(
            unaffordable,
            "the curves need too many points for a file of this size, and are drawn only within "
                + PERCENTS[attempt]
                + "% of their size");
      }
      boolean last = attempt == PERCENTS.length - 1;
      curves.addAll(last);
      if (last || curves.firstUnaffordable == NONE) {
        return curves.toModel();
      }
      unaffordable = curves.firstUnaffordable;
    }
  }

  private void addAll(boolean toTheEnd) {
    Parts runs = Parts.of(freeForm.parts());
    for (int run = 0; run < runs.size(); run++) {
      int firstLine = lines.lineCount();
      for (int at = runs.start(run); at < runs.start(run + 1); at++) {
        if (firstUnaffordable != NONE && !toTheEnd) {
          return;
        }
        FreeFormStatement statement = statement(at);
        if (statement.keyword().equals("curv")) {
          add(at, statement);
        } else {
          basis.read(statement);
        }
      }
      if (lines.lineCount() > firstLine) {
        lines.endPart(runs.get(run));
      }
    }
  }

  private void add(int at, FreeFormStatement statement) {
    Workers.checkInterrupt();
    try {
      flattener.add(new Curve(model, basis, statement.numbers(1), parametersAfter(at)));
    } catch (BadCurveException e) {
      if (flattener.isExhausted() && firstUnaffordable == NONE) {
        firstUnaffordable = at;
        firstFault = null; // Curves that are lost matter more than curves that are coarse.
      }
      warn(at, "a curve is not drawn: " + e.getMessage());
    }
  }

  /** Returns the values of {@code parm u} in a curve's body, or none. */
  private double[] parametersAfter(int curve) {
    for (int at = curve + 1; at < freeForm.statements().size(); at++) {
      FreeFormStatement statement = statement(at);
      if (statement.keyword().equals("parm") && statement.word(1).equals("u")) {
        return statement.numbers(2);
      }
      if (List.of("end", "curv", "curv2", "surf").contains(statement.keyword())) {
        break;
      }
    }
    return new double[0];
  }

  private FreeFormStatement statement(int at) {
    return new FreeFormStatement(freeForm.statements().get(at));
  }

  private void warn(int at, String message) {
    faults++;
    if (firstFault == null) {
      String text = freeForm.statements().get(at);
      String shown = text.substring(0, Math.min(text.length(), SHOWN_CHARS));
      Location location = new Location(freeForm.lines().get(at), 1, shown, 0);
      firstFault = new Diagnostic(model.source(), location, Code.BAD_CURVE, message, 1);
    }
  }

  private ObjModel toModel() {
    List<Diagnostic> warnings = new ArrayList<>(model.warnings());
    if (firstFault != null) {
      warnings.add(
          new Diagnostic(
              model.source(), firstFault.location(), Code.BAD_CURVE, firstFault.message(), faults));
    }
    return lines.appendToModel().freeForm(FreeForm.NONE).warnings(warnings).buildUnchecked();
  }
}
