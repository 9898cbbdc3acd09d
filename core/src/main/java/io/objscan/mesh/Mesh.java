package io.objscan.mesh;

import io.objscan.diagnostic.Diagnostic;
import io.objscan.internal.geometry.SurfaceArea;
import io.objscan.internal.geometry.Vectors;
import io.objscan.internal.parallel.Workers;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * What a renderer draws: vertices, and indices for triangles, line segments and points, each cut
 * into submeshes.
 *
 * <p>A vertex is one distinct v/vt/vn triple that an element uses. Vertices are ordered by position
 * index, then by first use: in faces, then polylines, then points. Generated normals and tangents
 * may split a vertex. A model with no elements gives every position as a point.
 *
 * <p>The arrays are exactly sized and are the mesh's own, not copies. While nobody writes to them,
 * a mesh is safe to share between threads. On an interrupted thread, methods that compute may throw
 * a {@link java.util.concurrent.CancellationException}.
 */
public final class Mesh {
  /** The most vertices that 16-bit indices can reach, leaving 0xFFFF for primitive restart. */
  public static final int MAX_SHORT_VERTICES = 0xFFFF;

  private final MeshData data;
  private final VertexData vertices;
  private final double[] origin;
  private final Bounds bounds;
  private final List<Diagnostic> warnings;
  private final Workers workers;

  /** Whether the triangles were reversed while their outside stayed where it was. */
  private final boolean reversed;

  Mesh(
      MeshData data,
      double[] origin,
      List<Diagnostic> warnings,
      boolean reversed,
      Workers workers) {
    this.data = data;
    this.origin = origin;
    this.warnings = warnings;
    this.reversed = reversed;
    this.workers = workers;
    vertices = data.vertices;
    bounds = data.bounds();
  }

  /** Returns the model's warnings, then the mesher's. */
  public List<Diagnostic> warnings() {
    return warnings;
  }

  /** Returns the number of vertices. */
  public int vertexCount() {
    return vertices.count();
  }

  /** Returns the number of triangles. */
  public int triangleCount() {
    return indices().length / 3;
  }

  /** Returns x, y and z of each vertex, relative to {@link #origin()}. */
  public float[] positions() {
    return vertices.positions();
  }

  /**
   * Returns x, y and z of each vertex's normal; empty if there are none. Where none is given or can
   * be generated, it is the file's z axis.
   */
  public float[] normals() {
    return vertices.normals();
  }

  /** Returns u and v of each vertex; empty if no corner has a texture coordinate. */
  public float[] texCoords() {
    return vertices.texCoords();
  }

  /** Returns red, green, blue and alpha of each vertex; empty if the model has no colours. */
  public float[] colors() {
    return vertices.colors();
  }

  /**
   * Returns x, y, z and w of each vertex's unit tangent; empty unless they were asked for and the
   * faces have texture coordinates. The bitangent {@code w * cross(normal, tangent)} points where
   * the file's v grows, which is up in the image, whether or not v is flipped.
   */
  public float[] tangents() {
    return vertices.tangents();
  }

  /**
   * Returns the index of the model's position, so the {@code v} line, that a vertex came from. The
   * points along curves have no line, and are numbered on from the model's last position.
   */
  public int sourcePosition(int vertex) {
    return vertices.source(Objects.checkIndex(vertex, vertexCount()));
  }

  /**
   * Returns the index of the model's face that a triangle was cut from.
   *
   * @throws IllegalStateException unless {@link Mesher.Builder#sourceFaces} was set
   */
  public int sourceFace(int triangle) {
    Objects.checkIndex(triangle, triangleCount());
    return sourceFaces()[triangle];
  }

  /** Returns the indices of the triangles, the line segments or the points. */
  public int[] indices(PrimitiveType type) {
    return data.primitives(type).indices();
  }

  /** Returns three vertex indices for each triangle. */
  public int[] indices() {
    return indices(PrimitiveType.TRIANGLES);
  }

  /** Returns two vertex indices for each segment of the polylines. */
  public int[] lineIndices() {
    return indices(PrimitiveType.LINES);
  }

  /** Returns the vertex index of each point. */
  public int[] pointIndices() {
    return indices(PrimitiveType.POINTS);
  }

  /**
   * Returns a new array that draws the triangles as quads, with four indices each. A quad of the
   * file stays one, unless the mesh was optimized; a lone triangle repeats its last corner.
   *
   * @throws IllegalStateException unless {@link Mesher.Builder#sourceFaces} was set
   */
  public int[] quadIndices() {
    return Quads.of(indices(), sourceFaces(), 0, triangleCount());
  }

