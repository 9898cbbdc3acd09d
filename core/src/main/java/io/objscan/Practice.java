package io.objscan;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;

/** Model text in the forms that exporters commonly write, for the JIT to practise on. */
final class Practice {
  /** Enough for helpers, and for more than one block. */
  private static final int POSITIONS = 3_000;

  private static final String[] CORNERS = {"#", "#/#", "#//#", "#/#/#"};
  private static final int[] DECIMALS = {6, 4, 15, 7};
  private static final String[] LINE_ENDS = {"\n", "\r\n", "\n", " \n"};

  /** The number of different texts. */
  static final int FORMS = CORNERS.length;

  private Practice() {}

  static byte[] text(int form) {
    Random random = new Random(form);
    String end = LINE_ENDS[form];
    StringBuilder text = new StringBuilder("# practice").append(end);
    for (String keyword : List.of("v", "vt", "vn")) {
      for (int line = 0; line < POSITIONS; line++) {
        text.append(keyword);
        for (int axis = keyword.equals("vt") ? 1 : 0; axis < 3; axis++) {
          int whole = keyword.equals("v") ? random.nextInt(POSITIONS) >> random.nextInt(12) : 0;
          text.append(random.nextBoolean() ? " " : " -").append(whole).append('.');
          for (int decimal = 0; decimal < DECIMALS[form]; decimal++) {
            text.append(random.nextInt(10));
          }
        }
        text.append(end);
      }
    }
    for (int face = 1; face < POSITIONS - 2; face++) {
      text.append(face % 100 == 1 ? "g part" + face + end + "s 1" + end + "f" : "f");
      for (int corner = 0; corner < (face % 16 == 0 ? 4 : 3); corner++) {
        text.append(' ').append(CORNERS[form].replace("#", Integer.toString(face + corner)));
      }
      text.append(end);
    }
    return text.toString().getBytes(StandardCharsets.US_ASCII);
  }
}
