package io.objscan.corpus.reference;

import io.objscan.corpus.reference.ReferenceMaterial.Texture;
import io.objscan.corpus.reference.ReferenceMaterial.Value;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads MTL text, a statement at a time. */
public final class ReferenceMtlParser {
  /**
   * What an MTL file holds.
   *
   * @param materials its materials by name, in file order
   * @param warnings its warnings, one of each kind, earliest first, each at the line of its
   *     statement's keyword
   * @param keywordLines the lines on which statements start
   */
  public record Library(
      Map<String, ReferenceMaterial> materials,
      List<Fault> warnings,
      NavigableSet<Long> keywordLines) {}

  private static final Set<String> COLORS = Set.of("ka", "kd", "ks", "ke", "tf");
  private static final Set<String> SCALARS =
      Set.of(
          "ns",
          "ni",
          "d",
          "tr",
          "illum",
          "sharpness",
          "pr",
          "pm",
          "ps",
          "pc",
          "pcr",
          "aniso",
          "anisor");
  private static final Set<String> BARE_MAPS = Set.of("bump", "norm", "disp", "decal", "refl");
  private static final int MAX_REFLECTION_MAPS = 6;

  private final Map<String, ReferenceMaterial> materials = new LinkedHashMap<>();
  private final Findings findings = new Findings();

  private ReferenceMtlParser() {}

  /** Reads a file's bytes; damaged input, or input past a limit, gives a {@link Refusal}. */
  public static Library parse(byte[] input) throws IOException {
    StatementReader reader = new StatementReader(input, ReferenceMtlParser::holdsNames);
    List<Statement> statements = new ArrayList<>();
    for (Statement next = reader.next(); next != null; next = reader.next()) {
      if (!next.keyword().startsWith("#")) {
        statements.add(next);
      }
    }
    return parse(statements);
  }

  static Library parse(List<Statement> statements) throws Refusal {
    return new ReferenceMtlParser().read(statements.stream().map(Statement::atItsKeyword).toList());
  }

  /** Returns whether a lower-case keyword is one of MTL's own. */
  static boolean isKeyword(String keyword) {
    return keyword.equals("newmtl") || namesAMap(keyword) || !holdsNames(keyword);
  }

  private static boolean namesAMap(String keyword) {
    return keyword.startsWith("map_") || BARE_MAPS.contains(keyword);
  }

  static boolean holdsNames(String keyword) {
    return !COLORS.contains(keyword) && !SCALARS.contains(keyword);
  }

  private static boolean startsWith(List<Word> words, String first) {
    return !words.isEmpty() && words.get(0).lowerCase().equals(first);
  }

  /** A no-break space and its like look like a blank, but are part of the keyword. */
  private static boolean hasFalseBlank(Statement statement) {
    byte[] keyword = statement.words().get(0).text().getBytes(StandardCharsets.ISO_8859_1);
    return new String(keyword, StandardCharsets.UTF_8).chars().anyMatch(Character::isSpaceChar);
  }

  private static boolean isNewMaterial(Statement statement) {
    String keyword = statement.keyword();
    return hasFalseBlank(statement) ? keyword.contains("newmtl") : keyword.equals("newmtl");
  }

  private Library read(List<Statement> statements) throws Refusal {
    NavigableSet<Long> lines = new TreeSet<>(statements.stream().map(Statement::line).toList());
    boolean isMtl = statements.stream().anyMatch(ReferenceMtlParser::isNewMaterial);
    if (!isMtl && !statements.isEmpty()) {
      return new Library(materials, List.of(new Fault("not-mtl", lines.first(), 1)), lines);
    }
    boolean started = false;
    ReferenceMaterial material = null;
    for (Statement statement : statements) {
      if (isNewMaterial(statement)) {
        started = true;
        material = start(statement);
      } else if (!started || (material != null && !apply(statement, material))) {
        findings.warn("bad-mtl-line", statement.line());
      }
    }
    for (ReferenceMaterial each : materials.values()) {
      if (each.scalars.getOrDefault("tr", 0f) == 1 && !each.scalars.containsKey("d")) {
        findings.warn("tr-taken-as-opaque", each.transparencyLine);
      }
    }
    return new Library(materials, findings.warnings(), lines);
  }

