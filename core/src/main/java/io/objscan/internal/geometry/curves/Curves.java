package io.objscan.internal.geometry.curves;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.internal.freeform.FreeFormStatement;
import io.objscan.internal.geometry.compact.PositionTable;
import io.objscan.internal.geometry.compact.Rows;
import io.objscan.internal.parallel.Workers;
import io.objscan.internal.text.Limits;
import io.objscan.model.Elements;
import io.objscan.model.FreeForm;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import io.objscan.model.Parts;
import java.util.ArrayList;
import java.util.Arrays;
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

  /** A point takes some 64 bytes until it is in a mesh, where 16 a byte of text are allowed. */
  private static final int BYTES_A_POINT = 5;

  private static final int FREE_POINTS = 300_000;
  private static final int WORK_A_BYTE = 40;
  private static final int FREE_WORK = 16_000_000;
  private static final int SHORTEST_POSITION = "v 0 0 0\n".length();
  private static final int SHOWN_CHARS = 200;
  private static final int NONE = -1;

  private final ObjModel model;
  private final FreeForm freeForm;
  private final Flattener lines;
  private final Basis basis = new Basis();
  private final List<Part> parts = new ArrayList<>();

  /** For each point of a model with colours, the position whose colour it takes. */
  private int[] colorSources = {};

  private int firstUnaffordable = NONE;
  private @Nullable Diagnostic firstFault;
  private long faults;

  private Curves(ObjModel model, long textBytes, double percent) {
    this.model = model;
    freeForm = model.freeForm();
    long room = Limits.MAX_ARRAY_LENGTH / 3 - model.positionCount();
    lines =
        new Flattener(
            USED_SHARE * percent / 100,
            Math.min(room, FREE_POINTS + textBytes / BYTES_A_POINT),
            FREE_WORK + WORK_A_BYTE * textBytes);
  }

  /**
   * Returns the model with its curves as further polylines over further positions, with no
   * free-form statements, and with a warning added if some curves are bad. If no element is left,
   * neither is a position: control points are not a point cloud.
   */
  public static ObjModel draw(ObjModel model) {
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
      int count = lines.lineCount() - firstLine;
      if (count > 0) {
        Part part = runs.get(run);
        parts.add(new Part(part.rawObject(), part.rawGroups(), part.material(), firstLine, count));
      }
    }
  }

  private void add(int at, FreeFormStatement statement) {
    Workers.checkInterrupt();
    try {
      Curve curve = new Curve(model, basis, statement.numbers(1), parametersAfter(at));
      int firstPoint = lines.pointCount();
      lines.add(curve);
      if (model.colors().length > 0) {
        if (colorSources.length < lines.pointCount()) {
          colorSources = Arrays.copyOf(colorSources, 2 * lines.pointCount());
        }
        Arrays.fill(colorSources, firstPoint, lines.pointCount(), curve.position(0));
      }
    } catch (BadCurveException e) {
      if (lines.isExhausted() && firstUnaffordable == NONE) {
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
    ObjModel.Builder result = model.toBuilder().freeForm(FreeForm.NONE).warnings(warnings);
    boolean alone = model.faces().count() + model.polylines().count() + model.points().count() == 0;
    if (!alone && lines.lineCount() == 0) {
      return result.buildUnchecked();
    }
    ObjModel drawn = alone ? linesAlone() : ObjModel.merge(List.of(ownLines(), linesAlone()));
    return result
        .positions(drawn.positions(), preciseOf(drawn))
        .weights(new float[0])
        .colors(drawn.colors())
        .alphas(drawn.alphas())
        .polylines(drawn.polylines())
        .buildUnchecked();
  }

  /** Returns as little of the model as the curves' lines must be appended to. */
  private ObjModel ownLines() {
    return ObjModel.builder()
        .positions(model.positions(), preciseOf(model))
        .colors(model.colors())
        .alphas(model.alphas())
        .polylines(model.polylines())
        .buildUnchecked();
  }

  private static double[] preciseOf(ObjModel model) {
    return model.hasPrecisePositions() ? model.positionsAsDoubles() : new double[0];
  }

  private ObjModel linesAlone() {
    int[] indices = new int[lines.pointCount()];
    Arrays.setAll(indices, point -> point);
    PositionTable points = PositionTable.of(lines.points());
    ObjModel.Builder builder =
        ObjModel.builder()
            .positions(points.rounded(), lines.needsDoubles() ? points.precise() : new double[0]);
    if (model.colors().length > 0) {
      int[] sources = Arrays.copyOf(colorSources, indices.length);
      builder
          .colors(Rows.gather(model.colors(), 3, sources))
          .alphas(Rows.gather(model.alphas(), 1, sources));
    }
    return builder
        .polylines(
            Elements.builder().starts(lines.starts()).positionIndices(indices).parts(parts).build())
        .buildUnchecked();
  }
}
