package io.objscan.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

/** Ways to lay out the same statements, as exporters and people do. */
enum Spacing {
  PLAIN,
  TABS,
  /** As Tinkercad writes. */
  MIXED_BLANKS,
  INDENTED,
  COMMENTED;

  byte[] apply(byte[] plain) {
    String text = new String(plain, US_ASCII);
    String spaced =
        switch (this) {
          case PLAIN -> text;
          case TABS -> text.replace(' ', '\t');
          case MIXED_BLANKS -> text.replaceAll("(?<=\\d) ", " \t\t");
          case INDENTED -> text.replace("\n", "\n  ");
          case COMMENTED -> text.replace("\n", " # note\n");
        };
    return spaced.getBytes(US_ASCII);
  }
}
