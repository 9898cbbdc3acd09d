package io.objscan.corpus;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.SplittableRandom;

/** Generates MTL libraries in Blender's style, whose materials are {@code Material_0} and on. */
public final class MaterialLibraries {
  static final String PREFIX = "Material_";

  private MaterialLibraries() {}

  /** Returns a library in which half of the materials name textures, some with options. */
  public static byte[] bytes(int materials, long seed) {
    return generate(materials, new SplittableRandom(seed), true);
  }

  /** Returns a library that names no other file. */
  static byte[] plain(int materials) {
    return generate(materials, new SplittableRandom(materials), false);
  }

  private static byte[] generate(int materials, SplittableRandom random, boolean textured) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    TextSink sink = new TextSink(out);
    try {
      sink.text("# objscan corpus: " + materials + " materials\n");
      for (int i = 0; i < materials; i++) {
        sink.text("\nnewmtl " + PREFIX + i + "\nNs ").fixed(random.nextDouble(1000), 6);
        sink.text("\nKa 1.000000 1.000000 1.000000\nKd");
        sink.values(6, random.nextDouble(), random.nextDouble(), random.nextDouble());
        sink.text("\nKs 0.500000 0.500000 0.500000\nKe 0.000000 0.000000 0.000000\nNi 1.450000");
        sink.text("\nd ").fixed(i % 10 == 9 ? random.nextDouble() : 1, 6).text("\nillum 2\n");
        if (textured && i % 2 == 0) {
          sink.text("map_Kd textures/color_" + i + ".png\n");
        }
        if (textured && i % 4 == 0) {
          sink.text("map_Bump -bm 0.500000 textures/normal_" + i + ".png\n");
        }
      }
      sink.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }
}
