package io.objscan.fuzz;

import io.objscan.corpus.reference.ReferenceMesher;
import io.objscan.corpus.reference.ReferenceModel;
import io.objscan.corpus.reference.ReferenceModel.Corner;
import io.objscan.corpus.reference.ReferenceModel.Element;
import io.objscan.corpus.reference.ReferenceParser;
import io.objscan.corpus.reference.Refusal;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.mesh.Triangulation;
import io.objscan.model.FreeForm;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Requires that a mesh has the reference's vertices, and draws each element with its own. */
final class MeshOracle {
  private static final List<Float> WHITE = List.of(1f, 1f, 1f);

  /** Colours above 1 may be of 8 bits or 16, which the reader may have divided by 255 already. */
  private static final List<Float> BRIGHT_SCALES = List.of(1f, 255f, 65_535f, 65_535f / 255);

  private final ReferenceModel model;
  private final Mesh mesh;
  private final List<Float> colorScales;

  private MeshOracle(ReferenceModel model, Mesh mesh) {
    this.model = model;
    this.mesh = mesh;
    boolean bright = model.colors.stream().anyMatch(channel -> channel > 1);
    colorScales = new ArrayList<>(bright ? BRIGHT_SCALES : List.of(1f));
  }

  /** Checks nothing if the input must be refused. */
  static void check(byte[] input, int threads) throws IOException {
    ReferenceModel expected;
    try {
      expected = ReferenceParser.parse(input);
    } catch (Refusal refused) {
      return;
    }
    ObjModel model = Setup.DEFAULT.read(input);
    if (ReferenceMesher.hasCurve(expected)) {
      // The reference draws no curve, so only what lies beside one can be compared.
      if (expected.elements().isEmpty()) {
        return;
      }
      model = model.toBuilder().freeForm(FreeForm.NONE).build();
    }
    for (Triangulation triangulation : Triangulation.values()) {
      Mesh mesh =
          Mesher.builder().threads(threads).triangulation(triangulation).build().mesh(model);
      MeshOracle oracle = new MeshOracle(expected, mesh);
      oracle.checkVertices();
      oracle.checkFaces(triangulation == Triangulation.FAN);
      oracle.checkLinesAndPoints();
    }
  }

  private void checkVertices() {
    List<Corner> vertices = ReferenceMesher.vertices(model);
    boolean anyNormal = vertices.stream().anyMatch(vertex -> vertex.normal() >= 0);
    boolean anyTexCoord = vertices.stream().anyMatch(vertex -> vertex.texCoord() >= 0);
    Expect.equal("has normals", anyNormal, mesh.normals().length > 0);
    Expect.equal("has texCoords", anyTexCoord, mesh.texCoords().length > 0);
    if (anyNormal && !vertices.stream().allMatch(this::hasUsableNormal)) {
      // Computed normals may split vertices, so only the elements' corners can be compared.
      return;
    }
    Expect.equal("vertex count", vertices.size(), mesh.vertexCount());
    for (int i = 0; i < vertices.size(); i++) {
      checkVertex(vertices.get(i), i);
    }
  }

  private void checkFaces(boolean fan) {
    int[] indices = mesh.indices();
    int at = 0;
    for (Element face : byMaterial(model.faces)) {
      List<Corner> corners = face.corners();
      int end = at + 3 * (corners.size() - 2);
      Expect.that("enough triangles", end <= indices.length);
      Set<Integer> drawn = new HashSet<>();
      for (int i = 2; i < corners.size(); i++) {
        for (Corner corner : List.of(corners.get(0), corners.get(i - 1), corners.get(i))) {
          int vertex = indices[at++];
          drawn.add(mesh.sourcePosition(vertex));
          if (fan) {
            checkVertex(corner, vertex);
          }
        }
      }
      Set<Integer> positions = new HashSet<>(corners.stream().map(Corner::position).toList());
      Expect.equal("positions of a face's triangles", positions, drawn);
    }
    Expect.equal("index count", at, indices.length);
  }

