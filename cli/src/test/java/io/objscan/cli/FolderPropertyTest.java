package io.objscan.cli;

import static io.objscan.cli.Run.TRIANGLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.objscan.model.ColorKey;
import io.objscan.model.Material;
import io.objscan.model.ObjModel;
import io.objscan.model.TextureMap;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Converts random folders, whose names clash wherever they can, and compares every material. */
class FolderPropertyTest {
  private static final int SEEDS = Integer.getInteger("objscan.folders", 30);
  private static final List<String> STEMS = List.of("a", "a-2", "b#", "b_", "lib");
  private static final List<String> FOLDERS = List.of("", "sub/", "sub/sub/");
  private static final List<String> IMAGES = List.of("t.png", "t-2.png", "maps/t.png");

  @TempDir Path folder;
  private Random random;

  static IntStream seeds() {
    return IntStream.range(0, SEEDS);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyModelKeepsItsMaterials(int seed) throws IOException {
    random = new Random(seed);
    Path in = folder.resolve("in");
    Path out = folder.resolve(pick(List.of("in", "in", "in/sub", "out", "out")));
    String format = pick(List.of("obj", "obj", "obj.gz"));
    Map<Path, List<String>> expected = new LinkedHashMap<>();
    for (Path model : makeFolder(folder.resolve("out"))) {
      expected.put(model, materials(model, folder.resolve("out")));
    }
    Map<Path, List<String>> outputs = new LinkedHashMap<>();
    for (Path model : makeFolder(in)) {
      List<String> materials = materials(model, in);
      expected.put(model, materials);
      Path output = out.resolve(in.relativize(model) + format.substring("obj".length()));
      outputs.put(output, materials);
    }
    expected.putAll(outputs);

    String flags = pick(List.of("--threads=1", "--threads=3", "--threads=3 --triangulate"));
    // A second run finds all that the first one wrote in its way.
    for (int run = 0; run < (out.startsWith(in) ? 1 : 2); run++) {
      Expect.status(0, Run.of(Run.words("convert -f --to=" + format + " " + flags, in, out)));
      for (Path model : expected.keySet()) {
        boolean standsAlone = outputs.containsKey(model) && !out.startsWith(in);
        Path root = standsAlone ? model.getParent() : folder;
        assertEquals(expected.get(model), materials(model, root), model.toString());
      }
    }
  }

  /** Makes libraries and images in each folder, and models that use any of them. */
  private List<Path> makeFolder(Path top) throws IOException {
    List<Path> libraries = new ArrayList<>();
    List<Path> extras = new ArrayList<>();
    for (String sub : FOLDERS) {
      for (String image : IMAGES) {
        writeInAnyCase(top.resolve(sub + image), "image " + random.nextInt(3));
      }
      for (String stem : some(STEMS, 3)) {
        // Two kinds, so that a model can use one of each without a name defined twice.
        boolean first = libraries.isEmpty() || random.nextBoolean();
        String text = library(first ? List.of("m", "n") : List.of("x", "y"));
        (first ? libraries : extras).add(writeInAnyCase(top.resolve(sub + stem + ".mtl"), text));
      }
    }
    List<Path> models = new ArrayList<>();
    for (String sub : FOLDERS) {
      for (String stem : some(STEMS, 4)) {
        StringBuilder text = new StringBuilder();
        List<Path> used = new ArrayList<>(List.of(pick(libraries)));
        if (!extras.isEmpty() && random.nextBoolean()) {
          used.add(pick(extras));
        }
        for (Path library : used) {
          text.append("mtllib ").append(top.resolve(sub).relativize(library)).append('\n');
        }
        models.add(Run.write(top.resolve(sub + stem + ".obj"), text + TRIANGLE));
      }
    }
    return models;
  }

  /** Returns the name that models use, which the file may have in capitals, as from Windows. */
  private Path writeInAnyCase(Path file, String text) throws IOException {
    String name = file.getFileName().toString();
    Run.write(file.resolveSibling(pick(List.of(name, name, name.toUpperCase(Locale.ROOT)))), text);
    return file;
  }

  private String library(List<String> names) {
    StringBuilder text = new StringBuilder(pick(List.of("", "# Blender\n", "# Licence\n")));
    for (String name : some(names, names.size())) {
      text.append("newmtl " + name + "\nNs 10\nKd " + random.nextInt(2) + " 0 0\n");
      if (random.nextBoolean()) {
        text.append("map_Kd ").append(pick(IMAGES)).append('\n');
      }
    }
    return text.toString();
  }

  /** Describes each material by its values, its look and the content of its images. */
  private static List<String> materials(Path file, Path root) throws IOException {
    ObjModel model = ObjReader.builder().root(root).build().read(file);
    List<String> described = new ArrayList<>();
    for (Material material : model.materials()) {
      described.add(material.name() + material.color(ColorKey.DIFFUSE));
      described.add("roughness " + material.appearance().roughness());
      for (TextureMap map : material.textures()) {
        try (InputStream image = map.open()) {
          described.add(new String(image.readAllBytes(), UTF_8));
        }
      }
    }
    return described;
  }

  private <T> T pick(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }

  private <T> List<T> some(List<T> all, int most) {
    List<T> shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, 1 + random.nextInt(Math.min(most, all.size())));
  }
}
