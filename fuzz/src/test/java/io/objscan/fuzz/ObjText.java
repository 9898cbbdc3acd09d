package io.objscan.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Generates OBJ files: runs of plain lines, which take the fast paths, between statements that use
 * every rule of the format. A quarter of the files may have errors.
 */
final class ObjText {
  private static final String[] KEYWORDS = {"v", "vt", "vn"};
  private static final String FORMS = "v v/t v//n v/t/n";

  /** What all positions of a file have in common. */
  private enum Positions {
    ANY,
    FLAT,
    THREE_DIGITS_AFTER_COMMAS,
    CLOSE_TOGETHER
  }

  private final Dice dice;
  private final Layout out;
  private final boolean withErrors;
  private final boolean withWarnings;
  private final boolean byteColors;
  private final Positions positions;

  /** The positions, texture coordinates and normals so far, and how many the end must have. */
  private final int[] counts = new int[3];

  private final int[] promised = new int[3];

  private ObjText(Random random) {
    dice = new Dice(random);
    out = new Layout(dice);
    withErrors = dice.oneIn(4);
    withWarnings = !dice.oneIn(3);
    byteColors = dice.oneIn(3);
    positions = dice.oneIn(3) ? Setup.pick(random, Positions.values()) : Positions.ANY;
  }

  static byte[] generate(Random random) {
    return new ObjText(random).file();
  }

  private byte[] file() {
    for (int comments = dice.oneIn(2) ? 0 : dice.between(1, 5); comments > 0; comments--) {
      out.plain(dice.pick("# units: mm", " #\tcaf\351  \0", "", "#", "#MRGB ff010203", "# a \\"));
    }
    int longestRun = dice.oneIn(10) ? 400 : 12;
    for (int pieces = dice.between(0, dice.oneIn(5) ? 4 : 40); pieces > 0; pieces--) {
      switch (dice.between(0, 13)) {
        case 0, 1, 2 -> vertexRun(dice.between(0, 2), dice.between(1, longestRun));
        case 3, 4 -> faceRun(dice.between(1, longestRun));
        case 5, 6 -> vertex(dice.between(0, 2));
        case 7, 8 -> element();
        case 9, 10 -> state();
        case 11 -> freeForm();
        case 12 -> inlineMaterials();
        default -> other();
      }
      if (withErrors && dice.oneIn(15)) {
        error();
      }
    }
    for (int kind = 0; kind < 3; kind++) {
      vertexRun(kind, promised[kind] - counts[kind]);
    }
    return out.bytes();
  }

  private void vertexRun(int firstKind, int lines) {
    int decimals = dice.oneIn(2) ? dice.between(0, 20) : 2 * dice.between(0, 3);
    int wholeDigits = dice.oneIn(3) ? dice.between(1, 10) : dice.between(1, 2);
    boolean varies = dice.oneIn(3);
    boolean exponents = dice.oneIn(6);
    boolean colored = dice.oneIn(6);
    boolean alternates = dice.oneIn(6);
    int texCoordValues = dice.between(2, 3);
    String gap = dice.pick("", "", "", " ");
    String tail = dice.pick("", "", "", " ");
    for (int i = 0; i < lines; i++) {
      for (int kind :
          alternates ? new int[] {firstKind, (firstKind + 2) % 3} : new int[] {firstKind}) {
        if (kind == 0 && positions != Positions.ANY) {
          vertex(kind);
          continue;
        }
        StringBuilder line = new StringBuilder(KEYWORDS[kind]).append(gap);
        for (int value = 0; value < (kind == 1 ? texCoordValues : 3); value++) {
          int width = varies ? dice.between(0, decimals) : decimals;
          line.append(' ').append(dice.fixed(dice.between(1, wholeDigits), width));
          line.append(exponents && dice.oneIn(3) ? dice.exponent() : "");
        }
        for (int value = 0; kind == 0 && colored && value < 3; value++) {
          line.append(' ').append(channel());
        }
        out.plain(line + tail);
        counts[kind]++;
      }
    }
  }

  private String channel() {
    return byteColors ? Integer.toString(dice.between(0, 255)) : "0." + dice.digits(6);
  }