  /**
   * Returns {@link #quadIndices()} for one submesh.
   *
   * @throws IllegalArgumentException unless it is one of {@link #submeshes()}
   */
  public int[] quadIndices(Submesh submesh) {
    requireOwn(submesh, PrimitiveType.TRIANGLES);
    int first = submesh.firstIndex() / 3;
    return Quads.of(indices(), sourceFaces(), first, first + submesh.indexCount() / 3);
  }

  /** Returns the ranges that cover {@link #indices(PrimitiveType)}. */
  public List<Submesh> submeshes(PrimitiveType type) {
    return data.primitives(type).submeshes();
  }

  /**
   * Returns the ranges that cover {@link #indices()}: the opaque ones, then the transparent ones,
   * each in order of first use.
   */
  public List<Submesh> submeshes() {
    return submeshes(PrimitiveType.TRIANGLES);
  }

  /** Returns the ranges that cover {@link #lineIndices()}, ordered as {@link #submeshes()} are. */
  public List<Submesh> lineSubmeshes() {
    return submeshes(PrimitiveType.LINES);
  }

  /** Returns the ranges that cover {@link #pointIndices()}, ordered as {@link #submeshes()} are. */
  public List<Submesh> pointSubmeshes() {
    return submeshes(PrimitiveType.POINTS);
  }

  /**
   * Returns {@link #submeshes()} with the transparent ones sorted back to front, by the distance of
   * the centre of their bounds from a camera. The camera is given relative to {@link #origin()}.
   */
  public List<Submesh> drawOrder(double cameraX, double cameraY, double cameraZ) {
    List<Submesh> order = new ArrayList<>(submeshes());
    order.sort(
        Comparator.comparingDouble(submesh -> {
          double[] center = submesh.bounds().center();
          return submesh.isTransparent()
              ? -Vectors.length(center[0] - cameraX, center[1] - cameraY, center[2] - cameraZ)
              : Double.NEGATIVE_INFINITY;
        }));
    return List.copyOf(order);
  }

  /** Returns x, y and z to add to each position to get its true place; zero for most models. */
  public double[] origin() {
    return origin.clone();
  }

  /** Returns the box round the finite {@link #positions()}. */
  public Bounds bounds() {
    return bounds;
  }

  /** Computes the summed area of the triangles whose positions are finite. */
  public double area() {
    return SurfaceArea.of(positions(), indices(), workers);
  }

  /**
   * Returns a new array of the vertices, interleaved.
   *
   * @throws IllegalArgumentException if the layout is packed
   * @throws MeshTooLargeException if it would be longer than Java allows
   */
  public float[] interleave(VertexLayout layout) {
    return interleaver(layout).toArray(workers);
  }

  /**
   * Puts the vertices, interleaved, at a buffer's position and advances that. They are written in
   * the buffer's byte order; a GPU needs {@link java.nio.ByteOrder#nativeOrder()}.
   *
   * @return the buffer
   * @throws IllegalArgumentException if fewer than {@code vertexCount() * layout.strideBytes()}
   *     bytes remain, or a value is too large for a half float; nothing is written then
   */
  public ByteBuffer interleave(VertexLayout layout, ByteBuffer target) {
    // Android 8 has this method only on Buffer.
    ((Buffer) target).position(target.position() + interleaver(layout).into(target));
    return target;
  }

  /**
   * Returns a new direct buffer of the vertices, interleaved, in native order and ready to read.
   *
   * @throws IllegalArgumentException if a value is too large for a half float
   * @throws MeshTooLargeException if it would be longer than Java allows
   */
  public ByteBuffer buffer(VertexLayout layout) {
    ByteBuffer target = Interleaver.allocateDirect((long) vertexCount() * layout.strideBytes());
    interleaver(layout).into(target);
    return target;
  }

  /** Returns one attribute of every vertex, in the way of {@link #buffer(VertexLayout)}. */
  public FloatBuffer buffer(VertexAttribute attribute) {
    return buffer(VertexLayout.of(attribute)).asFloatBuffer();
  }

  /** Returns a new direct buffer of {@link #indices()}, in native order and ready to read. */
  public IntBuffer indexBuffer() {
    return indexBuffer(PrimitiveType.TRIANGLES);
  }

  /** Returns {@link #indices(PrimitiveType)} in the way of {@link #indexBuffer()}. */
  public IntBuffer indexBuffer(PrimitiveType type) {
    ByteBuffer bytes = Interleaver.allocateDirect((long) Integer.BYTES * indices(type).length);
    bytes.asIntBuffer().put(indices(type));
    return bytes.asIntBuffer();
  }

