package io.objscan.mesh;

import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * The submeshes of a mesh as a tree for a scene graph: a node for each object, and under it a node
 * for each group. What has no object or no group belongs to the node above. The tree has the names
 * that the mesh's {@link Grouping} keeps. Immutable.
 */
public final class MeshNode {
  private final String name;
  private final List<Draw> draws = new ArrayList<>();
  private final List<MeshNode> children = new ArrayList<>();
  private final Map<String, MeshNode> childrenByName = new HashMap<>();

  /**
   * One draw call.
   *
   * @param mesh the mesh, or the piece of it, that has the vertices and indices
   * @param type the index array that the submesh is a range of
   * @param submesh the range
   */
  public record Draw(Mesh mesh, PrimitiveType type, Submesh submesh) {}

  private MeshNode(String name) {
    this.name = name;
  }

  /**
   * Returns the settings that a scene graph needs for a model: objects and groups kept apart,
   * missing normals generated, and tangents if a material has a normal map.
   */
  public static Mesher.Builder mesherFor(ObjModel model) {
    boolean normalMaps = false;
    for (Material material : model.materials()) {
      normalMaps |= !material.textures().isEmpty() && material.appearance().normalMap().isPresent();
    }
    return Mesher.builder()
        .grouping(Grouping.OBJECT_AND_GROUP)
        .normals(NormalMode.GENERATE_MISSING)
        .tangents(normalMaps);
  }

  /**
   * Returns the root of the tree.
   *
   * @param name the root's name
   * @param pieces one mesh, or the pieces that {@link Mesh#split} made of one
   */
  public static MeshNode of(String name, List<Mesh> pieces) {
    MeshNode root = new MeshNode(name);
    IdentityHashMap<List<Name>, String> joined = new IdentityHashMap<>();
    for (Mesh piece : pieces) {
      for (PrimitiveType type : PrimitiveType.values()) {
        for (Submesh submesh : piece.submeshes(type)) {
          String object = submesh.object();
          String group = groupName(submesh, joined);
          MeshNode node = root.child(object).child(group.equals(object) ? "" : group);
          node.draws.add(new Draw(piece, type, submesh));
        }
      }
    }
    return root;
  }

  /** Joins each list of names once, however many submeshes share it. */
  private static String groupName(Submesh submesh, IdentityHashMap<List<Name>, String> joined) {
    List<Name> groups = submesh.rawGroups();
    if (groups.size() <= 1) {
      return groups.isEmpty() ? "" : groups.get(0).text();
    }
    String name = joined.get(groups);
    if (name == null) {
      name = String.join(" ", submesh.groups());
      joined.put(groups, name);
    }
    return name;
  }

  /** Returns the object's name, or the names on the {@code g} line with a blank between them. */
  public String name() {
    return name;
  }

  /** Returns what this node draws itself. */
  public List<Draw> draws() {
    return Collections.unmodifiableList(draws);
  }

  /** Returns the nodes under this one, in the order of the submeshes. */
  public List<MeshNode> children() {
    return Collections.unmodifiableList(children);
  }

  /** Returns the child of this name, made if need be; for no name, this node. */
  private MeshNode child(String name) {
    MeshNode child = name.isEmpty() ? this : childrenByName.get(name);
    if (child == null) {
      child = new MeshNode(name);
      childrenByName.put(name, child);
      children.add(child);
    }
    return child;
  }
}