  private void faceRun(int lines) {
    String form = dice.word(FORMS);
    int size = dice.between(2, 5);
    boolean relative = dice.oneIn(4);
    int width = dice.oneIn(3) ? dice.between(1, 12) : 0;
    boolean varies = dice.oneIn(2);
    String tail = dice.pick("", "", " ");
    for (int i = 0; i < lines; i++) {
      StringBuilder line = new StringBuilder("f");
      for (int left = size == 2 ? dice.between(3, 4) : size; left > 0; left--) {
        line.append(' ').append(corner(form, relative, varies ? dice.between(0, width) : width));
      }
      out.plain(line + tail);
    }
  }

  private String corner(String form, boolean relative, int width) {
    StringBuilder corner = new StringBuilder();
    for (int i = 0; i < form.length(); i++) {
      int kind = "vtn".indexOf(form.charAt(i));
      corner.append(kind < 0 ? "/" : index(kind, relative, width));
    }
    return corner.toString();
  }

  private String index(int kind, boolean relative, int width) {
    if ((kind == 0 ? withErrors : withWarnings) && dice.oneIn(kind == 0 ? 300 : 100)) {
      return dice.oneIn(2)
          ? dice.fixed(dice.between(4, 21), 0)
          : dice.pick("0", "-0", "4294967297", "2147483648", "" + (-1 - counts[kind]));
    }
    boolean back = relative && counts[kind] > 0;
    int index = dice.between(1, counts[kind] + (back ? 0 : 2));
    promised[kind] = Math.max(promised[kind], index);
    String digits = Integer.toString(index);
    return (back ? "-" : "") + "0".repeat(Math.max(0, width - digits.length())) + digits;
  }

  private void vertex(int kind) {
    List<String> words = new ArrayList<>(List.of(dice.anyCase(KEYWORDS[kind])));
    int values = kind == 1 ? dice.between(withWarnings ? 0 : 1, 3) : 3;
    if (kind == 0 && dice.oneIn(2)) {
      values = Integer.parseInt(dice.word("4 6 7"));
    }
    if (withWarnings && dice.oneIn(8)) {
      values = dice.between(4, 9);
    }
    if (kind == 0 && positions == Positions.FLAT && !(withErrors && dice.oneIn(30))) {
      values = 2;
    }
    for (int i = 0; i < values; i++) {
      if (i >= 3 && !dice.oneIn(10)) {
        words.add(channel());
      } else {
        words.add(kind == 0 && i < 3 ? coordinate(i) : dice.number());
      }
    }
    if (dice.oneIn(10)) {
      words.set(values, words.get(values) + dice.pick("#", "#note", "# 1 2"));
    }
    out.statement(withCommas(words));
    counts[kind]++;
  }

  private String coordinate(int axis) {
    if (positions == Positions.ANY || positions == Positions.FLAT || dice.oneIn(200)) {
      return dice.number();
    }
    if (positions == Positions.THREE_DIGITS_AFTER_COMMAS) {
      return dice.fixed(dice.between(1, 3), 0) + dice.pick("", ".5", ",125", ",000", ",250e1");
    }
    // The sizes lie on both sides of a 64th of the distance from zero.
    return List.of("8.5", "-47." + dice.digits(axis), "0.00").get(axis) + dice.digits(9);
  }

  private List<String> withCommas(List<String> words) {
    if (dice.oneIn(8)) {
      for (int i = words.size() - 1; i > 0; i--) {
        words.set(i, words.get(i) + dice.pick(",", ",", " ,", ", ,", ""));
      }
    }
    return words;
  }

  private void element() {
    List<String> words = new ArrayList<>(List.of(dice.anyCase(dice.word("f f f fo l p"))));
    for (int left = dice.between(withWarnings ? 0 : 3, dice.oneIn(20) ? 300 : 6);
        left > 0;
        left--) {
      String form = dice.word(FORMS + " v/ v// v/t/ v/t/n/ v///");
      String corner = corner(form, dice.oneIn(3), 0);
      if (dice.oneIn(10)) {
        corner = corner.replaceAll("\\d+", "$0" + dice.word(".0 . ,0 .000000e+00 0e-1 E0 .0000"));
      }
      if (withWarnings && form.equals("v/t/n/")) {
        corner += dice.word("1 -7 0 2.0 99999999999");
      }
      words.add(dice.oneIn(20) && !corner.startsWith("-") ? "+" + corner : corner);
    }
    out.statement(withCommas(words));
  }

