package io.objscan.mesh;

import io.objscan.model.Elements;
import io.objscan.model.Faces;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import io.objscan.model.ScalarKey;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;

/** Builds a model statement by statement, as a file would. Indices count from 0. */
final class Sketch {
  static final Material CLAY = Material.undefined(Name.of("clay"));
  static final Material MOSS = Material.undefined(Name.of("moss"));
  static final Material GLASS = transparent("glass");

  private final DoubleArrayList positions = new DoubleArrayList();
  private final DoubleArrayList texCoords = new DoubleArrayList();
  private final DoubleArrayList normals = new DoubleArrayList();
  private final Kind faces = new Kind();
  private final Kind lines = new Kind();
  private final Kind points = new Kind();
  private final TreeMap<Integer, Integer> smoothing = new TreeMap<>();
  private Name object = Name.EMPTY;
  private List<Name> groups = List.of();
  private Material material;

  static Material transparent(String name) {
    return Material.builder(name).scalar(ScalarKey.DISSOLVE, 0.5f).build();
  }

  /** A unit cube of six quads that face outwards. */
  static Sketch cube() {
    Sketch cube = new Sketch();
    for (int i = 0; i < 8; i++) {
      cube.v(i & 1, i >> 1 & 1, i >> 2);
    }
    return cube.f(0, 2, 3, 1).f(4, 5, 7, 6).f(0, 1, 5, 4).f(2, 6, 7, 3).f(0, 4, 6, 2).f(1, 3, 7, 5);
  }

  Sketch v(double... values) {
    positions.addElements(positions.size(), values);
    return this;
  }

  Sketch vt(double... values) {
    texCoords.addElements(texCoords.size(), values);
    return this;
  }

  Sketch vn(double... values) {
    normals.addElements(normals.size(), values);
    return this;
  }

  Sketch o(String name) {
    object = Name.of(name);
    return this;
  }

  Sketch g(String... names) {
    groups = Arrays.stream(names).map(Name::of).toList();
    return this;
  }

  Sketch usemtl(Material used) {
    material = used;
    return this;
  }

  Sketch s(int group) {
    smoothing.putIfAbsent(0, 0);
    smoothing.put(faces.starts.size() - 1, group);
    return this;
  }

  Sketch f(int... corners) {
    return faces.add(corners, 1);
  }

  /** Adds a face of v, vt, vn triples, in which -1 is absent. */
  Sketch triples(int... triples) {
    return faces.add(triples, 3);
  }

  Sketch l(int... corners) {
    return lines.add(corners, 1);
  }

  Sketch lineTriples(int... triples) {
    return lines.add(triples, 3);
  }

  Sketch p(int position) {
    return points.add(new int[] {position}, 1);
  }

  ObjModel model() {
    return ObjModel.builder()
        .positions(positions.toDoubleArray())
        .texCoords(floats(texCoords))
        .normals(floats(normals))
        .faces(
            Faces.of(
                faces.build(),
                new IntArrayList(smoothing.keySet()).toIntArray(),
                new IntArrayList(smoothing.values()).toIntArray()))
        .polylines(lines.build())
        .points(points.build())
        .build();
  }

  Mesh mesh() {
    return mesh(Mesher.builder());
  }

  Mesh mesh(Mesher.Builder options) {
    return options.build().mesh(model());
  }

  private static float[] floats(DoubleArrayList values) {
    float[] floats = new float[values.size()];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = (float) values.getDouble(i);
    }
    return floats;
  }

  private final class Kind {
    private final IntArrayList starts = IntArrayList.of(0);
    private final IntArrayList[] streams = {
      new IntArrayList(), new IntArrayList(), new IntArrayList()
    };
    private final List<Part> parts = new ArrayList<>();
    private int uniformSize = -1;

    Sketch add(int[] values, int width) {
      for (int at = 0; at < values.length; at += width) {
        for (int stream = 0; stream < 3; stream++) {
          streams[stream].add(stream < width ? values[at + stream] : Elements.ABSENT);
        }
      }
      int size = values.length / width;
      uniformSize = uniformSize == -1 || uniformSize == size ? size : 0;
      int first = starts.size() - 1;
      Part last = parts.isEmpty() ? null : parts.get(parts.size() - 1);
      if (last != null && last.equals(part(last.first(), last.count()))) {
        first = parts.remove(parts.size() - 1).first();
      }
      parts.add(part(first, starts.size() - first));
      starts.add(streams[0].size());
      return Sketch.this;
    }

    private Part part(int first, int count) {
      return new Part(object, groups, material, first, count);
    }

    Elements build() {
      Elements.Builder builder = Elements.builder();
      return (uniformSize > 0
              ? builder.uniformSize(uniformSize)
              : builder.starts(starts.toIntArray()))
          .positionIndices(stream(0))
          .texCoordIndices(stream(1))
          .normalIndices(stream(2))
          .parts(parts)
          .build();
    }

    private int[] stream(int which) {
      boolean used = streams[which].intStream().anyMatch(index -> index >= 0);
      return used ? streams[which].toIntArray() : new int[0];
    }
  }
}
