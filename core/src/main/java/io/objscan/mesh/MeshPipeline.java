package io.objscan.mesh;

import io.objscan.internal.parallel.Workers;
import io.objscan.model.Elements;
import io.objscan.model.ObjModel;
import java.util.Arrays;

/** The steps from one model to its mesh, in order. */
final class MeshPipeline {
  private final Mesher options;
  private final ObjModel model;
  private final int threads;

  MeshPipeline(Mesher options, ObjModel model) {
    this.options = options;
    long corners =
        (long) model.faces().cornerCount()
            + model.polylines().cornerCount()
            + model.points().cornerCount();
    this.model = corners == 0 ? asPointCloud(model) : model;
    threads = ParallelRange.threadsFor(corners + model.positionCount(), options.threads);
  }

  Mesh run() {
    Workers.checkInterrupt();
    if (!AxisConversion.isNeeded(options)) {
      return inFileAxes(options.origin);
    }
    AxisConversion conversion = new AxisConversion(options, model, threads);
    boolean automatic = options.origin.length == 0;
    return conversion.apply(
        inFileAxes(automatic ? options.origin : conversion.toFileAxes(options.origin)));
  }

  private Mesh inFileAxes(double[] origin) {
    CornerIndices written = CornerIndices.of(model, threads);
    OriginShift placement = OriginShift.of(model, written.positions(), origin, threads);

    Normals normals = Normals.of(options, model, written, placement.positions(), threads);
    CornerIndices corners = written.withNormals(normals.indices());

    Numbering numbering;
    int[] owners = normals.owners();
    if (owners.length > 0 && corners.follows(corners.texCoords())) {
      // A generated normal settles its corners' other indices, so it can stand for them all.
      numbering = UsedPositions.number(normals.indices(), owners.length, threads).asCorners();
      int[] texCoords = corners.texCoords().length == 0 ? CornerIndices.NONE : owners;
      corners = new CornerIndices(owners, texCoords, CornerIndices.NONE);
    } else {
      numbering = Numbering.of(corners, model.positionCount(), threads);
    }
    Primitives[] kinds = index(numbering, placement);
    VertexData vertices = gather(numbering, corners, placement.positions(), normals.table());
    Mesh mesh = new Mesh(vertices, kinds, placement.origin(), threads);
    return Tangents.areWanted(options, model) ? Tangents.addTo(mesh) : mesh;
  }

  private Primitives[] index(Numbering numbering, OriginShift placement) {
    Elements[] elements = {model.faces(), model.polylines(), model.points()};
    Primitives[] kinds = {Primitives.NONE, Primitives.NONE, Primitives.NONE};
    int[] all = numbering.cornerVertices();
    for (int kind = 0, first = 0; kind < kinds.length; kind++) {
      int end = first + elements[kind].cornerCount();
      if (end > first) {
        boolean alone = end - first == all.length;
        int[] vertices = alone ? all : Arrays.copyOfRange(all, first, end);
        kinds[kind] =
            new IndexWriter(elements[kind], 3 - kind, placement.positions(), vertices, options)
                .write(alone && numbering.usesAll() ? placement.bounds() : null, threads);
      }
      first = end;
    }
    return kinds;
  }

  private VertexData gather(
      Numbering numbering, CornerIndices corners, float[] positions, float[] normals) {
    float[] texCoords =
        corners.texCoords().length == 0
            ? AttributeRepair.NONE
            : AttributeRepair.texCoords(model.texCoords(), threads);
    Gather gather = new Gather(numbering.keys(), numbering.count());
    add(gather, numbering, corners, positions, 3, corners.positions());
    add(gather, numbering, corners, normals, 3, corners.normals());
    add(gather, numbering, corners, texCoords, 2, corners.texCoords());
    add(gather, numbering, corners, AttributeRepair.colors(model, threads), 4, corners.positions());
    boolean keysNeeded = !numbering.onePerPosition();
    float[][] arrays =
        gather.run(
            threads, keysNeeded && numbering.byCorner() ? corners.positions() : CornerIndices.NONE);
    int[] sources = keysNeeded ? numbering.keys() : CornerIndices.NONE;
    return new VertexData(
        arrays[0], arrays[1], arrays[2], arrays[3], AttributeRepair.NONE, sources);
  }

  private static void add(
      Gather gather,
      Numbering numbering,
      CornerIndices corners,
      float[] table,
      int width,
      int[] rows) {
    if (numbering.onePerPosition() && corners.follows(rows)) {
      int length = Math.min(table.length, width * numbering.count());
      gather.addAsItIs(length == table.length ? table : Arrays.copyOf(table, length));
    } else {
      gather.add(table, width, numbering.byCorner() ? rows : CornerIndices.NONE);
    }
  }

  /** Returns the model with a point on each position, and normal i on it if there are as many. */
  private static ObjModel asPointCloud(ObjModel model) {
    int[] all = CornerIndices.ascending(model.positionCount());
    int[] normals = model.normalCount() == all.length ? all : CornerIndices.NONE;
    Elements points =
        Elements.builder().uniformSize(1).positionIndices(all).normalIndices(normals).build();
    return model.toBuilder().points(points).buildUnchecked();
  }
}
