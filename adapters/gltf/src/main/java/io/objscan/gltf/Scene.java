package io.objscan.gltf;

import io.objscan.diagnostic.Code;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.PrimitiveType;
import io.objscan.mesh.Submesh;
import io.objscan.model.Appearance;
import io.objscan.model.Name;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Sorts a mesh's submeshes into nodes, one for each object or group that they name, and measures
 * each, since a GLB file describes its data before it holds it.
 */
final class Scene {
  final Mesh mesh;
  private final Omissions omissions;
  private final Map<List<Name>, List<Primitive>> nodes = new LinkedHashMap<>();
  private final Map<Surface, Integer> surfaces = new LinkedHashMap<>();
  private final boolean allFinite;
  private final boolean anyTranslucent;

  /** For each vertex, the last submesh that used it, counted from 1. Empty if there is only one. */
  private final int[] lastUser;

  // Shortcuts to the two maps, so that a long name is not hashed again for each submesh.
  private final IdentityHashMap<Appearance, Integer> seenOpaque = new IdentityHashMap<>();
  private final IdentityHashMap<Appearance, Integer> seenTranslucent = new IdentityHashMap<>();
  private List<Name> lastNames = List.of();
  private List<Primitive> lastNode = List.of();

  private int submeshCount;

  Scene(Mesh mesh, Omissions omissions) {
    this.mesh = mesh;
    this.omissions = omissions;
    allFinite = areFinite(mesh.positions());
    anyTranslucent = hasTranslucent(mesh.colors());
    int total = 0;
    for (PrimitiveType type : PrimitiveType.values()) {
      total += mesh.submeshes(type).size();
    }
    lastUser = new int[total > 1 ? mesh.vertexCount() : 0];
    for (PrimitiveType type : PrimitiveType.values()) {
      List<Attribute> attributes = attributesOf(type);
      for (Submesh submesh : mesh.submeshes(type)) {
        add(submesh, type, attributes);
      }
    }
    if (nodes.isEmpty()) {
      omissions.add(Code.NO_GEOMETRY, "the scene is empty: the model has nothing to draw", 1);
    }
  }

  /** Returns the primitives of each node. */
  Collection<List<Primitive>> nodes() {
    return nodes.values();
  }

  /** Returns what each glTF material is to be made of. */
  List<Surface> surfaces() {
    return new ArrayList<>(surfaces.keySet());
  }

  /** Takes the vertex colours from each primitive whose material has no use for them. */
  void dropUnusedColors(Materials materials) {
    if (mesh.colors().length > 0) {
      for (List<Primitive> node : nodes.values()) {
        node.replaceAll(old -> materials.usesVertexColors(old.material()) ? old : old.uncolored());
      }
    }
  }

  private List<Attribute> attributesOf(PrimitiveType type) {
    // Beside faces, lines and points have stand-in normals, by which a viewer would shade them.
    boolean shaded =
        type == PrimitiveType.TRIANGLES
            || (type == PrimitiveType.POINTS && mesh.triangleCount() == 0);
    List<Attribute> attributes = new ArrayList<>();
    for (Attribute attribute : Attribute.values()) {
      boolean shades = attribute == Attribute.NORMAL || attribute == Attribute.TANGENT;
      if (attribute.of(mesh).length > 0 && (shaded || !shades)) {
        attributes.add(attribute);
      }
    }
    return attributes;
  }

  private void add(Submesh submesh, PrimitiveType type, List<Attribute> attributes) {
    int[] indices = mesh.indices(type);
    int indexCount = allFinite ? submesh.indexCount() : finiteIndexCount(submesh, type);
    if (indexCount == 0) {
      return;
    }
    int[] run = lastUser.length == 0 ? new int[] {0, mesh.vertexCount()} : run(submesh, indices);
    int material = materialOf(submesh, anyTranslucent && isTranslucent(submesh, indices));
    nodeOf(submesh)
        .add(new Primitive(submesh, type, attributes, indexCount, run[0], run[1], material));
  }

  private int materialOf(Submesh submesh, boolean translucent) {
    IdentityHashMap<Appearance, Integer> seen = translucent ? seenTranslucent : seenOpaque;
    Integer material = seen.get(submesh.appearance());
    if (material == null) {
      Integer known =
          surfaces.putIfAbsent(new Surface(submesh.appearance(), translucent), surfaces.size());
      material = known == null ? surfaces.size() - 1 : known;
      seen.put(submesh.appearance(), material);
    }
    return material;
  }

  private List<Primitive> nodeOf(Submesh submesh) {
    List<Name> names = new ArrayList<>(1 + submesh.rawGroups().size());
    names.add(submesh.rawObject());
    names.addAll(submesh.rawGroups());
    if (!names.equals(lastNames)) {
      List<Primitive> fresh = new ArrayList<>(1);
      lastNode = Objects.requireNonNullElse(nodes.putIfAbsent(names, fresh), fresh);
      lastNames = names;
    }
    return lastNode;
  }

  /** Returns the submesh's first vertex, or that they are scattered, and then their number. */
  private int[] run(Submesh submesh, int[] indices) {
    int user = ++submeshCount;
    int least = Integer.MAX_VALUE;
    int greatest = 0;
    int count = 0;
    for (int i = submesh.firstIndex(), end = i + submesh.indexCount(); i < end; i++) {
      int vertex = indices[i];
      if (lastUser[vertex] != user) {
        lastUser[vertex] = user;
        least = Math.min(least, vertex);
        greatest = Math.max(greatest, vertex);
        count++;
      }
    }
    return new int[] {greatest - least + 1 == count ? least : Primitive.SCATTERED, count};
  }

  private int finiteIndexCount(Submesh submesh, PrimitiveType type) {
    int all = submesh.indexCount();
    int kept =
        Primitive.finiteIndices(
                mesh.positions(), mesh.indices(type), submesh.firstIndex(), all, type)
            .length;
    if (kept < all) {
      String message = " was left out: a position of it is not finite";
      int count = (all - kept) / type.indexCount();
      switch (type) {
        case TRIANGLES -> omissions.add(Code.NON_FINITE_TRIANGLE, "a triangle" + message, count);
        case LINES -> omissions.add(Code.NON_FINITE_LINE, "a line" + message, count);
        case POINTS -> omissions.add(Code.NON_FINITE_POINT, "a point" + message, count);
      }
    }
    return kept;
  }

  private boolean isTranslucent(Submesh submesh, int[] indices) {
    float[] colors = mesh.colors();
    for (int i = submesh.firstIndex(), end = i + submesh.indexCount(); i < end; i++) {
      if (colors[4 * indices[i] + 3] < 1) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasTranslucent(float[] colors) {
    for (int i = 3; i < colors.length; i += 4) {
      if (colors[i] < 1) {
        return true;
      }
    }
    return false;
  }

  private static boolean areFinite(float[] values) {
    for (float value : values) {
      if (!Float.isFinite(value)) {
        return false;
      }
    }
    return true;
  }
}
