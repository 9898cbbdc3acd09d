package io.objscan.mesh;

import io.objscan.diagnostic.Diagnostic;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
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
 * <p>The arrays are exactly sized and are not copies. One that needed no change is the model's own,
 * so clone an array before you write to it if the model is still in use. While nobody writes to
 * them, a mesh is safe to share between threads. On an interrupted thread, methods that compute may
 * throw a {@link java.util.concurrent.CancellationException}.
 */
public final class Mesh {
  /** The most vertices that 16-bit indices can reach, leaving 0xFFFF for primitive restart. */
  public static final int MAX_SHORT_VERTICES = 0xFFFF;

  final VertexData vertices;
  final Primitives triangles;
  final Primitives lines;
  final Primitives points;
  final int threads;
  private final double[] origin;
  private final Bounds bounds;
  List<Diagnostic> warnings = List.of();

  Mesh(VertexData vertices, Primitives[] kinds, double[] origin, int threads) {
    this.vertices = vertices;
    triangles = kinds[0];
    lines = kinds[1];
    points = kinds[2];
    this.origin = origin;
    this.threads = threads;
    bounds = triangles.bounds().union(lines.bounds()).union(points.bounds());
  }

  /** Returns the triangles, the line segments and the points. */
  Primitives[] kinds() {
    return new Primitives[] {triangles, lines, points};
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

  /** Returns the index of the model's position, so the {@code v} line, that a vertex came from. */
  public int sourcePosition(int vertex) {
    return vertices.source(Objects.checkIndex(vertex, vertexCount()));
  }

  /** Returns three vertex indices for each triangle. */
  public int[] indices() {
    return triangles.indices();
  }

  /** Returns two vertex indices for each segment of the polylines. */
  public int[] lineIndices() {
    return lines.indices();
  }

  /** Returns the vertex index of each point. */
  public int[] pointIndices() {
    return points.indices();
  }

  /**
   * Returns the ranges that cover {@link #indices()}: the opaque ones, then the transparent ones,
   * each in order of first use.
   */
  public List<Submesh> submeshes() {
    return triangles.submeshes();
  }

  /** Returns the ranges that cover {@link #lineIndices()}, ordered as {@link #submeshes()} are. */
  public List<Submesh> lineSubmeshes() {
    return lines.submeshes();
  }

  /** Returns the ranges that cover {@link #pointIndices()}, ordered as {@link #submeshes()} are. */
  public List<Submesh> pointSubmeshes() {
    return points.submeshes();
  }

  /**
   * Returns {@link #submeshes()} with the transparent ones sorted back to front, by the distance of
   * the centre of their bounds from a camera. The camera is given relative to {@link #origin()}.
   */
  public List<Submesh> drawOrder(double cameraX, double cameraY, double cameraZ) {
    List<Submesh> order = new ArrayList<>(submeshes());
    order.sort(
        Comparator.comparingDouble(
            submesh -> {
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
    return SurfaceArea.of(positions(), indices(), threads);
  }

  /**
   * Returns a new array of the vertices, interleaved.
   *
   * @throws MeshTooLargeException if it would be longer than Java allows
   */
  public float[] interleave(VertexLayout layout) {
    return new Interleaver(vertices, layout).toArray(threads);
  }

  /**
   * Puts the vertices, interleaved, at a buffer's position and advances that. They are written in
   * the buffer's byte order; a GPU needs {@link java.nio.ByteOrder#nativeOrder()}.
   *
   * @return the buffer
   * @throws IllegalArgumentException if fewer than {@code vertexCount() * layout.strideBytes()}
   *     bytes remain; nothing is written then
   */
  public ByteBuffer interleave(VertexLayout layout, ByteBuffer target) {
    new Interleaver(vertices, layout).into(target);
    return target;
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
    return vertexCount() <= maxVertices ? List.of(this) : new Splitter(this, maxVertices).split();
  }

  /** Returns the model's warnings, then the mesher's. */
  public List<Diagnostic> warnings() {
    return warnings;
  }

  /** Returns the indices of the triangles, the segments or the points. */
  public int[] indices(PrimitiveType type) {
    return kinds()[3 - type.indexCount()].indices();
  }

  /** Returns the ranges that cover {@link #indices(PrimitiveType)}. */
  public List<Submesh> submeshes(PrimitiveType type) {
    return kinds()[3 - type.indexCount()].submeshes();
  }

  /** Returns a mesh of one submesh and the vertices that it uses. */
  public Mesh extract(Submesh submesh) {
    int kind = submeshes().contains(submesh) ? 0 : lineSubmeshes().contains(submesh) ? 1 : 2;
    int first = submesh.firstIndex();
    int[] range = Arrays.copyOfRange(kinds()[kind].indices(), first, first + submesh.indexCount());
    int[] kept = Arrays.stream(range).sorted().distinct().toArray();
    Arrays.setAll(range, i -> Arrays.binarySearch(kept, range[i]));
    Primitives[] only = {Primitives.NONE, Primitives.NONE, Primitives.NONE};
    only[kind] = new Primitives(range, List.of(submesh.with(0, range.length, submesh.bounds())));
    return new Mesh(vertices.select(kept, threads), only, origin, threads);
  }

  /** Returns a new direct buffer of one attribute, in native order. */
  public FloatBuffer buffer(VertexAttribute attribute) {
    return buffer(VertexLayout.of(attribute)).asFloatBuffer();
  }

  /** Returns a new direct buffer of the vertices, interleaved, in native order. */
  public ByteBuffer buffer(VertexLayout layout) {
    return interleave(layout, direct((long) vertexCount() * layout.strideBytes())).flip();
  }

  /** Returns a new direct buffer of the triangles' indices, in native order. */
  public IntBuffer indexBuffer() {
    return indexBuffer(PrimitiveType.TRIANGLES);
  }

  /** Returns a new direct buffer of indices, in native order. */
  public IntBuffer indexBuffer(PrimitiveType type) {
    return direct(4L * indices(type).length).asIntBuffer().put(indices(type)).flip();
  }

  /** Returns a new direct buffer of 16-bit indices, in native order. */
  public ShortBuffer shortIndexBuffer(PrimitiveType type) {
    return direct(2L * indices(type).length).asShortBuffer().put(narrow(indices(type))).flip();
  }

  private static ByteBuffer direct(long bytes) {
    return ByteBuffer.allocateDirect(MeshTooLargeException.check(bytes, "bytes"))
        .order(ByteOrder.nativeOrder());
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
