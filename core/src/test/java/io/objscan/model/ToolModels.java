package io.objscan.model;

import io.objscan.internal.geometry.curves.Curves;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;

/** Models for the tests of the tools, and a description of them that holds no index. */
final class ToolModels {
  /** A unit cube of quads, wound outwards. */
  static final String CUBE =
      "v 0 0 0;v 1 0 0;v 1 1 0;v 0 1 0;v 0 0 1;v 1 0 1;v 1 1 1;v 0 1 1;"
          + "f 1 4 3 2;f 5 6 7 8;f 1 2 6 5;f 2 3 7 6;f 3 4 8 7;f 4 1 5 8;";

  private ToolModels() {}

  /** Reads statements that semicolons separate. */
  static ObjModel read(String text) {
    try {
      return ObjReader.builder()
          .build()
          .read(text.replace(';', '\n').getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a small model with a bit of everything, whose values often repeat. */
  static ObjModel random(long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder();
    int count = 4 + random.nextInt(20);
    String far = random.nextInt(4) == 0 ? "500000" : "";
    for (int i = 0; i < count; i++) {
      text.append(
          "v %s%d.01 %d %d;vt %d 1;vn 1 %d 0;"
              .formatted(
                  far,
                  random.nextInt(3),
                  random.nextInt(3),
                  random.nextInt(3),
                  random.nextInt(3),
                  random.nextInt(3)));
    }
    text.append("cstype bezier;deg 1;");
    for (int element = 1 + random.nextInt(30); element > 0; element--) {
      String[] states = {"o object", "g group", "usemtl material", "s "};
      text.append(states[random.nextInt(states.length)]).append(random.nextInt(3)).append(';');
      int kind = random.nextInt(8);
      text.append(kind == 0 ? "p" : kind == 1 ? "l" : kind == 2 ? "curv 0 1" : "f");
      int size = kind == 0 ? 1 : kind < 3 ? 2 : 3 + random.nextInt(2);
      String[] forms = {" %d", " %d/%d", " %d//%d", " %d/%d/%d"};
      String form = forms[kind < 3 ? 0 : random.nextInt(forms.length)];
      for (int position : random.ints(1, count + 1).distinct().limit(size).toArray()) {
        text.append(form.formatted(position, 1 + random.nextInt(count), 1 + random.nextInt(count)));
      }
      text.append(kind == 2 ? ";parm u 0 1;end;" : ";");
    }
    return read(text.toString());
  }

  /** Returns each element, curves too, as the values of its corners and its names; sorted. */
  static List<String> describe(ObjModel written, Predicate<Part> wanted) {
    ObjModel model = written.freeForm().isEmpty() ? written : Curves.draw(written);
    List<String> lines = new ArrayList<>();
    for (Elements elements : List.of(model.faces(), model.polylines(), model.points())) {
      for (Part part : elements.parts()) {
        for (int i = 0; wanted.test(part) && i < part.count(); i++) {
          int element = part.first() + i;
          StringBuilder line = new StringBuilder(part.object() + part.groups() + part.material());
          line.append(elements instanceof Faces faces ? faces.smoothingGroup(element) : "");
          for (int at = elements.start(element); at < elements.start(element + 1); at++) {
            line.append(Arrays.toString(position(model, elements.positionIndices()[at])))
                .append(row(model.texCoords(), 2, elements.texCoordIndex(at)))
                .append(row(model.normals(), 3, elements.normalIndex(at)));
          }
          lines.add(line.toString());
        }
      }
    }
    lines.sort(null);
    return lines;
  }

  static List<String> describe(ObjModel model) {
    return describe(model.toBuilder().build(), part -> true);
  }

  static double[] position(ObjModel model, int index) {
    return Arrays.copyOfRange(model.positionsAsDoubles(), 3 * index, 3 * index + 3);
  }

  static double distance(double[] a, double[] b) {
    return Math.hypot(Math.hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
  }

  /** Returns a torus of triangles, each with positions of its own. */
  static ObjModel soup(int rings) {
    float[] positions = new float[rings * rings * 18];
    int[][] steps = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    for (int cell = 0, at = 0; cell < rings * rings; cell++) {
      for (int[] step : steps) {
        double u = 2 * Math.PI * ((cell / rings + step[0]) % rings) / rings;
        double v = 2 * Math.PI * ((cell % rings + step[1]) % rings) / rings;
        positions[at++] = (float) ((3 + Math.cos(v)) * Math.cos(u));
        positions[at++] = (float) ((3 + Math.cos(v)) * Math.sin(u));
        positions[at++] = (float) Math.sin(v);
      }
    }
    int[] indices = new int[positions.length / 3];
    Arrays.setAll(indices, corner -> corner);
    Faces faces = Faces.of(Elements.builder().positionIndices(indices).build());
    return ObjModel.builder().positions(positions).faces(faces).build();
  }

  private static String row(float[] table, int width, int index) {
    return index < 0
        ? "-"
        : Arrays.toString(Arrays.copyOfRange(table, width * index, width * (index + 1)));
  }
}