  private void freeForm() {
    String keywords =
        "vp cstype deg bmat step curv curv curv2 parm trim hole scrv sp end con ctech stech mg";
    String keyword = dice.word(withWarnings ? keywords + " surf surf" : keywords);
    List<String> words = new ArrayList<>(List.of(dice.anyCase(keyword)));
    for (int left = dice.between(0, 9); left > 0; left--) {
      words.add(
          dice.word(
              "0 1 2 -1 -2 -03 -0 -1.0 -1, 0.5 u bezier \351 -1/-1/-1 -2//-1 1/-2 -1/-1/-1/-1"
                  + " -99999999999 "
                  + -counts[0]
                  + " "
                  + (-1 - counts[0])));
    }
    out.statement(words);
  }

  private void inlineMaterials() {
    int lines = withWarnings ? dice.between(0, 6) : 0;
    for (int line = 0; line < lines; line++) {
      out.statement(MtlText.statement(dice, line == 0 && !dice.oneIn(8), false));
    }
    if (lines > 0 && !dice.oneIn(4)) {
      out.statement(List.of(dice.anyCase("endmtl")));
    }
  }

  private void state() {
    String keyword = dice.word("o g g usemtl usemtl mtllib s");
    List<String> words = new ArrayList<>(List.of(dice.anyCase(keyword)));
    for (int left = dice.oneIn(4) ? dice.between(0, 3) : 1; left > 0; left--) {
      if (!keyword.equals("s")) {
        words.add(withWarnings ? dice.name() : dice.word("a b c"));
      } else if (withWarnings && dice.oneIn(6)) {
        words.add(dice.word("-1 +1 1.0 4294967296 smooth 99999999999999999999"));
      } else {
        words.add(dice.anyCase(dice.word("on off 0 1 2 007 4294967295")));
      }
    }
    out.statement(words);
  }

  private void other() {
    if (dice.oneIn(3)) {
      StringBuilder hex = new StringBuilder();
      for (int left = dice.between(0, 3); left > 0; left--) {
        hex.append(dice.word("ff FF 00 7a")).append(dice.digits(4)).append(dice.word("aB c0 Ef"));
      }
      String fault = withWarnings && dice.oneIn(4) ? dice.pick("f", "zz001122", "ff00ff0g") : "";
      out.plain(dice.pick("#MRGB ", "#MRGB ", " #MRGB\t", "#mrgb ", "#MRGB") + hex + fault);
    } else if (withWarnings) {
      String keyword =
          dice.word(
              "bevel c_interp d_interp maplib trace_obj call csh lod vx vtx foo fo1 usemap g1 endmtl"
                  + " usemtlx o\351 vv shadow_obj 1 <html> \033[0m \303\251x");
      out.statement(
          List.of(dice.anyCase(keyword.substring(0, 1)) + keyword.substring(1), "1", "2"));
    } else {
      out.plain(dice.pick("", "# a comment", "#"));
    }
  }

  private void error() {
    String keyword = dice.pick(KEYWORDS);
    String badCorner =
        dice.word(
            "1/2/3/4/5 1//// 1/2/3/a / /1 //1 1.5 a 1/a 1-2 - 1/- 1//+ 1e-1 1: \2611 1,000 1.000"
                + " 1/-12,345.678 1,, nan inf 1.0000000000000000000001 1e-99999999999");
    out.statement(
        switch (dice.between(0, 5)) {
          case 0 -> List.of(keyword, dice.number(), dice.notNumber(), dice.number());
          case 1 -> List.of(keyword, "1.000000", "2.000000", "3.000000", dice.notNumber());
          case 2 -> dice.oneIn(2) ? List.of(keyword) : List.of(dice.word("v vn"), "1", "2");
          case 3 -> List.of(dice.word("f l p"), "1", badCorner, "1");
          case 4 ->
              List.of(dice.word("V-21.0 v1 vt.5 vn+1 f1 v\302\2401 \302\240v \377vn"), "2", "3");
          default -> List.of("vt", "0." + dice.digits(dice.between(997, 1000)));
        });
  }
}
