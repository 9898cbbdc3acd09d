package io.objscan.cli;

import io.objscan.mesh.Grouping;
import io.objscan.mesh.Mesher;
import io.objscan.mesh.NormalMode;
import io.objscan.mesh.Triangulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mesher's options as flags. */
final class MesherOptions {
  @Option(names = "--triangulate", description = "Write the mesh with no other change.")
  boolean triangulate;

  @Option(names = "--fan", description = "Cut faces as fans, which suits convex ones only.")
  boolean fan;

  @Option(
      names = "--normals",
      converter = NormalModes.class,
      paramLabel = "MODE",
      description =
          "keep, generate-missing, regenerate or flat. Default: generate-missing for GLB or with"
              + " --crease-angle, else keep.")
  @Nullable NormalMode normals;

  @Option(
      names = "--crease-angle",
      paramLabel = "DEGREES",
      description = "Smooth generated normals up to this angle. Default: by smoothing groups.")
  @Nullable Double creaseAngle;

  @Option(
      names = "--normalize-normals",
      description = "Scale normals to length 1, as GLB always is.")
  boolean normalizeNormals;

  @Option(names = "--tangents", description = "Add tangents for normal maps. GLB only.")
  boolean tangents;

  @Option(names = "--left-handed", description = "Convert for Direct3D.")
  boolean leftHanded;

  @Option(names = "--flip-v", description = "Turn v into 1 - v.")
  boolean flipV;

  @Option(names = "--flip-winding", description = "Reverse each triangle.")
  boolean flipWinding;

  @Option(names = "--z-up", description = "Turn a Y-up model to Z-up.")
  boolean zUp;

  @Option(
      names = "--origin",
      paramLabel = "X,Y,Z",
      split = ",",
      hideParamSyntax = true,
      description = "Keep positions relative to this point. Default: automatic for survey data.")
  List<Double> origin = new ArrayList<>();

  @Option(
      names = "--grouping",
      converter = Groupings.class,
      paramLabel = "BY",
      description =
          "material, object, group or object-and-group. Default: object for GLB, else"
              + " object-and-group.")
  @Nullable Grouping grouping;

  /**
   * Returns the mesher that the flags describe, with defaults that suit the format.
   *
   * @throws IllegalArgumentException if a flag has a wrong value, or could have no effect
   */
  Mesher mesher(Mesher.Builder builder, Format format) {
    boolean glb = format == Format.GLB;
    if (tangents && !glb) {
      throw new IllegalArgumentException("--tangents needs GLB output, since OBJ has none");
    }
    if (creaseAngle != null) {
      builder.creaseAngle(creaseAngle);
    }
    if (origin.size() == 3) {
      builder.origin(origin.get(0), origin.get(1), origin.get(2));
    } else if (!origin.isEmpty()) {
      throw new IllegalArgumentException("--origin takes three numbers, X,Y,Z");
    }
    boolean generates = glb || creaseAngle != null;
    return builder
        .triangulation(fan ? Triangulation.FAN : Triangulation.OUTLINE)
        .normals(
            Objects.requireNonNullElse(
                normals, generates ? NormalMode.GENERATE_MISSING : NormalMode.KEEP))
        .normalizeNormals(normalizeNormals || glb)
        .tangents(tangents)
        .leftHanded(leftHanded)
        .flipV(flipV)
        .flipWinding(flipWinding)
        .zUp(zUp)
        .grouping(
            Objects.requireNonNullElse(grouping, glb ? Grouping.OBJECT : Grouping.OBJECT_AND_GROUP))
        .build();
  }

  static final class NormalModes extends EnumWords<NormalMode> {
    NormalModes() {
      super(NormalMode.class);
    }
  }

  static final class Groupings extends EnumWords<Grouping> {
    Groupings() {
      super(Grouping.class);
    }
  }
}
