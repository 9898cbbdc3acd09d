package io.objscan.corpus.reference;

import io.objscan.corpus.reference.ReferenceModel.Corner;
import io.objscan.corpus.reference.ReferenceModel.Element;
import io.objscan.corpus.reference.ReferenceModel.State;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads OBJ text, a statement at a time. */
public final class ReferenceParser {
  private static final Set<String> NAMING = Set.of("o", "g", "usemtl", "mtllib");
  private static final Set<String> FREE_FORM =
      Set.of(
          "vp", "cstype", "deg", "bmat", "step", "curv", "curv2", "surf", "parm", "trim", "hole",
          "scrv", "sp", "end", "con", "ctech", "stech", "mg");
  private static final Pattern RUN_TOGETHER =
      Pattern.compile("(?is)(v|vt|vn|f)[0-9+.\\x80-\\xFF-].*|[\\x80-\\xFF]+(v|vt|vn|f)");

  private final ReferenceModel model = new ReferenceModel();
  private final Findings findings = new Findings();
  private final ElementLines elements = new ElementLines(model, findings);
  private final VertexLines vertices;
  private State state = new State("", List.of(), "");
  private int smoothingGroup;
  private boolean sawArgument;
  private long firstUnknownLine;

  private ReferenceParser(boolean doublePrecision) {
    vertices = new VertexLines(model, findings, doublePrecision);
  }

  /** Reads a stream to its end, in single precision; bad input gives a {@link Refusal}. */
  public static ReferenceModel parse(InputStream in) throws IOException {
    return parse(in.readAllBytes());
  }

  /** Reads a file's bytes in single precision; bad input gives a {@link Refusal}. */
  public static ReferenceModel parse(byte[] input) throws IOException {
    return parse(input, false);
  }

  /** Reads a file's bytes; bad input gives a {@link Refusal}. */
  public static ReferenceModel parse(byte[] input, boolean doublePrecision) throws IOException {
    ReferenceParser parser = new ReferenceParser(doublePrecision);
    StatementReader reader = new StatementReader(input, NAMING::contains);
    for (Statement next = reader.next(); next != null; next = reader.next()) {
      parser.read(next);
    }
    return parser.finish();
  }

  private void read(Statement statement) throws Refusal {
    String keyword = statement.keyword();
    switch (keyword) {
      case "v" -> vertices.position(statement);
      case "vt" -> vertices.texCoord(statement);
      case "vn" -> vertices.normal(statement);
      case "f", "fo" -> element(statement, 3, model.faces, "short-face");
      case "l" -> element(statement, 2, model.polylines, "short-polyline");
      case "p" -> points(statement);
      case "o", "g", "s", "usemtl", "mtllib" -> changeState(statement);
      case "call", "csh" -> findings.warn("command-ignored", statement.line());
      default -> other(statement);
    }
  }

  private void element(Statement statement, int least, List<Element> list, String warning)
      throws Refusal {
    List<Corner> corners = elements.corners(statement, least);
    if (corners.isEmpty()) {
      findings.warn(warning, statement.line());
    } else {
      list.add(new Element(corners, state, smoothingGroup));
    }
  }

  private void points(Statement statement) throws Refusal {
    List<Corner> corners = elements.corners(statement, 1);
    for (int i = 0; i < corners.size(); i++) {
      model.points.add(new Element(corners.subList(i, i + 1), state, smoothingGroup));
    }
  }

  private void changeState(Statement statement) throws Refusal {
    List<Word> arguments = statement.arguments();
    sawArgument |= !arguments.isEmpty();
    switch (statement.keyword()) {
      case "s" -> {
        model.hasSmoothingLine = true;
        smoothingGroup = arguments.isEmpty() ? 0 : smoothingGroup(arguments.get(0));
      }
      case "g" -> {
        List<String> groups = new ArrayList<>();
        for (Word group : arguments) {
          groups.add(findings.name(group.text(), statement.line()));
        }
        state = new State(state.object(), groups, state.material());
      }
      case "o" -> state = new State(name(statement), state.groups(), state.material());
      case "usemtl" -> {
        state = new State(state.object(), state.groups(), name(statement));
        model.materials.add(state.material());
      }
      default -> model.libraries.add(name(statement));
    }
  }

  private String name(Statement statement) throws Refusal {
    return findings.name(statement.join(statement.arguments()).text(), statement.line());
  }

  private int smoothingGroup(Word word) {
    String text = word.lowerCase();
    if (text.matches("\\d+") && new BigInteger(text).bitLength() <= Integer.SIZE) {
      return new BigInteger(text).intValue();
    }
    if (!text.equals("on") && !text.equals("off")) {
      findings.warn("bad-smoothing-group", word.line());
    }
    return text.equals("on") ? 1 : 0;
  }

  private void other(Statement statement) throws Refusal {
    String keyword = statement.words().get(0).text();
    if (keyword.startsWith("#")) {
      if (keyword.equals("#MRGB") && !statement.arguments().isEmpty()) {
        vertices.colorBlock(statement);
      }
    } else if (FREE_FORM.contains(statement.keyword())) {
      findings.warn("free-form", statement.line());
    } else if (RUN_TOGETHER.matcher(keyword).matches()) {
      throw findings.refusal("missing-blank", statement.line());
    } else {
      findings.warn("unknown-statement", statement.line());
      firstUnknownLine = firstUnknownLine == 0 ? statement.line() : firstUnknownLine;
    }
  }

  private ReferenceModel finish() throws Refusal {
    int values = model.positions.size() + model.texCoords.size() + model.normals.size();
    boolean sawValidStatement = sawArgument || values > 0 || !model.elements().isEmpty();
    if (firstUnknownLine > 0 && !sawValidStatement) {
      throw findings.refusal("not-obj", firstUnknownLine);
    }
    vertices.finish();
    elements.finish();
    model.materials.remove("");
    model.libraries.remove("");
    model.warnings.addAll(findings.warnings());
    return model;
  }
}
