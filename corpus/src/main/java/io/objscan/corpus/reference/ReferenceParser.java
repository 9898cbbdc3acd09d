package io.objscan.corpus.reference;

import io.objscan.corpus.reference.ReferenceModel.Corner;
import io.objscan.corpus.reference.ReferenceModel.Element;
import io.objscan.corpus.reference.ReferenceModel.FreeFormStatement;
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
  private static final Set<String> IGNORED =
      Set.of("bevel", "c_interp", "d_interp", "lod", "maplib", "usemap", "shadow_obj", "trace_obj");
  private static final int MAX_HEADER_BYTES = 64 * 1024;
  private static final Pattern RUN_TOGETHER =
      Pattern.compile("(?is)(v|vt|vn|f)[0-9+.\\x80-\\xFF-].*|[\\x80-\\xFF]+(v|vt|vn|f)");

  private final ReferenceModel model = new ReferenceModel();
  private final Findings findings = new Findings();
  private final ElementLines elements = new ElementLines(model, findings);
  private final VertexLines vertices;
  private State state = new State("", List.of(), "");
  private int smoothingGroup;
  private boolean showsObj;
  private boolean inHeader = true;
  private boolean inMaterials;

  /** The line of the first statement that is unknown or MTL's. */
  private long firstForeignLine;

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
    StatementReader reader = new StatementReader(input, ReferenceParser::holdsNames);
    for (Statement next = reader.next(); next != null; next = reader.next()) {
      parser.read(next);
    }
    return parser.finish();
  }

  private static boolean holdsNames(String keyword) {
    return NAMING.contains(keyword)
        || (ReferenceMtlParser.isKeyword(keyword) && ReferenceMtlParser.holdsNames(keyword));
  }

  private void read(Statement statement) throws Refusal {
    String keyword = statement.keyword();
    if (keyword.startsWith("#")) {
      comment(statement);
      return;
    }
    inHeader = false;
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
    showsObj |= !arguments.isEmpty();
    switch (statement.keyword()) {
      case "s" -> {
        model.hasSmoothingLine = true;
        smoothingGroup = arguments.isEmpty() ? 0 : smoothingGroup(arguments.get(0));
      }
      case "g" -> {
        findings.checkNameLength(statement.join(arguments).text(), statement.line());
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

  private void comment(Statement comment) {
    if (comment.words().get(0).text().equals("#MRGB") && !comment.arguments().isEmpty()) {
      vertices.colorBlock(comment);
      return;
    }
    String line = comment.join(comment.words()).text() + "\n";
    inHeader &= model.header.length() + line.length() <= MAX_HEADER_BYTES;
    if (inHeader) {
      model.header.append(line);
    }
  }

  private void other(Statement statement) throws Refusal {
    String keyword = statement.keyword();
    if (FreeFormLines.KEYWORDS.contains(keyword)) {
      freeForm(statement);
    } else if (IGNORED.contains(keyword)) {
      findings.warn("ignored-statement", statement.line());
    } else if (RUN_TOGETHER.matcher(keyword).matches()) {
      Refusal refusal = findings.refusal("missing-blank", statement.line());
      throw sawValidStatement() ? refusal : refusal.naming("may not be");
    } else {
      foreign(statement);
    }
  }

  private void freeForm(Statement statement) {
    String keyword = statement.keyword();
    String text = FreeFormLines.text(statement, model);
    model.freeForm.add(new FreeFormStatement(text, statement.line(), state));
    showsObj |= keyword.equals("curv") || keyword.equals("surf");
    if (keyword.equals("surf")) {
      findings.warn("free-form", statement.line());
    }
  }

  private void foreign(Statement statement) {
    String keyword = statement.keyword();
    firstForeignLine = firstForeignLine == 0 ? statement.line() : firstForeignLine;
    inMaterials |= keyword.equals("newmtl");
    if (inMaterials && keyword.equals("endmtl")) {
      inMaterials = false;
    } else if (inMaterials && ReferenceMtlParser.isKeyword(keyword)) {
      model.inlineStatements.add(statement);
    } else {
      findings.warn("unknown-statement", statement.line());
    }
  }

  private boolean sawValidStatement() {
    int values = model.positions.size() + model.texCoords.size() + model.normals.size();
    return showsObj || values > 0 || !model.elements().isEmpty();
  }

  private ReferenceModel finish() throws Refusal {
    if (firstForeignLine > 0 && !sawValidStatement()) {
      throw findings.refusal("not-obj", firstForeignLine);
    }
    vertices.finish();
    elements.finish();
    model.materials.remove("");
    model.libraries.remove("");
    model.warnings.addAll(findings.warnings());
    return model;
  }
}
