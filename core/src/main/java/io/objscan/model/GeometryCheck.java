package io.objscan.model;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.internal.geometry.topology.EdgeCensus;
import io.objscan.internal.geometry.topology.FaceMeasures;
import io.objscan.internal.geometry.topology.RepeatedFaces;
import io.objscan.internal.geometry.topology.Tally;
import io.objscan.internal.parallel.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.LongFunction;

/**
 * The faults in a model's geometry, and whether it is closed. Immutable.
 *
 * <p>Faces meet where they name the same positions. To judge them by value instead, check the model
 * that {@link ObjModel#weld} returns.
 */
public final class GeometryCheck {
  private static final int NANOS_A_CORNER = 15;

  private final List<Diagnostic> warnings = new ArrayList<>();
  private final String source;
  private final boolean hasFaces;
  private final double volume;

  private GeometryCheck(ObjModel model, Workers workers) {
    source = model.source();
    Faces faces = model.faces();
    hasFaces = faces.count() > 0;
    int[] corners = faces.positionIndices();
    ModelContent content = model.content();
    EdgeCensus edges = new EdgeCensus(corners, faces.count(), faces::start, model.positionCount());
    FaceMeasures measures =
        new FaceMeasures(content.tables().positions(), corners, faces.count(), faces::start);
    Tally repeated = new Tally();
    Tally unused = new Tally();
    List<Runnable> jobs =
        List.of(
            edges::fileSides,
            () -> RepeatedFaces.count(corners, faces.count(), faces::start, repeated),
            () -> countUnused(content, unused));
    workers.forEach(
        jobs.size() + measures.blockCount(),
        (worker, job) -> {
          if (job < jobs.size()) {
            jobs.get(job).run();
          } else {
            measures.measure(job - jobs.size());
          }
        });
    edges.count(workers);
    volume = measures.volume();

    warn(Code.OPEN_EDGE, edges.open, at -> edge(at) + " belongs to only one face");
    warn(Code.NON_MANIFOLD_EDGE, edges.nonManifold, at -> edge(at) + " has more than two faces");
    warn(
        Code.INCONSISTENT_WINDING,
        edges.inconsistent,
        at -> "the two faces at " + edge(at) + " are wound against each other");
    warn(Code.REPEATED_FACE, repeated, at -> face(faces, at) + " repeats an earlier face");
    warn(Code.DEGENERATE_FACE, measures.degenerate, at -> face(faces, at) + " has no area");
    warn(Code.UNUSED_POSITION, unused, at -> "position " + (at + 1) + " is not used");
  }

  /** Checks a model on all processors. */
  public static GeometryCheck of(ObjModel model) {
    return of(model, Runtime.getRuntime().availableProcessors());
  }

  /**
   * Checks a model on at most so many threads, whose number does not change the result.
   *
   * @throws IllegalArgumentException if {@code threads} is below 1
   */
  public static GeometryCheck of(ObjModel model, int threads) {
    Checks.require(threads >= 1, "threads must be at least 1: " + threads);
    long nanos = (long) NANOS_A_CORNER * model.faces().cornerCount();
    return new GeometryCheck(model, new Workers(threads, null).forNanos(nanos));
  }

  /**
   * Returns a warning for each kind of fault that occurs, with its count and its first example.
   * Messages count faces and positions from 1, as a file does.
   */
  public List<Diagnostic> warnings() {
    return Collections.unmodifiableList(warnings);
  }

  /** Returns the number of edges that belong to only one face. */
  public int openEdges() {
    return count(Code.OPEN_EDGE);
  }

  /** Returns the number of edges that have more than two faces. */
  public int nonManifoldEdges() {
    return count(Code.NON_MANIFOLD_EDGE);
  }

  /** Returns the number of edges whose two faces are wound against each other. */
  public int inconsistentEdges() {
    return count(Code.INCONSISTENT_WINDING);
  }

  /** Returns the number of faces that have the positions of an earlier one, in any order. */
  public int repeatedFaces() {
    return count(Code.REPEATED_FACE);
  }

  /** Returns the number of faces whose corners lie on one line, to within rounding. */
  public int degenerateFaces() {
    return count(Code.DEGENERATE_FACE);
  }

  /** Returns the number of positions that nothing uses. A point cloud has none. */
  public int unusedPositions() {
    return count(Code.UNUSED_POSITION);
  }

  /** Returns whether there are faces, and every edge has exactly two. */
  public boolean isClosed() {
    return hasFaces && openEdges() == 0 && nonManifoldEdges() == 0;
  }

  /**
   * Returns the volume inside the faces, which is negative if they face inwards. It is empty unless
   * the model is closed, wound one way and finite.
   */
  public OptionalDouble volume() {
    return isClosed() && inconsistentEdges() == 0 && Double.isFinite(volume)
        ? OptionalDouble.of(volume)
        : OptionalDouble.empty();
  }

  private int count(Code code) {
    for (Diagnostic warning : warnings) {
      if (warning.code() == code) {
        return (int) warning.count();
      }
    }
    return 0;
  }

  private void warn(Code code, Tally faults, LongFunction<String> wording) {
    if (faults.count() > 0) {
      String message = wording.apply(faults.first());
      warnings.add(new Diagnostic(source, Location.NONE, code, message, faults.count()));
    }
  }

  private static void countUnused(ModelContent content, Tally unused) {
    int[] used = content.usedPositions();
    for (int position = 0, at = 0; position < content.tables().positions().count(); position++) {
      if (at < used.length && used[at] == position) {
        at++;
      } else {
        unused.add(position);
      }
    }
  }

  private static String edge(long edge) {
    return "the edge from position "
        + (EdgeCensus.lowEnd(edge) + 1)
        + " to "
        + (EdgeCensus.highEnd(edge) + 1);
  }

  /** Names a face by its number and the start of its statement. */
  private static String face(Faces faces, long number) {
    int face = (int) number;
    int shown = Math.min(faces.size(face), 4);
    StringBuilder text = new StringBuilder("face ").append(number + 1).append(" (f");
    for (int corner = 0; corner < shown; corner++) {
      text.append(' ').append(faces.positionIndices()[faces.start(face) + corner] + 1);
    }
    return text.append(shown < faces.size(face) ? " ...)" : ")").toString();
  }
}
