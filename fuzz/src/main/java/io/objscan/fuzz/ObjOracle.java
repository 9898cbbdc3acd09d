package io.objscan.fuzz;

import io.objscan.corpus.reference.ReferenceModel;
import io.objscan.corpus.reference.ReferenceModel.Corner;
import io.objscan.corpus.reference.ReferenceModel.Element;
import io.objscan.corpus.reference.ReferenceModel.FreeFormStatement;
import io.objscan.corpus.reference.ReferenceModel.State;
import io.objscan.corpus.reference.ReferenceParser;
import io.objscan.corpus.reference.Refusal;
import io.objscan.diagnostic.ObjException;
import io.objscan.model.Elements;
import io.objscan.model.Faces;
import io.objscan.model.FreeForm;
import io.objscan.model.Material;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Requires that the library does with an OBJ input what the reference does. */
final class ObjOracle {
  private final byte[] input;
  private final boolean doublePrecision;
  private @Nullable ReferenceModel expected;
  private @Nullable Refusal refusal;

  private ObjOracle(byte[] input, boolean doublePrecision) throws IOException {
    this.input = input;
    this.doublePrecision = doublePrecision;
    try {
      expected = ReferenceParser.parse(input, doublePrecision);
    } catch (Refusal e) {
      refusal = e;
    }
  }

  /** Throws an {@link AssertionError} that names the setup, at the first disagreement. */
  static void check(byte[] input, List<Setup> setups) throws IOException {
    ObjOracle oracle = null;
    for (Setup setup : setups) {
      if (oracle == null || oracle.doublePrecision != setup.doublePrecision()) {
        oracle = new ObjOracle(input, setup.doublePrecision());
      }
      try {
        oracle.check(setup);
      } catch (AssertionError e) {
        throw new AssertionError(e.getMessage() + " with " + setup, e);
      }
    }
  }

  private void check(Setup setup) throws IOException {
    try {
      if (setup.source() == Setup.Source.VISITOR) {
        VisitorOracle visitor = new VisitorOracle();
        var warnings = setup.reader().visit(Setup.shortReads(input), visitor);
        FaultOracle.warnings(accepted(setup).warnings, warnings);
        visitor.compare(accepted(setup));
      } else {
        ObjModel model = setup.read(input);
        compare(accepted(setup), model);
      }
    } catch (ObjException error) {
      checkError(setup, error);
    }
  }

  private void checkError(Setup setup, ObjException error) throws IOException {
    if (refusal == null) {
      FaultOracle.earliest(
          expected != null && setup.strict() ? expected.warnings : List.of(), error);
      return;
    }
    byte[] sound = FaultOracle.linesBeforeDamage(refusal, error);
    if (sound == null) {
      FaultOracle.refusal(refusal, setup.strict(), error);
    } else {
      new ObjOracle(sound, doublePrecision).checkError(setup, error);
    }
  }

  private ReferenceModel accepted(Setup setup) {
    if (expected == null) {
      throw new AssertionError("accepted: expected " + refusal);
    }
    Expect.that("strict mode refuses", !setup.strict() || expected.warnings.isEmpty());
    return expected;
  }

  private static void compare(ReferenceModel expected, ObjModel actual) {
    Expect.floats("positions", expected.positions, actual.positions());
    List<Double> precise = Arrays.stream(actual.positionsAsDoubles()).boxed().toList();
    Expect.list("precise positions", expected.precisePositions, precise);
    List<Double> widened = expected.positions.stream().map(Float::doubleValue).toList();
    Expect.equal("hasPrecisePositions", !widened.equals(precise), actual.hasPrecisePositions());
    Expect.floats("weights", expected.weights, actual.weights());
    Expect.floats("colors", expected.colors, actual.colors());
    Expect.floats("alphas", expected.alphas, actual.alphas());
    Expect.floats("texCoords", expected.texCoords, actual.texCoords());
    Expect.floats("texCoordDepths", expected.texCoordDepths, actual.texCoordDepths());
    Expect.floats("normals", expected.normals, actual.normals());
    compare("faces", expected.faces, actual.faces());
    compare("polylines", expected.polylines, actual.polylines());
    compare("points", expected.points, actual.points());
    compareSmoothing(expected, actual.faces());
    compare(expected.freeForm, actual.freeForm());
    Expect.equal("header", expected.header.toString(), Expect.text(actual.header()));
    Expect.list("libraries", List.copyOf(expected.libraries), Expect.texts(actual.libraries()));
    Expect.list(
        "materials",
        List.copyOf(expected.materials),
        Expect.texts(actual.materials().stream().map(Material::rawName).toList()));
    FaultOracle.warnings(expected.warnings, actual.warnings());
  }

  private static void compare(String what, List<Element> expected, Elements actual) {
    List<List<Corner>> corners = new ArrayList<>();
    for (int i = 0; i < actual.count(); i++) {
      corners.add(
          IntStream.range(actual.start(i), actual.start(i + 1))
              .mapToObj(corner -> corner(actual, corner))
              .toList());
    }
    Expect.list(what, expected.stream().map(Element::corners).toList(), corners);
    for (int[] stream : List.of(actual.texCoordIndices(), actual.normalIndices())) {
      boolean used = Arrays.stream(stream).anyMatch(index -> index != Elements.ABSENT);
      Expect.equal("a stream of " + what + " is kept", used, stream.length > 0);
    }
    compareParts(what, expected.stream().map(Element::state).toList(), actual.parts());
  }

  private static void compare(List<FreeFormStatement> expected, FreeForm actual) {
    Expect.list(
        "free-form", expected.stream().map(FreeFormStatement::text).toList(), actual.statements());
    Expect.list(
        "free-form lines", expected.stream().map(FreeFormStatement::line).toList(), actual.lines());
    compareParts(
        "free-form", expected.stream().map(FreeFormStatement::state).toList(), actual.parts());
  }

  private static void compareParts(String what, List<State> expected, List<Part> actual) {
    List<State> states = new ArrayList<>();
    for (Part part : actual) {
      Material material = part.material();
      String name = material == null ? "" : Expect.text(material.rawName());
      State state = new State(Expect.text(part.rawObject()), Expect.texts(part.rawGroups()), name);
      Expect.that("parts adjoin", part.first() == states.size() && part.count() > 0);
      Expect.that("parts differ", states.isEmpty() || !state.equals(states.get(part.first() - 1)));
      IntStream.range(0, part.count()).forEach(i -> states.add(state));
    }
    Expect.list("parts of " + what, expected, states);
  }

  private static Corner corner(Elements elements, int at) {
    int position = elements.positionIndices()[at];
    return new Corner(position, elements.texCoordIndex(at), elements.normalIndex(at));
  }

  private static void compareSmoothing(ReferenceModel expected, Faces actual) {
    boolean hasGroups = expected.hasSmoothingLine && !expected.faces.isEmpty();
    Expect.equal("hasSmoothingGroups", hasGroups, actual.hasSmoothingGroups());
    Expect.list(
        "smoothing groups",
        expected.faces.stream().map(Element::smoothingGroup).toList(),
        IntStream.range(0, actual.count()).mapToObj(actual::smoothingGroup).toList());
    int[] runs = actual.smoothingGroups();
    Expect.that(
        "runs differ", IntStream.range(1, runs.length).allMatch(i -> runs[i] != runs[i - 1]));
  }
}
