package io.objscan.bench;

import de.javagl.obj.Obj;
import de.javagl.obj.ObjData;
import de.javagl.obj.ObjFace;
import io.objscan.corpus.reference.ReferenceModel;
import io.objscan.corpus.reference.ReferenceModel.Corner;
import io.objscan.mesh.Mesh;
import io.objscan.model.Faces;
import io.objscan.model.ObjModel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Counts and hashes by which the results of different loaders can be compared. */
final class Facts {
  private static final String TRIANGLES = "triangles";
  private static final String POSITIONS = "position bits";
  private static final String NORMALS = "normal bits";
  private static final String TEX_COORDS = "texture coordinate bits";
  private static final String POSITION_INDICES = "position indices";
  private static final String OTHER_INDICES = "other indices";
  private static final String VERTICES = "vertex sources";

  private Facts() {}

  static Map<String, Long> triangles(long count) {
    return Map.of(TRIANGLES, count);
  }

  static Map<String, Long> materials(long count) {
    return Map.of("materials", count);
  }

  static Map<String, Long> of(ObjModel model) {
    Faces faces = model.faces();
    IntStream others =
        IntStream.range(0, faces.cornerCount())
            .map(corner -> mix(faces.texCoordIndex(corner), faces.normalIndex(corner)));
    return Map.of(
        TRIANGLES,
        faces.cornerCount() - 2L * faces.count(),
        POSITIONS,
        (long) Arrays.hashCode(model.positions()),
        NORMALS,
        (long) Arrays.hashCode(model.normals()),
        TEX_COORDS,
        (long) Arrays.hashCode(model.texCoords()),
        POSITION_INDICES,
        hash(Arrays.stream(faces.positionIndices())),
        OTHER_INDICES,
        hash(others));
  }

  static Map<String, Long> of(Mesh mesh) {
    IntStream sources = IntStream.range(0, mesh.vertexCount()).map(mesh::sourcePosition);
    return Map.of(TRIANGLES, (long) mesh.triangleCount(), VERTICES, hash(sources));
  }

  static Map<String, Long> of(Obj obj) {
    long[] corners = corners(obj);
    return Map.of(
        TRIANGLES,
        corners.length - 2L * obj.getNumFaces(),
        POSITIONS,
        (long) Arrays.hashCode(ObjData.getVerticesArray(obj)),
        NORMALS,
        (long) Arrays.hashCode(ObjData.getNormalsArray(obj)),
        TEX_COORDS,
        (long) Arrays.hashCode(ObjData.getTexCoordsArray(obj, 2)),
        POSITION_INDICES,
        hash(Arrays.stream(corners).mapToInt(Facts::position)),
        OTHER_INDICES,
        hash(Arrays.stream(corners).mapToInt(c -> (int) c)));
  }

  /** A list of floats has the hash of the same floats in an array. */
  static Map<String, Long> of(ReferenceModel model) {
    List<Corner> corners = model.faces.stream().flatMap(face -> face.corners().stream()).toList();
    Map<String, Long> facts = new HashMap<>();
    facts.put(TRIANGLES, corners.size() - 2L * model.faces.size());
    facts.put(POSITIONS, (long) model.positions.hashCode());
    facts.put(NORMALS, (long) model.normals.hashCode());
    facts.put(TEX_COORDS, (long) model.texCoords.hashCode());
    facts.put(POSITION_INDICES, hash(corners.stream().mapToInt(Corner::position)));
    facts.put(OTHER_INDICES, hash(corners.stream().mapToInt(c -> mix(c.texCoord(), c.normal()))));
    return facts;
  }

  /**
   * Returns the vertices too, unless generated normals may split some, or there are no corners. It
   * sorts them, since the reference's hash set is quadratic on {@link Shape#COLLIDING_TRIPLES}.
   */
  static Map<String, Long> withVertices(ReferenceModel model) {
    List<Corner> corners = model.elements().stream().flatMap(e -> e.corners().stream()).toList();
    boolean keepsNormals =
        corners.stream().allMatch(corner -> corner.normal() < 0)
            || corners.stream().allMatch(corner -> hasUsableNormal(model, corner));
    LongStream packed =
        corners.stream().mapToLong(c -> pack(c.position(), c.texCoord(), c.normal()));
    return keepsNormals && !corners.isEmpty() ? withVertices(of(model), packed) : of(model);
  }

  /** Returns the vertices too, for a file of faces whose corners all have a normal, or none. */
  static Map<String, Long> withVertices(Obj obj) {
    return withVertices(of(obj), Arrays.stream(corners(obj)));
  }

  private static Map<String, Long> withVertices(Map<String, Long> others, LongStream corners) {
    Map<String, Long> facts = new HashMap<>(others);
    facts.put(VERTICES, hash(corners.sorted().distinct().mapToInt(Facts::position)));
    return facts;
  }

  /** Returns the bytes of all primitive arrays in a model. */
  static long arrayBytes(ObjModel model) {
    long floats =
        Stream.of(
                model.positions(),
                model.weights(),
                model.colors(),
                model.alphas(),
                model.texCoords(),
                model.texCoordDepths(),
                model.normals())
            .mapToLong(array -> array.length)
            .sum();
    long ints =
        Stream.of(model.faces(), model.polylines(), model.points())
            .mapToLong(elements ->
                (long) elements.cornerCount()
                    + elements.texCoordIndices().length
                    + elements.normalIndices().length
                    + (elements.uniformSize() == 0 ? elements.count() : 0))
            .sum();
    long doubles = model.hasPrecisePositions() ? model.positions().length : 0;
    return floats * Float.BYTES + ints * Integer.BYTES + doubles * Double.BYTES;
  }

  /** Puts the position index in the high half, and the others, mixed, in the low one. */
  private static long pack(int position, int texCoord, int normal) {
    return ((long) position << Integer.SIZE) | Integer.toUnsignedLong(mix(texCoord, normal));
  }

  private static int position(long packed) {
    return (int) (packed >> Integer.SIZE);
  }

  private static long[] corners(Obj obj) {
    LongStream.Builder corners = LongStream.builder();
    for (int f = 0; f < obj.getNumFaces(); f++) {
      ObjFace face = obj.getFace(f);
      for (int i = 0; i < face.getNumVertices(); i++) {
        int texCoord = face.containsTexCoordIndices() ? face.getTexCoordIndex(i) : Faces.ABSENT;
        int normal = face.containsNormalIndices() ? face.getNormalIndex(i) : Faces.ABSENT;
        corners.add(pack(face.getVertexIndex(i), texCoord, normal));
      }
    }
    return corners.build().toArray();
  }

  private static boolean hasUsableNormal(ReferenceModel model, Corner vertex) {
    if (vertex.normal() < 0) {
      return false;
    }
    List<Float> normal = model.normals.subList(3 * vertex.normal(), 3 * vertex.normal() + 3);
    double size = normal.stream().mapToDouble(Math::abs).sum();
    return size > 0 && Double.isFinite(size);
  }

  private static int mix(int hash, int value) {
    return hash * 1_000_003 + value;
  }

  private static long hash(IntStream values) {
    return values.reduce(1, Facts::mix);
  }
}