  /** Returns {@link #shortIndices()} in the way of {@link #indexBuffer()}. */
  public ShortBuffer shortIndexBuffer() {
    return shortIndexBuffer(PrimitiveType.TRIANGLES);
  }

  /** Returns {@link #indices(PrimitiveType)} in the way of {@link #shortIndexBuffer()}. */
  public ShortBuffer shortIndexBuffer(PrimitiveType type) {
    short[] indices = narrow(indices(type));
    ByteBuffer bytes = Interleaver.allocateDirect((long) Short.BYTES * indices.length);
    bytes.asShortBuffer().put(indices);
    return bytes.asShortBuffer();
  }

  /**
   * Returns a new array of {@link #indices()} as unsigned 16-bit numbers.
   *
   * @throws IllegalStateException if there are more than {@link #MAX_SHORT_VERTICES} vertices, as
   *     there never are in a piece from {@link #splitForShortIndices()}
   */
  public short[] shortIndices() {
    return narrow(indices());
  }

  /** Returns {@link #lineIndices()} in the way of {@link #shortIndices()}. */
  public short[] shortLineIndices() {
    return narrow(lineIndices());
  }

  /** Returns {@link #pointIndices()} in the way of {@link #shortIndices()}. */
  public short[] shortPointIndices() {
    return narrow(pointIndices());
  }

  /** Returns {@link #split} for {@link #MAX_SHORT_VERTICES}. */
  public List<Mesh> splitForShortIndices() {
    return split(MAX_SHORT_VERTICES);
  }

  /**
   * Returns pieces of at most so many vertices, which together draw the same triangles, segments
   * and points in the same order. A mesh that is small enough is its own only piece; in other
   * pieces the vertices are in order of first use.
   *
   * @throws IllegalArgumentException if the limit is under 3
   */
  public List<Mesh> split(int maxVertices) {
    if (maxVertices < 3) {
      throw new IllegalArgumentException("a piece needs at least 3 vertices, not " + maxVertices);
    }
    if (vertexCount() <= maxVertices) {
      return List.of(this);
    }
    // Normals that were averaged piece by piece would show the cuts.
    MeshData whole = data.withVertices(verticesWithNormals());
    List<Mesh> pieces = new ArrayList<>();
    for (MeshData piece : new Splitter(whole, maxVertices).split(workers)) {
      pieces.add(with(piece));
    }
    return List.copyOf(pieces);
  }

  /**
   * Returns a mesh of one submesh, with copies of only the vertices that it uses, in their order
   * here. It takes a time that follows the submesh's size. A mesh's only submesh gives that mesh.
   *
   * @throws IllegalArgumentException if the submesh is not of this mesh
   */
  public Mesh extract(Submesh submesh) {
    requireOwn(submesh, submesh.type());
    int count = submeshes().size() + lineSubmeshes().size() + pointSubmeshes().size();
    return count == 1 ? this : with(data.extract(submesh, workers));
  }

  /**
   * Returns a mesh that draws the same faster: the triangles of each submesh are ordered for a
   * GPU's vertex cache, and the vertices by first use.
   */
  public Mesh optimize() {
    return with(data.optimize(workers));
  }

  private Mesh with(MeshData other) {
    return new Mesh(other, origin, warnings, reversed, workers);
  }

  private void requireOwn(Submesh submesh, PrimitiveType type) {
    if (!data.primitives(type).has(submesh)) {
      throw new IllegalArgumentException(submesh + " is not among this mesh's " + type);
    }
  }

  private int[] sourceFaces() {
    int[] faces = data.primitives(PrimitiveType.TRIANGLES).sourceFaces();
    if (faces == null && triangleCount() > 0) {
      throw new IllegalStateException("this needs a mesher with sourceFaces(true)");
    }
    return faces == null ? new int[0] : faces;
  }

  private Interleaver interleaver(VertexLayout layout) {
    boolean wantsNormals = layout.attributes().contains(VertexAttribute.NORMAL);
    return new Interleaver(wantsNormals ? verticesWithNormals() : vertices, layout);
  }

  private VertexData verticesWithNormals() {
    return normals().length > 0 || vertices.averagedNormals() != null || triangleCount() == 0
        ? vertices
        : vertices.withAveragedNormals(NormalSource.averaged(data, reversed, workers));
  }

  private short[] narrow(int[] wide) {
    if (vertexCount() > MAX_SHORT_VERTICES) {
      throw new IllegalStateException(
          vertexCount() + " vertices are too many for 16-bit indices; use splitForShortIndices()");
    }
    short[] narrow = new short[wide.length];
    for (int i = 0; i < narrow.length; i++) {
      narrow[i] = (short) wide[i];
    }
    return narrow;
  }
}
