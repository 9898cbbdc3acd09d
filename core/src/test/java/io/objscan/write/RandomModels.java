package io.objscan.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.objscan.model.Elements;
import io.objscan.model.Faces;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds models from arrays, with every feature, in the normal form that a reader gives. */
final class RandomModels {
  private static final List<Name> WORDS =
      Stream.of("a", "#25", "b#", "dir\\", "caf\u00E9", "\u0095\\", "\"q\"", "default", "f")
          .map(word -> Name.of(word.getBytes(ISO_8859_1), ISO_8859_1))
          .toList();
  private static final float[] SPECIAL = {
    0, -0f, 1, Float.NaN, Float.NEGATIVE_INFINITY, Float.MIN_VALUE, Float.MAX_VALUE, 10_000, 1e-7f
  };

  private final Random random;
  private final int size;
  private final List<Material> materials = new ArrayList<>();

  RandomModels(Random random, int size) {
    this.random = random;
    this.size = size;
    WORDS.forEach(word -> materials.add(Material.undefined(word)));
    materials.add(Material.undefined(Name.of("two  words #2")));
    Collections.shuffle(materials, random);
  }

  /** Returns a model whose doubles need a reader in double precision only if that is allowed. */
  ObjModel next(boolean smallDoubles) {
    int positions = 2 + random.nextInt(size);
    int texCoords = random.nextBoolean() ? 0 : 1 + random.nextInt(size);
    int normals = random.nextBoolean() ? 0 : 1 + random.nextInt(size);
    ObjModel.Builder model = ObjModel.builder();
    if (random.nextBoolean()) {
      model.positions(floats(3 * positions, this::anyFloat));
    } else {
      double[] precise = new double[3 * positions];
      Arrays.setAll(precise, i -> coordinate(smallDoubles));
      model.positions(precise);
    }
    addWeightsAndColors(model, positions);
    if (texCoords > 0 && random.nextBoolean()) {
      model.texCoordDepths(floats(texCoords, () -> 1 - random.nextFloat()));
    }
    int[] counts = {positions, texCoords, normals};
    return model
        .texCoords(floats(2 * texCoords, this::anyFloat))
        .normals(floats(3 * normals, this::anyFloat))
        .faces(withSmoothing(elements(3, 7, counts)))
        .polylines(elements(2, 9, counts))
        .points(elements(1, 1, counts))
        .libraries(WORDS.subList(0, random.nextInt(4)))
        .materials(random.nextBoolean() ? List.of() : materials)
        .build();
  }

  float anyFloat() {
    return switch (random.nextInt(4)) {
      case 0 -> SPECIAL[random.nextInt(SPECIAL.length)];
      case 1 -> Float.intBitsToFloat(random.nextInt());
      case 2 -> random.nextInt(-99_999, 99_999) / 1000f;
      default -> (float) random.nextGaussian() * 20_000;
    };
  }

  private double coordinate(boolean smallDoubles) {
    float near = anyFloat();
    double precise =
        switch (random.nextInt(3)) {
          case 0 -> Double.longBitsToDouble(random.nextLong());
          case 1 -> near + Math.ulp(near) / 2.0;
          default -> near * (1 + random.nextDouble());
        };
    return smallDoubles || Math.abs(precise) >= 10_000 ? precise : near;
  }

  private void addWeightsAndColors(ObjModel.Builder model, int count) {
    DoubleSupplier channel = random.nextBoolean() ? this::anyFloat : () -> random.nextInt(-1, 4);
    float[] colors = floats(random.nextBoolean() ? 0 : 3 * count, channel);
    float[] alphas = floats(random.nextBoolean() ? 0 : colors.length / 3, channel);
    for (float[] values : List.of(colors, alphas)) {
      for (int i = 0; i < values.length; i++) {
        // Huge whole numbers would be read as 0-255, and are too large to scale.
        values[i] = Math.abs(values[i]) > 60_000 && Float.isFinite(values[i]) ? 2 : values[i];
      }
    }
    float[] weights = floats(random.nextBoolean() ? 0 : count, () -> 1);
    for (int i = 1; i < weights.length; i += 1 + random.nextInt(3)) {
      weights[i] = 2 + random.nextFloat();
      if (colors.length > 0) {
        System.arraycopy(floats(3, () -> random.nextInt(256) / 255f), 0, colors, 3 * i, 3);
      }
      if (alphas.length > 0) {
        alphas[i] = 1;
      }
    }
    model.weights(weights).colors(colors).alphas(alphas);
  }

  private Elements elements(int fewestCorners, int mostCorners, int[] counts) {
    int[] starts = new int[random.nextInt(4) == 0 ? 1 : 1 + random.nextInt(size)];
    for (int i = 1; i < starts.length; i++) {
      starts[i] = starts[i - 1] + random.nextInt(fewestCorners, mostCorners + 1);
    }
    int corners = starts[starts.length - 1];
    return Elements.builder()
        .starts(starts)
        .positionIndices(random.ints(corners, 0, counts[0]).toArray())
        .texCoordIndices(optionalIndices(corners, counts[1]))
        .normalIndices(optionalIndices(corners, counts[2]))
        .parts(parts(starts.length - 1))
        .build();
  }

  private int[] optionalIndices(int corners, int count) {
    int[] indices = random.ints(corners, Elements.ABSENT, count).toArray();
    return Arrays.stream(indices).anyMatch(index -> index >= 0) ? indices : new int[0];
  }

  private List<Part> parts(int elements) {
    List<Part> parts = new ArrayList<>();
    Part previous = null;
    for (int first = 0; first < elements; ) {
      Name object = random.nextBoolean() ? Name.EMPTY : word();
      List<Name> groups = Stream.generate(this::word).limit(random.nextInt(3)).toList();
      Material material = random.nextBoolean() ? null : materials.get(random.nextInt(4));
      Part names = new Part(object, groups, material, 0, 0);
      if (!names.equals(previous)) {
        int count = Math.min(elements - first, 1 + random.nextInt(5));
        parts.add(new Part(object, groups, material, first, count));
        first += count;
        previous = names;
      }
    }
    return parts;
  }

  private Faces withSmoothing(Elements polygons) {
    if (random.nextBoolean()) {
      return Faces.of(polygons);
    }
    int[] starts =
        IntStream.range(0, polygons.count()).filter(i -> i == 0 || random.nextBoolean()).toArray();
    int[] groups = new int[starts.length];
    Arrays.setAll(groups, run -> run % 2 == 0 ? 0 : random.nextInt() | 1);
    return Faces.of(polygons, starts, groups);
  }

  private Name word() {
    return WORDS.get(random.nextInt(WORDS.size()));
  }

  static float[] floats(int count, DoubleSupplier source) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) source.getAsDouble();
    }
    return values;
  }
}
