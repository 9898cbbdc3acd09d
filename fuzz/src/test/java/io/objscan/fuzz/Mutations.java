package io.objscan.fuzz;

import java.nio.charset.StandardCharsets;
import java.util.Random;

/** Damages files a little, as editors, transfers and faulty exporters do. */
final class Mutations {
  private static final String TELLING = "0123456789 \t\r\n\\#/-+.,eEvtnfgs\0\032\357\200:";

  private Mutations() {}

  static byte[] mutate(byte[] file, Random random) {
    Dice dice = new Dice(random);
    StringBuilder text = new StringBuilder(new String(file, StandardCharsets.ISO_8859_1));
    for (int left = dice.between(1, 3); left > 0 && !text.isEmpty(); left--) {
      int at = random.nextInt(text.length());
      int end = Math.min(text.length(), at + dice.between(1, 30));
      char telling = TELLING.charAt(random.nextInt(TELLING.length()));
      switch (dice.between(0, 7)) {
        case 0 -> text.setCharAt(at, (char) (text.charAt(at) ^ (1 << random.nextInt(8))));
        case 1, 2 -> text.setCharAt(at, telling);
        case 3 -> text.insert(at, telling);
        case 4 -> text.deleteCharAt(at);
        case 5 -> text.delete(at, end);
        case 6 -> text.insert(random.nextInt(text.length()), text.substring(at, end));
        default -> text.insert(at, dice.pick("\\\n", " \\\r\n", " # ", Dice.BOM, dice.number()));
      }
    }
    return text.toString().getBytes(StandardCharsets.ISO_8859_1);
  }
}
