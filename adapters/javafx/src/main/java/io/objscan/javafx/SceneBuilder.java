package io.objscan.javafx;

import io.objscan.mesh.Mesh;
import io.objscan.mesh.MeshNode;
import io.objscan.mesh.PrimitiveType;
import io.objscan.model.Appearance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Makes groups and mesh views. JavaFX draws only triangles, so a segment is the outline of one with
 * no area, and a point the outline of a tiny one.
 */
final class SceneBuilder {
  /** The size of a point, as a share of the model's diagonal. */
  private static final float POINT_SHARE = 1 / 300f;

  /** JavaFX sorts nothing by depth, but draws a lower view order later. */
  private static final double TRANSPARENT_ORDER = -1;

  // JavaFX derives a tangent frame for each corner, and draws it black if there is none. So what
  // lacks them gets texture coordinates that span an area, and a normal that no line runs along.
  private static final float[] SPREAD = {0, 0, 1, 0, 0, 1};
  private static final float[] SKEW_NORMAL = {0.2718f, 0.3141f, 0.9096f};

  private final Images images;
  private final Materials materials;
  private final float pointSize;

  SceneBuilder(Mesh mesh, Images images) {
    this.images = images;
    materials = new Materials(images);
    double diagonal = mesh.bounds().diagonal();
    pointSize = POINT_SHARE * (diagonal > 0 ? (float) diagonal : 1);
  }

  Group group(MeshNode source) {
    List<Node> children = new ArrayList<>();
    for (MeshNode.Draw draw : source.draws()) {
      addViews(draw, children);
    }
    for (MeshNode child : source.children()) {
      children.add(group(child));
    }
    Group group = new Group(children);
    group.setId(source.name());
    // The more of a group is transparent, the later it is drawn.
    double orders = 0;
    for (Node child : children) {
      orders += child.getViewOrder();
    }
    group.setViewOrder(orders == 0 ? 0 : orders / children.size());
    return group;
  }

  private void addViews(MeshNode.Draw draw, List<Node> views) {
    Mesh piece = draw.mesh().extract(draw.submesh());
    Materials.Surface surface = materials.of(draw);
    int[] corners = corners(piece.indices(draw.type()), draw.type());
    if (!surface.takesVertexColors()) {
      views.add(view(draw, piece, corners, surface, null));
      return;
    }
    for (int from = 0; from < corners.length; ) {
      int to = from + Math.min(corners.length - from, 3 * Palette.MAX_TRIANGLES);
      int[] some = Arrays.copyOfRange(corners, from, to);
      Palette palette = Palette.of(piece.colors(), some);
      views.add(view(draw, piece, some, materials.painted(draw, palette.pixels()), palette));
      from = to;
    }
  }

  /** Returns three vertices for each triangle, segment or point, the last repeated if need be. */
  private static int[] corners(int[] indices, PrimitiveType type) {
    int each = type.indexCount();
    if (each == 3) {
      return indices;
    }
    int[] corners = new int[indices.length / each * 3];
    for (int i = 0; i < corners.length; i++) {
      corners[i] = indices[i / 3 * each + Math.min(i % 3, each - 1)];
    }
    return corners;
  }

  private MeshView view(
      MeshNode.Draw draw,
      Mesh piece,
      int[] corners,
      Materials.Surface surface,
      @Nullable Palette palette) {
    boolean faces = draw.type() == PrimitiveType.TRIANGLES;
    boolean points = draw.type() == PrimitiveType.POINTS;
    boolean mapped = faces && piece.texCoords().length > 0;
    int[] elements = new int[3 * corners.length];
    for (int i = 0; i < corners.length; i++) {
      elements[3 * i] = points ? 3 * corners[i] + i % 3 : corners[i];
      elements[3 * i + 1] = faces ? corners[i] : 0;
      elements[3 * i + 2] = palette != null ? i : mapped ? corners[i] : i % 3;
    }
    TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
    mesh.getPoints().setAll(points ? markers(piece.positions()) : piece.positions());
    mesh.getNormals().setAll(faces ? piece.normals() : SKEW_NORMAL);
    if (palette != null) {
      mesh.getTexCoords().setAll(palette.texCoords());
    } else {
      Appearance look = draw.submesh().appearance();
      mesh.getTexCoords().setAll(mapped ? images.place(look, piece.texCoords(), true) : SPREAD);
    }
    mesh.getFaces().setAll(elements);

    MeshView view = new MeshView(mesh);
    view.setMaterial(surface.material());
    if (!faces) {
      view.setDrawMode(DrawMode.LINE);
    }
    if (!faces || surface.transparent()) {
      view.setCullFace(CullFace.NONE);
    }
    if (surface.transparent()) {
      view.setViewOrder(TRANSPARENT_ORDER);
    }
    return view;
  }

  /** Returns three positions for each one, each moved a little along another axis. */
  private float[] markers(float[] positions) {
    float[] markers = new float[3 * positions.length];
    for (int corner = 0; corner < positions.length; corner++) {
      System.arraycopy(positions, corner - corner % 3, markers, 3 * corner, 3);
      markers[3 * corner + corner % 3] += pointSize;
    }
    return markers;
  }
}
