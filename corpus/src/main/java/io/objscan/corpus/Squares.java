package io.objscan.corpus;

/** Scenes of unit squares in a row along x, as OBJ text with no normals and no materials. */
public final class Squares {
  private Squares() {}

  /**
   * Returns objects named {@code square0} and so on, the nth from x = 2n, of so many faces each.
   */
  public static String scene(int objects, int facesEach) {
    StringBuilder text = new StringBuilder();
    for (int object = 0; object < objects; object++) {
      text.append("o square").append(object).append('\n');
      String face =
          "v %1$d 0 0\nv %2$d 0 0\nv %2$d 1 0\nv %1$d 1 0\nf -4 -3 -2 -1\n"
              .formatted(2 * object, 2 * object + 1);
      text.append(face.repeat(facesEach));
    }
    return text.toString();
  }
}