  /** Returns the new material, or null if the statements under this one are to be dropped. */
  private @Nullable ReferenceMaterial start(Statement statement) throws Refusal {
    String name =
        hasFalseBlank(statement) ? "" : findings.name(statement.join(statement.arguments()));
    if (name.isEmpty() || materials.containsKey(name)) {
      findings.warn(name.isEmpty() ? "bad-mtl-line" : "material-duplicate", statement.line());
      return null;
    }
    materials.put(name, new ReferenceMaterial());
    return materials.get(name);
  }

  /** Returns false if the statement is malformed. */
  private boolean apply(Statement statement, ReferenceMaterial material) throws Refusal {
    String keyword = statement.keyword();
    if (hasFalseBlank(statement)) {
      return false;
    }
    if (COLORS.contains(keyword)) {
      return startsWith(statement.arguments(), "spectral")
          ? spectralColor(statement, material)
          : color(statement, material);
    }
    if (SCALARS.contains(keyword)) {
      return scalar(statement, material);
    }
    if (namesAMap(keyword) && !keyword.equals("map_aat")) {
      return texture(statement, material);
    }
    String key = findings.name(statement.words().get(0));
    material.unknownKeys.add(Map.entry(key, findings.name(statement.join(statement.arguments()))));
    return true;
  }

  private boolean color(Statement statement, ReferenceMaterial material) throws Refusal {
    boolean xyz = startsWith(statement.arguments(), "xyz");
    List<Word> words = statement.words().subList(xyz ? 2 : 1, statement.words().size());
    if (!allNumbers(words) || words.isEmpty() || words.size() == 2) {
      return false;
    }
    List<Float> kept = keep(words, 3);
    List<Float> three = kept.size() == 3 ? kept : List.of(kept.get(0), kept.get(0), kept.get(0));
    material.colors.put(statement.keyword(), new Value(xyz ? "xyz" : "rgb", three));
    return true;
  }

  private boolean spectralColor(Statement statement, ReferenceMaterial material) throws Refusal {
    List<Word> words = statement.words().subList(2, statement.words().size());
    int last = words.size() - 1;
    boolean hasFactor = last > 0 && Numbers.isNumber(words.get(last).text());
    Word file = TextureLines.unquote(statement.join(hasFactor ? words.subList(0, last) : words));
    if (file.text().isEmpty()) {
      return false;
    }
    float factor = hasFactor ? findings.keep(words.get(last)) : 1;
    material.colors.put(statement.keyword(), new Value(findings.name(file), List.of(factor)));
    return true;
  }

  private boolean scalar(Statement statement, ReferenceMaterial material) throws Refusal {
    String keyword = statement.keyword();
    boolean halo = keyword.equals("d") && startsWith(statement.arguments(), "-halo");
    List<Word> words = statement.words().subList(halo ? 2 : 1, statement.words().size());
    if (!allNumbers(words) || words.isEmpty()) {
      return false;
    }
    if (keyword.equals("illum") && Float.parseFloat(Numbers.toJava(words.get(0).text())) % 1 != 0) {
      return false;
    }
    material.scalars.put(keyword, keep(words, 1).get(0));
    if (keyword.equals("d")) {
      material.halo = halo;
    }
    if (keyword.equals("tr")) {
      material.transparencyLine = statement.line();
    }
    return true;
  }

  private boolean texture(Statement statement, ReferenceMaterial material) throws Refusal {
    // A map_Kn has a slot of its own: it and a norm never replace each other.
    String bare = statement.keyword().replaceFirst("^map_", "");
    if (bare.equals("refl") && material.reflectionMaps == MAX_REFLECTION_MAPS) {
      return false;
    }
    Texture texture = TextureLines.read(statement, findings);
    if (texture == null) {
      return false;
    }
    String slot = bare.equals("refl") ? "refl " + material.reflectionMaps++ : bare;
    material.textures.put(slot, texture);
    return true;
  }

  private boolean allNumbers(List<Word> words) throws Refusal {
    for (Word word : words) {
      findings.checkNumberLength(word);
      if (!Numbers.isNumber(word.text())) {
        return false;
      }
    }
    return true;
  }

  private List<Float> keep(List<Word> words, int most) {
    if (words.size() > most) {
      findings.warn("surplus-values", words.get(most).line());
    }
    return words.stream().limit(most).map(findings::keep).toList();
  }
}
