package io.objscan.model;

import io.objscan.internal.freeform.FreeFormStatement;
import io.objscan.internal.freeform.FreeFormStatement.Target;
import io.objscan.internal.geometry.compact.IndexStream;
import io.objscan.internal.geometry.compact.PositionTable;
import io.objscan.internal.geometry.compact.VertexTables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Joins models into one, each after those before it, so that each looks as it did. */
final class Merger {
  private final List<Input> inputs = new ArrayList<>();
  private final MergedMaterials materials;

  /** A model, the rows before its own in each table, and what its materials become. */
  private record Input(
      ModelContent model,
      ToIntFunction<IndexStream> shift,
      UnaryOperator<@Nullable Material> material) {}

  private Merger(List<ModelContent> models) {
    materials = new MergedMaterials(models);
    long positions = 0;
    long texCoords = 0;
    long normals = 0;
    for (ModelContent model : models) {
      int[] before = {(int) positions, (int) texCoords, (int) normals};
      inputs.add(
          new Input(
              model,
              stream -> stream.pick(before[0], before[1], before[2]),
              adoptMaterials(model)));
      positions += model.tables().count(IndexStream.POSITIONS);
      texCoords += model.tables().count(IndexStream.TEX_COORDS);
      normals += model.tables().count(IndexStream.NORMALS);
      Checks.requireFits(3 * Math.max(positions, Math.max(texCoords, normals)), "coordinates");
    }
  }

  static ModelContent merge(List<ModelContent> models) {
    List<ModelContent> explicit = new ArrayList<>();
    for (ModelContent model : models) {
      explicit.add(model.isPointCloud() ? withPoints(model) : model);
    }
    return new Merger(explicit).join();
  }

  /** Gives a point cloud its points, without which it would not be drawn beside other elements. */
  private static ModelContent withPoints(ModelContent cloud) {
    int[] all = cloud.usedPositions();
    Elements points =
        Elements.builder()
            .uniformSize(1)
            .positionIndices(all)
            .normalIndices(cloud.hasCloudNormals() ? all : new int[0])
            .build();
    return new ModelContent(
        cloud.tables(),
        cloud.faces(),
        cloud.polylines(),
        points,
        cloud.freeForm(),
        cloud.materials());
  }

  /** A model's only material is drawn without a usemtl, but would not be among others. */
  private UnaryOperator<@Nullable Material> adoptMaterials(ModelContent model) {
    Map<Name, Material> byName = materials.add(model.materials());
    Material only =
        model.materials().size() == 1 && !model.usesMaterials()
            ? byName.get(model.materials().get(0).rawName())
            : null;
    return material -> material == null ? only : byName.getOrDefault(material.rawName(), material);
  }

  private ModelContent join() {
    VertexTables tables =
        new VertexTables(
            positions(),
            join(VertexTables::weights, IndexStream.POSITIONS, 1, 1),
            colors(),
            join(VertexTables::alphas, IndexStream.POSITIONS, 1, 1),
            join(VertexTables::texCoords, IndexStream.TEX_COORDS, 2, 0),
            join(VertexTables::depths, IndexStream.TEX_COORDS, 1, 0),
            join(VertexTables::normals, IndexStream.NORMALS, 3, 0));
    return new ModelContent(
        tables,
        elements(ModelContent::faces).toFaces(parts(model -> model.faces().parts())),
        elements(ModelContent::polylines).toElements(parts(model -> model.polylines().parts())),
        elements(ModelContent::points).toElements(parts(model -> model.points().parts())),
        freeForm(),
        materials.toList());
  }

  /** Joins a table of each model, with a filler for those that lack it. Empty if all do. */
  private float[] join(
      Function<VertexTables, float[]> table, IndexStream rows, int width, float filler) {
    if (inputs.stream().allMatch(input -> table.apply(input.model.tables()).length == 0)) {
      return new float[0];
    }
    float[] joined = new float[width * total(rows)];
    for (Input input : inputs) {
      float[] values = table.apply(input.model.tables());
      int at = width * input.shift.applyAsInt(rows);
      System.arraycopy(values, 0, joined, at, values.length);
      Arrays.fill(
          joined, at + values.length, at + width * input.model.tables().count(rows), filler);
    }
    return joined;
  }

  private int total(IndexStream rows) {
    return inputs.stream().mapToInt(input -> input.model.tables().count(rows)).sum();
  }

  private PositionTable positions() {
    float[] rounded = join(tables -> tables.positions().rounded(), IndexStream.POSITIONS, 3, 0);
    if (inputs.stream().noneMatch(input -> input.model.tables().positions().isPrecise())) {
      return new PositionTable(rounded, new double[0]);
    }
    double[] precise = new double[rounded.length];
    Arrays.setAll(precise, at -> rounded[at]);
    for (Input input : inputs) {
      double[] own = input.model.tables().positions().precise();
      int at = 3 * input.shift.applyAsInt(IndexStream.POSITIONS);
      System.arraycopy(own, 0, precise, at, own.length);
    }
    return new PositionTable(rounded, precise);
  }

  /** Vertex colours replace a material's, so a model without any gets those of its materials. */
  private float[] colors() {
    float[] colors = join(VertexTables::colors, IndexStream.POSITIONS, 3, 1);
    for (Input input : inputs) {
      ModelContent model = input.model;
      if (colors.length > 0 && model.tables().colors().length == 0) {
        for (Elements elements : List.of(model.points(), model.polylines(), model.faces())) {
          paint(input, elements, colors);
        }
      }
    }
    return colors;
  }

  private static void paint(Input input, Elements elements, float[] colors) {
    int shift = input.shift.applyAsInt(IndexStream.POSITIONS);
    for (Part part : elements.parts()) {
      Material material = input.material.apply(part.material());
      if (material != null) {
        float[] rgb = material.appearance().baseColor().toRgb();
        int end = elements.start(part.first() + part.count());
        for (int corner = elements.start(part.first()); corner < end; corner++) {
          System.arraycopy(rgb, 0, colors, 3 * (shift + elements.positionIndices()[corner]), 3);
        }
      }
    }
  }

  private ElementJoiner elements(Function<ModelContent, Elements> kind) {
    ElementJoiner joiner = new ElementJoiner();
    for (Input input : inputs) {
      Elements elements = kind.apply(input.model);
      joiner.add(elements, 0, elements.count(), input.shift);
    }
    return joiner;
  }

  private Parts parts(Function<ModelContent, List<Part>> kind) {
    PartsBuilder builder = new PartsBuilder();
    for (Input input : inputs) {
      builder.addAll(Parts.of(kind.apply(input.model)), input.material);
    }
    return builder.build();
  }

  private FreeForm freeForm() {
    List<String> statements = new ArrayList<>();
    List<Long> lines = new ArrayList<>();
    Map<Target, Integer> defined = new EnumMap<>(Target.class);
    for (Input input : inputs) {
      Map<Target, Integer> before = new EnumMap<>(defined);
      FreeForm shifted =
          input.model.renumberedStatements(
              stream -> index -> index + input.shift.applyAsInt(stream));
      for (String text : shifted.statements()) {
        FreeFormStatement statement = new FreeFormStatement(text);
        statements.add(
            statement.renumber(
                (target, index) -> index > 0 ? index + before.getOrDefault(target, 0) : index));
        Target target = statement.defines();
        if (target != null) {
          defined.merge(target, 1, Integer::sum);
        }
      }
      lines.addAll(shifted.lines());
    }
    return statements.isEmpty()
        ? FreeForm.NONE
        : new FreeForm(
            List.copyOf(statements), List.copyOf(lines), parts(model -> model.freeForm().parts()));
  }
}
