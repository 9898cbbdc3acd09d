package io.objscan.mesh;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Anticlockwise outlines that do not cross themselves, though they may touch. */
final class Polygons {
  private static final int[] STEP_X = {1, 0, -1, 0};
  private static final int[] STEP_Y = {0, 1, 0, -1};

  private Polygons() {}

  static List<Vec> of(double... xy) {
    List<Vec> outline = new ArrayList<>();
    for (int at = 0; at < xy.length; at += 2) {
      outline.add(new Vec(xy[at], xy[at + 1], 0));
    }
    return outline;
  }

  static double area(List<Vec> outline) {
    double doubled = 0;
    for (int i = 0; i < outline.size(); i++) {
      doubled += outline.get(i).cross(outline.get((i + 1) % outline.size())).z();
    }
    return doubled / 2;
  }

  /** Joins random whole points, and uncrosses the edges. */
  static List<Vec> untangled(Random random, int corners) {
    List<Vec> outline = of(random.ints(2L * corners, 0, 1 << 16).asDoubleStream().toArray());
    for (boolean crossed = true; crossed; ) {
      crossed = false;
      for (int i = 0; i < corners; i++) {
        for (int j = i + 2; j < corners; j++) {
          Vec[] ends = {
            outline.get(i), outline.get(i + 1), outline.get(j), outline.get((j + 1) % corners)
          };
          if (parts(ends[0], ends[1], ends[2], ends[3])
              && parts(ends[2], ends[3], ends[0], ends[1])) {
            Collections.reverse(outline.subList(i + 1, j + 1));
            crossed = true;
          }
        }
      }
    }
    if (area(outline) < 0) {
      Collections.reverse(outline);
    }
    return outline;
  }

  private static boolean parts(Vec a, Vec b, Vec c, Vec d) {
    return b.minus(a).cross(c.minus(a)).z() * b.minus(a).cross(d.minus(a)).z() < 0;
  }

  /**
   * Walks round a tree of squares. Squares that touch without being joined leave slits, pinches and
   * keyholes with bent bridges.
   */
  static List<Vec> maze(Random random, int squares) {
    List<Vec> outline = of(0, 0, 1, 0, 1, 1, 0, 1);
    Set<Vec> taken = new HashSet<>(of(0.5, 0.5));
    while (taken.size() < squares) {
      int edge = random.nextInt(outline.size());
      Vec from = outline.get(edge);
      Vec to = outline.get((edge + 1) % outline.size());
      Vec outwards = to.minus(from).cross(new Vec(0, 0, 1));
      if (taken.add(from.plus(to).plus(outwards).times(0.5).plus(new Vec(0, 0, 0)))) {
        outline.addAll(edge + 1, List.of(from.plus(outwards), to.plus(outwards)));
      }
    }
    return outline;
  }

  /** Leaves out some of the corners that lie on a straight side, which makes T-junctions. */
  static List<Vec> thinned(List<Vec> outline, Random random) {
    List<Vec> kept = new ArrayList<>();
    for (int i = 0; i < outline.size(); i++) {
      Vec in = outline.get(i).minus(outline.get((i + outline.size() - 1) % outline.size()));
      Vec out = outline.get((i + 1) % outline.size()).minus(outline.get(i));
      if (in.dot(out) <= 0 || random.nextBoolean()) {
        kept.add(outline.get(i));
      }
    }
    return kept;
  }

  /** Repeats some corners, and adds bent spikes of no width, too short to cross a square. */
  static List<Vec> frayed(List<Vec> outline, Random random) {
    List<Vec> frayed = new ArrayList<>();
    for (Vec corner : outline) {
      frayed.add(corner);
      int choice = random.nextInt(12);
      if (choice < 4) {
        Vec bend = corner.plus(new Vec(STEP_X[choice], STEP_Y[choice], 0).times(0.25));
        frayed.addAll(List.of(bend, bend.plus(new Vec(0.125, 0.125, 0)), bend));
      }
      if (choice < 6) {
        frayed.add(corner);
      }
    }
    return frayed;
  }

  static List<Vec> comb(int teeth) {
    List<Vec> outline = of(0, -1, 2.0 * teeth - 1, -1);
    for (int x = 2 * teeth - 1; x > 0; x -= 2) {
      outline.addAll(of(x, 0, x, teeth, x - 1, teeth, x - 1, 0));
    }
    return outline;
  }

  static List<Vec> spiral(int corners, int turns) {
    List<Vec> outer = new ArrayList<>();
    List<Vec> inner = new ArrayList<>();
    for (int i = 0; i < corners / 2; i++) {
      double turn = 2.0 * i * turns / corners;
      Vec direction = new Vec(Math.cos(2 * Math.PI * turn), Math.sin(2 * Math.PI * turn), 0);
      outer.add(direction.times(turn + 1.5));
      inner.add(direction.times(turn + 1));
    }
    Collections.reverse(inner);
    outer.addAll(inner);
    return outer;
  }

  static Sketch face(List<Vec> outline) {
    Sketch sketch = new Sketch();
    outline.forEach(corner -> sketch.v(corner.x(), corner.y(), corner.z()));
    return sketch.f(IntStream.range(0, outline.size()).toArray());
  }
}
