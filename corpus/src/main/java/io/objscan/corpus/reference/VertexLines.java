package io.objscan.corpus.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads {@code v}, {@code vt}, {@code vn} and {@code #MRGB} lines into a model. */
final class VertexLines {
  private static final double SURVEY_MAGNITUDE = 10_000;
  private static final Pattern DECIMAL_COMMA = Pattern.compile(",\\d");
  private static final Pattern MAY_GROUP = Pattern.compile(",\\d{3}(?!\\d)");

  private final ReferenceModel model;
  private final Findings findings;
  private final boolean doublePrecision;
  private final List<Double> exactPositions = new ArrayList<>();
  private final List<Word> withDecimalComma = new ArrayList<>();
  private final List<Long> flatLines = new ArrayList<>();
  private long firstBlockLine;

  VertexLines(ReferenceModel model, Findings findings, boolean doublePrecision) {
    this.model = model;
    this.findings = findings;
    this.doublePrecision = doublePrecision;
  }

  void position(Statement statement) throws Refusal {
    List<Word> words = statement.values();
    int written = words.size();
    boolean hasMeaning = written == 4 || written == 6 || written == 7;
    List<Float> values = values(statement, 2, hasMeaning ? written : 3);
    if (written == 2) {
      flatLines.add(statement.line());
    }
    if (!flatLines.isEmpty() && flatLines.size() <= model.positionCount()) {
      throw findings.refusal("missing-values", flatLines.get(0));
    }
    if (written == 2) {
      findings.warn("flat-positions", statement.line());
    }
    for (int axis = 0; axis < 3; axis++) {
      String text = axis < written ? words.get(axis).text() : "0";
      double exact = Double.parseDouble(Numbers.toJava(text));
      float rounded = axis < written ? values.get(axis) : 0;
      boolean keep = doublePrecision || Math.abs(exact) >= SURVEY_MAGNITUDE;
      model.positions.add(rounded);
      model.visitedPositions.add(keep ? exact : (double) rounded);
      exactPositions.add(exact);
      if (DECIMAL_COMMA.matcher(text).find()) {
        withDecimalComma.add(words.get(axis));
      }
    }
    model.weights.add(values.size() == 4 ? values.get(3) : 1);
    model.writtenColors.add(values.size() >= 6 ? values.subList(3, values.size()) : List.of());
  }

  void texCoord(Statement statement) throws Refusal {
    List<Float> values = values(statement, 0, 3);
    if (values.isEmpty()) {
      findings.warn("empty-texcoord", statement.line());
    }
    model.texCoords.add(values.isEmpty() ? 0 : values.get(0));
    model.texCoords.add(values.size() > 1 ? values.get(1) : 0);
    model.texCoordDepths.add(values.size() > 2 && values.get(2) != 0 ? values.get(2) : 0);
  }

  void normal(Statement statement) throws Refusal {
    model.normals.addAll(values(statement, 3, 3));
  }

  private List<Float> values(Statement statement, int least, int most) throws Refusal {
    List<Word> words = statement.values();
    for (Word word : words) {
      findings.checkNumberLength(word);
      if (!Numbers.isNumber(word.text())) {
        throw findings.refusal("bad-number", word.line());
      }
    }
    if (words.size() < least) {
      throw findings.refusal("missing-values", statement.line());
    }
    if (words.size() > most) {
      findings.warn("surplus-values", words.get(most).line());
    }
    List<Float> values = new ArrayList<>();
    for (Word word : words.subList(0, Math.min(most, words.size()))) {
      values.add(findings.keep(word));
    }
    return values;
  }

  /** Reads groups of the form MMRRGGBB, of which MM is a mask. */
  void colorBlock(Statement statement) {
    if (firstBlockLine == 0) {
      firstBlockLine = statement.line();
    }
    List<String> groups = new ArrayList<>();
    for (Word word : statement.arguments()) {
      String hex = word.text();
      for (int start = 0; start < hex.length(); start += 8) {
        groups.add(hex.substring(start, Math.min(start + 8, hex.length())));
      }
    }
    for (String group : groups) {
      if (!group.matches("[0-9a-fA-F]{8}")) {
        findings.warn("bad-color-block", statement.line());
        return;
      }
      for (int at = 2; at < 8; at += 2) {
        model.blockColors.add(Integer.parseInt(group.substring(at, at + 2), 16) / 255f);
      }
    }
  }

  /** Does what depends on the whole file. */
  void finish() {
    boolean tiny = Tininess.isTiny(model.positions, exactPositions);
    model.precisePositions.addAll(tiny ? exactPositions : model.visitedPositions);
    if (!withDecimalComma.isEmpty()
        && withDecimalComma.stream().allMatch(word -> MAY_GROUP.matcher(word.text()).find())) {
      findings.warn("ambiguous-comma", withDecimalComma.get(0).line());
    }
    if (model.weights.stream().allMatch(w -> w == 1)) {
      model.weights.clear();
    }
    if (model.texCoordDepths.stream().allMatch(w -> w == 0)) {
      model.texCoordDepths.clear();
    }
    if (model.blockColors.size() > model.positions.size()) {
      findings.warn("bad-color-block", firstBlockLine);
    }
    List<Float> channels = new ArrayList<>();
    List<Float> alphas = new ArrayList<>();
    for (List<Float> written : model.writtenColors) {
      for (int i = 0; i < written.size(); i++) {
        (i < 3 ? channels : alphas).add(written.get(i));
      }
    }
    if (!channels.isEmpty() || !model.blockColors.isEmpty()) {
      fillColors(fullScale(channels));
    }
    if (!alphas.isEmpty()) {
      float scale = fullScale(alphas);
      for (List<Float> written : model.writtenColors) {
        model.alphas.add(written.size() == 4 ? written.get(3) / scale : 1);
      }
    }
  }

  private void fillColors(float scale) {
    for (int i = 0; i < model.positions.size(); i++) {
      List<Float> written = model.writtenColors.get(i / 3);
      if (!written.isEmpty()) {
        model.colors.add(written.get(i % 3) / scale);
      } else {
        model.colors.add(i < model.blockColors.size() ? model.blockColors.get(i) : 1);
      }
    }
  }

  private static float fullScale(List<Float> values) {
    List<Float> finite = values.stream().filter(Float::isFinite).toList();
    boolean whole = finite.stream().allMatch(value -> value == Math.floor(value));
    return whole && finite.stream().anyMatch(value -> value > 1) ? 255 : 1;
  }
}
