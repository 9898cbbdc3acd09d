package io.objscan.fuzz;

import io.objscan.diagnostic.ObjException;
import io.objscan.mesh.Grouping;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.mesh.NormalMode;
import io.objscan.mesh.Submesh;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;

/** The Jazzer target for the mesher. */
public final class MesherTarget {
  private MesherTarget() {}

  /**
   * Meshes the input as OBJ, by default and with options that its hash picks. Input that is refused
   * is taken as the corners of one polygon instead.
   */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    ObjModel model;
    try {
      model = Setup.DEFAULT.read(input);
    } catch (ObjException refused) {
      PolygonOracle.check(input);
      return;
    }
    MeshOracle.check(input, 1);
    checkOptions(model, new Random(Arrays.hashCode(input)));
  }

  private static void checkOptions(ObjModel model, Random random) {
    Mesher.Builder builder =
        Mesher.builder()
            .normals(Setup.pick(random, NormalMode.values()))
            .grouping(Setup.pick(random, Grouping.values()))
            .normalizeNormals(random.nextBoolean())
            .tangents(random.nextBoolean())
            .leftHanded(random.nextBoolean())
            .flipV(random.nextBoolean())
            .flipWinding(random.nextBoolean())
            .zUp(random.nextBoolean());
    if (random.nextBoolean()) {
      builder.creaseAngle(30 * random.nextInt(7));
    }
    Mesh mesh = builder.build().mesh(model);
    int triangles = model.faces().cornerCount() - 2 * model.faces().count();
    Expect.equal("triangles", triangles, mesh.triangleCount());
    checkWhole(mesh);
    int limit = random.nextInt(3, 40);
    int inPieces = 0;
    for (Mesh piece : mesh.split(limit)) {
      Expect.that("a piece is within the limit", piece.vertexCount() <= limit);
      checkWhole(piece);
      inPieces += piece.triangleCount();
    }
    Expect.equal("triangles in pieces", triangles, inPieces);
  }

  private static void checkWhole(Mesh mesh) {
    boolean[] used = new boolean[mesh.vertexCount()];
    for (int[] indices : new int[][] {mesh.indices(), mesh.lineIndices(), mesh.pointIndices()}) {
      for (int index : indices) {
        Expect.that("an index is in range", index >= 0 && index < used.length);
        used[index] = true;
      }
    }
    for (boolean isUsed : used) {
      Expect.that("every vertex is used", isUsed);
    }
    int next = 0;
    for (Submesh submesh : mesh.submeshes()) {
      Expect.equal("start of a submesh", next, submesh.firstIndex());
      next += submesh.indexCount();
    }
    Expect.equal("indices in submeshes", mesh.indices().length, next);
    float[][] attributes = {mesh.normals(), mesh.texCoords(), mesh.colors(), mesh.tangents()};
    for (float[] values : attributes) {
      for (float value : values) {
        Expect.that("attributes are finite", Float.isFinite(value));
      }
    }
  }
}
