package io.objscan.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Generates MTL files that use every rule of the format, with some malformed lines. */
final class MtlText {
  private final Dice dice;
  private final List<String> words = new ArrayList<>();

  private MtlText(Dice dice) {
    this.dice = dice;
  }

  static byte[] generate(Random random) {
    Dice dice = new Dice(random);
    Layout out = new Layout(dice);
    int lines = dice.between(0, 30);
    boolean cubeMap = dice.oneIn(10);
    for (int line = 0; line < lines; line++) {
      out.statement(statement(dice, line == 0 && !dice.oneIn(8), cubeMap));
    }
    return out.bytes();
  }

  /** Returns the words of one statement: a {@code newmtl} if it is the first, or else any. */
  static List<String> statement(Dice dice, boolean first, boolean cubeMap) {
    MtlText text = new MtlText(dice);
    switch (first ? 0 : dice.between(0, 9)) {
      case 0 -> text.named("newmtl");
      case 1, 2 -> text.color();
      case 3, 4, 5 -> text.scalar();
      case 6, 7, 8 -> text.texture(cubeMap);
      default ->
          text.named(
              dice.word(
                  "Km vendor_key mapKd newmtlx Kdd o Kd\302\2401 newmtl\302\240a map_d\302\240a"));
    }
    return text.words;
  }

  private void named(String keyword) {
    words.add(dice.anyCase(keyword));
    if (!dice.oneIn(12)) {
      words.add(dice.name());
    }
  }

  private void color() {
    words.add(dice.anyCase(dice.word("Ka Kd Ks Ke Tf")));
    if (dice.oneIn(6)) {
      words.add(dice.anyCase("spectral"));
      words.add(dice.pick("sun.rfl", "\"a b.rfl\"", "a #1.rfl", "5", "", "\"\""));
      numbers(dice.between(0, 1));
      return;
    }
    if (dice.oneIn(6)) {
      words.add(dice.anyCase("xyz"));
    }
    numbers(dice.oneIn(2) ? 3 : dice.between(0, 5));
  }

  private void scalar() {
    String keyword = dice.word("Ns Ni d d Tr Tr illum sharpness Pr Pm Ps Pc Pcr aniso anisor");
    words.add(dice.anyCase(keyword));
    if (dice.oneIn(keyword.equals("d") ? 3 : 30)) {
      words.add(dice.anyCase("-halo"));
    }
    if (dice.oneIn(3)) {
      words.add(dice.word("1 1.0 2 0"));
    } else {
      numbers(dice.oneIn(5) ? dice.between(0, 3) : 1);
    }
  }

  private void texture(boolean cubeMap) {
    String keywords =
        "map_Ka map_Kd map_Ks map_Ke map_Ns map_d map_Pr map_Pm map_Ps bump map_bump norm disp"
            + " decal refl map_refl map_norm map_disp map_decal map_ao map_ map_Kn map_aat";
    words.add(dice.anyCase(cubeMap ? "refl" : dice.word(keywords)));
    options(dice.between(0, 3));
    words.add(
        dice.oneIn(4)
            ? dice.name()
            : dice.pick(
                "a.png",
                "my map.png",
                "\"a -s 1 b.png\"",
                "C:\\maps\\a.png",
                "5",
                "-1.png",
                "",
                "-x.png",
                "a - b.png",
                "a -o b.png",
                "\"open.png",
                "\"\"",
                "1 2.png"));
    options(dice.oneIn(3) ? dice.between(1, 2) : 0);
  }

  private void options(int count) {
    for (int i = 0; i < count; i++) {
      switch (dice.between(0, 3)) {
        case 0 -> {
          words.add(dice.anyCase(dice.word("-blendu -blendv -cc -clamp")));
          words.add(dice.anyCase(dice.word("on off on off on off maybe")));
        }
        case 1 -> {
          words.add(dice.anyCase(dice.word("-imfchan -type -colorspace -type -nonsense")));
          words.add(dice.word("r sphere cube_top sRGB -s"));
        }
        case 2 -> {
          words.add(dice.anyCase(dice.word("-bm -boost -texres -mm")));
          numbers(dice.oneIn(4) ? dice.between(0, 2) : 1);
        }
        default -> {
          words.add(dice.anyCase(dice.word("-o -s -t")));
          numbers(dice.between(1, 3));
        }
      }
    }
  }

  private void numbers(int count) {
    for (int i = 0; i < count; i++) {
      words.add(dice.oneIn(30) ? dice.notNumber() : dice.number());
    }
  }
}
