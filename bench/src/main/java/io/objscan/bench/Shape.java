package io.objscan.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Inputs that make a careless loader slow. Each repeats one thing a given number of times. */
enum Shape {
  OBJECTS,
  GROUPS,
  MATERIALS,
  /** Normals that all meet at one position. */
  NORMALS,
  /** Corners of one position whose other two indices have one value of {@code 31 * vt + vn}. */
  COLLIDING_TRIPLES,
  /** Material names with one {@code String.hashCode} and one {@code Arrays.hashCode}. */
  COLLIDING_NAMES,
  WARNINGS,
  CONTINUATIONS,
  /** Corners of one face, half of them reflex. */
  COMB,
  /** Corners of one face, a strip wound into a spiral. */
  SPIRAL,
  /** Named objects of 32 triangles with a material, which the engines' own loaders can read. */
  PATCHES;

  static final List<Shape> HURTFUL =
      List.of(
          OBJECTS,
          GROUPS,
          MATERIALS,
          NORMALS,
          COLLIDING_TRIPLES,
          COLLIDING_NAMES,
          WARNINGS,
          CONTINUATIONS);

  static final String PATCH_LIBRARY = "patches.mtl";

  private static final int PATCH_MATERIALS = 16;
  private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
  private static final String FACE = "f 1 2 3\n";
  private static final int HASH_MULTIPLIER = 31;
  private static final int NAME_BITS = 24;
  private static final int PATCH_SIDE = 5;
  private static final double CORNERS_A_TURN = 500;

  void write(OutputStream out, long count) throws IOException {
    out.write(before(count).getBytes(US_ASCII));
    for (long i = 0; i < count; i++) {
      out.write(item(i, count).getBytes(US_ASCII));
    }
    out.write(after(count).getBytes(US_ASCII));
  }

  static String patchLibrary() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < PATCH_MATERIALS; i++) {
      text.append("newmtl paint" + i + "\nKd 1 " + (float) i / PATCH_MATERIALS + " 0\n");
    }
    return text.toString();
  }

  private String before(long count) {
    return switch (this) {
      case COMB, SPIRAL -> "";
      case PATCHES -> "mtllib " + PATCH_LIBRARY + "\nvn 0 0 1\n";
      case COLLIDING_TRIPLES ->
          TRIANGLE + "vt 0 0\nvn 0 0 1\n".repeat(Math.toIntExact(count + HASH_MULTIPLIER));
      case CONTINUATIONS -> TRIANGLE + "f 1 2 \\\n";
      default -> TRIANGLE;
    };
  }

  private String item(long i, long count) {
    return switch (this) {
      case OBJECTS -> "o object" + i + "\n" + FACE;
      case GROUPS -> "g group" + i + "\n" + FACE;
      case MATERIALS -> "usemtl material" + i + "\n" + FACE;
      case NORMALS -> "vn 0 " + (float) i / count + " 1\nf 1//-1 2//1 3//1\n";
      case COLLIDING_TRIPLES -> "f 1/" + collidingPair(i, count) + " 2/1/1 3/1/1\n";
      case COLLIDING_NAMES -> "usemtl " + collidingName(i) + "\n" + FACE;
      case WARNINGS -> i % 2 == 0 ? "unknown" + i + " 1\n" : "f 1/9 2/9 3/9\n";
      case CONTINUATIONS -> " \\\n";
      case COMB -> combCorner(i, count);
      case SPIRAL -> spiralCorner(i, count);
      case PATCHES -> patch(i);
    };
  }

  private String after(long count) {
    return switch (this) {
      case CONTINUATIONS -> "3\n";
      case COMB, SPIRAL -> {
        StringBuilder face = new StringBuilder("f");
        for (long corner = 1; corner <= count; corner++) {
          face.append(' ').append(corner);
        }
        yield face.append('\n').toString();
      }
      default -> "";
    };
  }

  /** Only count / 31 pairs in range share a sum, so they fall into 31 classes of that size. */
  private static String collidingPair(long i, long count) {
    return (i / HASH_MULTIPLIER + 1) + "/" + (count - i);
  }

  /** "Aa" and "BB" hash alike, and so do all strings of equally many of them. */
  private static String collidingName(long i) {
    StringBuilder name = new StringBuilder();
    for (int bit = 0; bit < NAME_BITS; bit++) {
      name.append((i >> bit & 1) == 0 ? "Aa" : "BB");
    }
    return name.toString();
  }

  private static String combCorner(long i, long count) {
    long teeth = count - 2;
    return i < teeth
        ? position(i / 64.0, i % 2 == 0 ? 100 : 1)
        : position(i == teeth ? (teeth - 1) / 64.0 : 0, 0);
  }

  private static String spiralCorner(long i, long count) {
    boolean outward = i < count / 2;
    double turns = (double) (outward ? i : count - 1 - i) / CORNERS_A_TURN;
    double radius = turns + (outward ? 1.5 : 1);
    double angle = 2 * Math.PI * turns;
    return position(radius * Math.cos(angle), radius * Math.sin(angle));
  }

  private static String patch(long i) {
    StringBuilder text = new StringBuilder("o patch" + i + "\n");
    for (int at = 0; at < PATCH_SIDE * PATCH_SIDE; at++) {
      int row = at / PATCH_SIDE;
      text.append(position((double) i + at % PATCH_SIDE / 7.0, row / 7.0));
    }
    text.append("usemtl paint").append(i % PATCH_MATERIALS).append('\n');
    for (int at = 0; at < PATCH_SIDE * (PATCH_SIDE - 1); at++) {
      if (at % PATCH_SIDE < PATCH_SIDE - 1) {
        long low = i * PATCH_SIDE * PATCH_SIDE + at + 1;
        long high = low + PATCH_SIDE;
        text.append(triangle(low, low + 1, high + 1)).append(triangle(low, high + 1, high));
      }
    }
    return text.toString();
  }

  private static String triangle(long a, long b, long c) {
    return "f " + a + "//1 " + b + "//1 " + c + "//1\n";
  }

  private static String position(double x, double y) {
    return "v " + (float) x + " " + (float) y + " 0\n";
  }
}
