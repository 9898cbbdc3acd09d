package io.objscan.bench;

import io.objscan.Obj;
import io.objscan.mesh.Grouping;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.mesh.NormalMode;
import io.objscan.mesh.Triangulation;
import java.nio.file.Path;

/** A load from a file to a mesh, with one of the mesher's options. */
enum MeshOption implements Subject {
  FAN("Mesh with fans"),
  REGENERATE("Mesh with new normals"),
  CREASE("Mesh with a crease angle"),
  FLAT("Mesh with flat normals"),
  NORMALIZE("Mesh with renormalised normals"),
  TANGENTS("Mesh with tangents"),
  CONVERTED("Mesh left-handed, Z-up and with an origin"),
  GROUPED("Mesh by object and group");

  private final String label;

  MeshOption(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }

  /** Options may split vertices, so only the triangles are compared. */
  @Override
  public Job<Mesh> prepare(Path file) {
    Mesher mesher = choose(Mesher.builder()).build();
    return new Job<>(
        () -> mesher.meshSharing(Obj.read(file)), m -> Facts.triangles(m.triangleCount()));
  }

  private Mesher.Builder choose(Mesher.Builder mesher) {
    return switch (this) {
      case FAN -> mesher.triangulation(Triangulation.FAN);
      case REGENERATE -> mesher.normals(NormalMode.REGENERATE);
      case CREASE -> mesher.normals(NormalMode.REGENERATE).creaseAngle(30);
      case FLAT -> mesher.normals(NormalMode.FLAT);
      case NORMALIZE -> mesher.normalizeNormals(true);
      case TANGENTS -> mesher.tangents(true);
      case CONVERTED -> mesher.leftHanded(true).zUp(true).origin(1, 2, 3);
      case GROUPED -> mesher.grouping(Grouping.OBJECT_AND_GROUP);
    };
  }
}