  private void checkLinesAndPoints() {
    List<Corner> ends = new ArrayList<>();
    for (Element polyline : byMaterial(model.polylines)) {
      for (int i = 1; i < polyline.corners().size(); i++) {
        ends.addAll(polyline.corners().subList(i - 1, i + 1));
      }
    }
    checkIndices(ends, mesh.lineIndices());
    checkIndices(
        ReferenceMesher.isPointCloud(model)
            ? ReferenceMesher.vertices(model)
            : byMaterial(model.points).stream().map(point -> point.corners().get(0)).toList(),
        mesh.pointIndices());
  }

  private void checkIndices(List<Corner> expected, int[] indices) {
    Expect.equal("indices of lines or points", expected.size(), indices.length);
    for (int i = 0; i < indices.length; i++) {
      checkVertex(expected.get(i), indices[i]);
    }
  }

  private static List<Element> byMaterial(List<Element> elements) {
    Map<String, List<Element>> groups = new LinkedHashMap<>();
    for (Element element : elements) {
      groups.computeIfAbsent(element.state().material(), name -> new ArrayList<>()).add(element);
    }
    return groups.values().stream().flatMap(List::stream).toList();
  }

  private void checkVertex(Corner corner, int vertex) {
    int position = corner.position();
    Expect.equal("source position", position, mesh.sourcePosition(vertex));
    double[] origin = mesh.origin();
    boolean shifted = Arrays.stream(origin).anyMatch(coordinate -> coordinate != 0);
    for (int axis = 0; axis < 3; axis++) {
      int at = 3 * position + axis;
      float relative = (float) (model.precisePositions.get(at) - origin[axis]);
      float expected = shifted ? relative : model.positions.get(at);
      Expect.equal("vertex position", expected, mesh.positions()[3 * vertex + axis]);
    }
    if (mesh.texCoords().length > 0) {
      List<Float> texCoord = finiteOr(model.texCoords, corner.texCoord(), List.of(0f, 0f));
      Expect.floats("vertex texCoord", texCoord, slice(mesh.texCoords(), 2 * vertex, 2));
    }
    if (hasUsableNormal(corner)) {
      Expect.floats("vertex normal", normal(corner), slice(mesh.normals(), 3 * vertex, 3));
    } else if (mesh.normals().length > 0) {
      float[] normal = slice(mesh.normals(), 3 * vertex, 3);
      double length = Math.hypot(Math.hypot(normal[0], normal[1]), normal[2]);
      Expect.that("a computed normal has length 1", Math.abs(length - 1) < 1e-5);
    }
    if (!model.colors.isEmpty()) {
      checkColor(finiteOr(model.colors, position, WHITE), slice(mesh.colors(), 4 * vertex, 3));
    }
  }

  /** Requires that one scale explains every colour but white, which stands for none. */
  private void checkColor(List<Float> written, float[] actual) {
    if (written.equals(WHITE)) {
      Expect.floats("vertex color", WHITE, actual);
      return;
    }
    colorScales.removeIf(
        scale -> IntStream.range(0, 3).anyMatch(i -> written.get(i) / scale != actual[i]));
    if (colorScales.isEmpty()) {
      Expect.equal("vertex color, on the scale of the others", written, Arrays.toString(actual));
    }
  }

  private List<Float> normal(Corner corner) {
    return finiteOr(model.normals, corner.normal(), List.of(0f, 0f, 0f));
  }

  private boolean hasUsableNormal(Corner corner) {
    return normal(corner).stream().anyMatch(value -> value != 0);
  }

  private static List<Float> finiteOr(List<Float> values, int index, List<Float> fallback) {
    int size = fallback.size();
    List<Float> tuple = index < 0 ? fallback : values.subList(size * index, size * (index + 1));
    return tuple.stream().allMatch(Float::isFinite) ? tuple : fallback;
  }

  private static float[] slice(float[] values, int start, int length) {
    return Arrays.copyOfRange(values, start, start + length);
  }
}
