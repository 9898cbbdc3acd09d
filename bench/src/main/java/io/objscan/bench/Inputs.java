package io.objscan.bench;

import io.objscan.corpus.MaterialLibraries;
import io.objscan.corpus.Workload;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Generates input files, and keeps them between runs. */
final class Inputs {
  private static final long WORKLOAD_SAMPLE_BYTES = 100_000;
  private static final long SAMPLE_COUNT = 100;

  private interface Generator {
    void write(OutputStream out, long amount) throws IOException;
  }

  private final Options options;

  Inputs(Options options) {
    this.options = options;
  }

  /** Returns the five workloads, unless the command line names others. */
  List<Input> five(long bytes) throws IOException {
    return workloads(Workload.STANDARD, bytes);
  }

  List<Input> fiveUnlessQuick(long bytes) throws IOException {
    return options.quick ? one(bytes) : five(bytes);
  }

  /** Returns the smooth workload alone, unless the command line names others. */
  List<Input> one(long bytes) throws IOException {
    return workloads(List.of(Workload.SMOOTH), bytes);
  }

  List<Input> workloads(List<Workload> defaults, long bytes) throws IOException {
    List<Input> inputs = new ArrayList<>();
    for (Workload workload : options.workloads.isEmpty() ? defaults : options.workloads) {
      Generator generator = (out, size) -> workload.write(out, size, options.seed);
      inputs.add(generate(nameOf(workload), ".obj", generator, WORKLOAD_SAMPLE_BYTES, bytes));
      // This also writes the material library, which files of every size share.
      workload.write(options.data.resolve("sample.obj"), WORKLOAD_SAMPLE_BYTES, options.seed);
    }
    return inputs;
  }

  /** Returns the smooth workload with each line rewritten, in the order of the constants. */
  List<Input> spacings(long bytes) throws IOException {
    List<Input> inputs = new ArrayList<>();
    for (Spacing spacing : Spacing.values()) {
      Generator generator =
          (out, size) -> out.write(spacing.apply(Workload.SMOOTH.bytes(size, options.seed)));
      inputs.add(generate(nameOf(spacing), ".obj", generator, WORKLOAD_SAMPLE_BYTES, bytes));
    }
    return inputs;
  }

  List<Input> shapes(List<Shape> shapes, long count) throws IOException {
    List<Input> inputs = new ArrayList<>();
    for (Shape shape : shapes) {
      inputs.add(generate(nameOf(shape), ".obj", shape::write, SAMPLE_COUNT, count));
    }
    Files.writeString(options.data.resolve(Shape.PATCH_LIBRARY), Shape.patchLibrary());
    return inputs;
  }

  Input library(long materials) throws IOException {
    Generator generator =
        (out, count) -> out.write(MaterialLibraries.bytes(Math.toIntExact(count), options.seed));
    return generate(materials + "-materials", ".mtl", generator, SAMPLE_COUNT, materials);
  }

  static String nameOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private Input generate(
      String name, String extension, Generator generator, long sampleAmount, long amount)
      throws IOException {
    // The hash of a small sample changes with the seed and the generator, and so does the name.
    ByteArrayOutputStream sample = new ByteArrayOutputStream();
    generator.write(sample, sampleAmount);
    String version = Integer.toHexString(Arrays.hashCode(sample.toByteArray()));
    Path file = options.data.resolve(name + "-" + amount + "-" + version + extension);
    if (!Files.exists(file)) {
      System.err.println("generating " + file);
      Path unfinished = Files.createDirectories(options.data).resolve("unfinished");
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(unfinished))) {
        generator.write(out, amount);
      }
      Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
    }
    return new Input(name, List.of(file.toAbsolutePath()));
  }
}
