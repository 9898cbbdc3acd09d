package io.objscan.internal.assemble;

import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.Chunk;
import io.objscan.model.Elements;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import java.util.ArrayList;
import java.util.List;

/** All arrays of a model, joined from its chunks. */
final class Geometry {
  private final Join.Values[] values = new Join.Values[Attribute.ALL.size()];
  private final Join.Corners[][] corners =
      new Join.Corners[Chunk.ELEMENT_KINDS][Attribute.INDEXED.size()];
  private final Join.Starts[] starts = new Join.Starts[Chunk.ELEMENT_KINDS];
  private final int[] uniformSizes = new int[Chunk.ELEMENT_KINDS];
  private final Join.Precise precise;

  Geometry(List<Placed> chunks, Counts totals, long[] elements, long[] cornerCounts, int threads) {
    List<Join> columns = new ArrayList<>();
    for (int kind = 0; kind < Chunk.ELEMENT_KINDS; kind++) {
      if (elements[kind] == 0) {
        continue;
      }
      for (Attribute attribute : Attribute.INDEXED) {
        corners[kind][attribute.ordinal()] =
            new Join.Corners(kind, attribute, chunks, (int) cornerCounts[kind], totals);
        columns.add(corners[kind][attribute.ordinal()]);
      }
      uniformSizes[kind] = Join.Starts.uniformSize(chunks, kind);
      starts[kind] = new Join.Starts(kind, uniformSizes[kind], (int) elements[kind]);
      columns.add(starts[kind]);
    }
    for (Attribute attribute : Attribute.ALL) {
      values[attribute.ordinal()] = new Join.Values(attribute, totals);
      columns.add(values[attribute.ordinal()]);
    }
    Joiner.join(columns, chunks, threads);

    boolean hasPrecise = false;
    for (Placed placed : chunks) {
      hasPrecise |= placed.chunk.precise.count() > 0;
    }
    precise = new Join.Precise(values[Attribute.POSITION.ordinal()], hasPrecise);
    Joiner.join(List.of(precise), chunks, threads);
  }

  /** Returns a builder that holds the vertex data. */
  ObjModel.Builder vertices() {
    float[] positions = of(Attribute.POSITION);
    return ObjModel.builder()
        .positions(positions, precise.array)
        .weights(of(Attribute.WEIGHT))
        .colors(
            WrittenColors.finish(of(Attribute.COLOR), of(Attribute.BLOCK_COLOR), positions.length))
        .alphas(WrittenColors.finish(of(Attribute.ALPHA), new float[0], 0))
        .texCoords(of(Attribute.TEX_COORD))
        .texCoordDepths(of(Attribute.DEPTH))
        .normals(of(Attribute.NORMAL));
  }

  /** Returns the elements of a kind. */
  Elements elements(int kind, List<Part> parts) {
    if (parts.isEmpty()) {
      return Elements.NONE;
    }
    Elements.Builder builder = Elements.builder();
    return (uniformSizes[kind] == 0
            ? builder.starts(starts[kind].array)
            : builder.uniformSize(uniformSizes[kind]))
        .positionIndices(corners[kind][Attribute.POSITION.ordinal()].indices())
        .texCoordIndices(corners[kind][Attribute.TEX_COORD.ordinal()].indices())
        .normalIndices(corners[kind][Attribute.NORMAL.ordinal()].indices())
        .parts(parts)
        .build();
  }

  private float[] of(Attribute attribute) {
    return values[attribute.ordinal()].array;
  }
}
