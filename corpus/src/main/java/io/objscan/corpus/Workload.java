package io.objscan.corpus;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/**
 * Generators of OBJ files in the style of common exporters, from 2 KB to many gigabytes, in a few
 * megabytes of memory. A size and a seed give the same bytes on every JVM.
 */
public enum Workload {
  /** Like Blender: one object, 6 decimals (4 in normals), {@code v/t/n} quads. */
  SMOOTH(0),
  /** Like a 3D scanner: positions only, triangles in shuffled order. */
  SCAN(0),
  /** A block world: short numbers, 6 normals, 400 texture coordinates, many {@code usemtl}. */
  VOXEL(VoxelWorld.MATERIALS),
  /** Like 3ds Max: many objects, CRLF, extra blanks, negative indices, triangles and quads. */
  SCENE(Scene.MATERIALS),
  /** Like CAD: 16 and 17 digits, some exponents, alternating {@code v} and {@code vn}. */
  PRECISE(0),
  /** {@link #SCAN} with a colour on every position. */
  COLORS(0),
  /** Terrain in map coordinates, which a float would round; {@code v/t} triangles. */
  SURVEY(0),
  /** A floor of tiles, with a {@code usemtl} before every face. */
  MATERIAL_SWITCH(Terrain.MATERIALS);

  /** The five workloads that the speed targets are measured on. */
  public static final List<Workload> STANDARD = List.of(SMOOTH, SCAN, VOXEL, SCENE, PRECISE);

  private final int materials;

  Workload(int materials) {
    this.materials = materials;
  }

  /** Returns the name in lower case, such as {@code smooth}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Writes about {@code approxBytes} of OBJ text, and leaves the stream open. */
  public void write(OutputStream out, long approxBytes, long seed) throws IOException {
    TextSink sink = new TextSink(out);
    SplittableRandom random = new SplittableRandom(seed);
    String lineEnd = this == SCENE ? "\r\n" : "\n";
    sink.text("# objscan corpus: " + id() + lineEnd);
    if (materials > 0) {
      sink.text("mtllib " + id() + ".mtl" + lineEnd);
    }
    switch (this) {
      case SMOOTH -> SmoothSurface.write(sink, approxBytes, random);
      case SCAN -> ScannedSurface.write(sink, approxBytes, random, false);
      case COLORS -> ScannedSurface.write(sink, approxBytes, random, true);
      case VOXEL -> VoxelWorld.write(sink, approxBytes, random);
      case SCENE -> Scene.write(sink, approxBytes, random);
      case PRECISE -> CadParts.write(sink, approxBytes, random);
      case SURVEY -> Terrain.writeSurvey(sink, approxBytes, random);
      case MATERIAL_SWITCH -> Terrain.writeTiles(sink, approxBytes, random);
    }
    sink.flush();
  }

  /**
   * Writes an OBJ file. If the workload has materials, its library {@code <id>.mtl} is written
   * beside it; that is the same for every size and seed.
   */
  public void write(Path file, long approxBytes, long seed) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      write(out, approxBytes, seed);
    }
    if (materials > 0) {
      Files.write(file.resolveSibling(id() + ".mtl"), MaterialLibraries.plain(materials));
    }
  }

  /** Returns about {@code approxBytes} of OBJ text. */
  public byte[] bytes(long approxBytes, long seed) {
    ByteArrayOutputStream out = new ByteArrayOutputStream(Math.toIntExact(approxBytes * 21 / 20));
    try {
      write(out, approxBytes, seed);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }
}
