package io.objscan.corpus;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * The exposed faces of a world of blocks, a chunk at a time: its positions, shared between faces,
 * and then its faces by material.
 */
final class VoxelWorld {
  static final int MATERIALS = 48;

  private static final int ATLAS_SIDE = 20;
  private static final int CHUNK_SIDE = 16;
  private static final int CHUNKS_IN_ROW = 64;
  private static final int COLUMN_BYTES = 220;
  private static final int TOP = 2;
  private static final int[][] NORMALS = {
    {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}
  };

  /** For each normal, the corners of that face of a unit cube, as the bits x, y, z. */
  private static final int[][] CUBE = {
    {0b101, 0b100, 0b110, 0b111}, {0b000, 0b001, 0b011, 0b010}, {0b011, 0b111, 0b110, 0b010},
    {0b000, 0b100, 0b101, 0b001}, {0b001, 0b101, 0b111, 0b011}, {0b100, 0b000, 0b010, 0b110}
  };

  @SuppressWarnings("ArrayRecordComponent") // Quads are never compared.
  private record Quad(int material, int normal, long[] positions) {}

  private final TextSink out;
  private final int atlasSide;
  private final Map<Integer, Long> chunkPositions = new HashMap<>();
  private final List<Quad> quads = new ArrayList<>();
  private long positions;
  private int chunkX;
  private int chunkZ;

  private VoxelWorld(TextSink out, int atlasSide) {
    this.out = out;
    this.atlasSide = atlasSide;
  }

  static void write(TextSink out, long bytes, SplittableRandom random) throws IOException {
    // The whole atlas takes 5 KB, so small files get a part of it.
    int atlasSide = (int) Math.max(2, Math.min(ATLAS_SIDE, Math.sqrt((double) bytes / 100)));
    for (int[] normal : NORMALS) {
      out.text("vn " + normal[0] + " " + normal[1] + " " + normal[2] + "\n");
    }
    for (int i = 0; i < atlasSide * atlasSide; i++) {
      out.text("vt ").trimmed(i % atlasSide * 5L, 2);
      out.put(' ').trimmed(i / atlasSide * 5L, 2).put('\n');
    }
    VoxelWorld world = new VoxelWorld(out, atlasSide);
    int chunk = 0;
    do {
      double columns = (double) (bytes - out.size()) / COLUMN_BYTES;
      world.writeChunk(
          chunk++, (int) Math.max(1, Math.min(CHUNK_SIDE, Math.sqrt(columns))), random);
    } while (out.size() < bytes - COLUMN_BYTES / 2);
  }

  private void writeChunk(int chunk, int side, SplittableRandom random) throws IOException {
    chunkX = (chunk % CHUNKS_IN_ROW - CHUNKS_IN_ROW / 2) * CHUNK_SIDE;
    chunkZ = (chunk / CHUNKS_IN_ROW - 8) * CHUNK_SIDE;
    int ground = random.nextInt(55, 75);
    int biome = random.nextInt(MATERIALS);
    // A rim of columns round the chunk gives its own columns their neighbours.
    int[][] heights = new int[side + 2][side + 2];
    for (int[] row : heights) {
      for (int z = 0; z < row.length; z++) {
        row[z] = ground + random.nextInt(3);
      }
    }
    for (int x = 1; x <= side; x++) {
      for (int z = 1; z <= side; z++) {
        int material = (biome + random.nextInt(12)) % MATERIALS;
        int height = heights[x][z];
        addFace(material, TOP, x, height - 1, z, 2);
        for (int normal = 0; normal < NORMALS.length; normal++) {
          int neighbour = heights[x + NORMALS[normal][0]][z + NORMALS[normal][2]];
          for (int y = neighbour; y < height; y++) {
            addFace(material, normal, x, y, z, 2);
          }
        }
        if (random.nextInt(16) == 0) {
          // A floating slab, half a block high.
          for (int normal = 0; normal < NORMALS.length; normal++) {
            addFace(material, normal, x, height + 2, z, 1);
          }
        }
      }
    }
    writeQuads();
    quads.clear();
    chunkPositions.clear();
  }

  private void addFace(int material, int normal, int x, int y, int z, int halfBlocksHigh)
      throws IOException {
    long[] corners = new long[4];
    for (int i = 0; i < corners.length; i++) {
      int bits = CUBE[normal][i];
      int halfY = 2 * y + (bits >> 1 & 1) * halfBlocksHigh;
      corners[i] = position(x + (bits >> 2), halfY, z + (bits & 1));
    }
    quads.add(new Quad(material, normal, corners));
  }

  private long position(int x, int halfY, int z) throws IOException {
    Long known = chunkPositions.putIfAbsent(halfY << 10 | x << 5 | z, positions + 1);
    if (known != null) {
      return known;
    }
    out.text("v ").integer((long) chunkX + x).put(' ').trimmed(5L * halfY, 1);
    out.put(' ').integer((long) chunkZ + z).put('\n');
    return ++positions;
  }

  private void writeQuads() throws IOException {
    quads.sort(Comparator.comparingInt(Quad::material));
    int material = -1;
    int tilesInRow = atlasSide - 1;
    int[] tileCorners = {0, 1, atlasSide + 1, atlasSide};
    for (Quad quad : quads) {
      if (quad.material() != material) {
        material = quad.material();
        out.text("usemtl " + MaterialLibraries.PREFIX).integer(material).put('\n');
      }
      int tile = (material * 7 + quad.normal()) % (tilesInRow * tilesInRow);
      long firstTexCoord = tile + tile / tilesInRow + 1L;
      out.put('f');
      for (int i = 0; i < 4; i++) {
        out.put(' ').integer(quad.positions()[i]).put('/').integer(firstTexCoord + tileCorners[i]);
        out.put('/').integer(quad.normal() + 1L);
      }
      out.put('\n');
    }
  }
}
