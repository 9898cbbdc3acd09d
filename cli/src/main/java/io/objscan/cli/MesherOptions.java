package io.objscan.cli;

import io.objscan.mesh.Grouping;
import io.objscan.mesh.Mesher;
import io.objscan.mesh.NormalMode;
import io.objscan.mesh.Triangulation;
import java.util.ArrayList;
import java.util.List;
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

  @Option(
      names = "--z-up",
      description =
          "Turn a Y-up model to Z-up: its y becomes z. For a model that is Z-up, see --from-z-up.")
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

  @Option(names = "--optimize", description = "Order triangles and vertices for a GPU's caches.")
  boolean optimize;

  /**
   * Returns what the flags make of a format's defaults.
   *
   * @throws IllegalArgumentException if a flag has a wrong value
   */
  Meshing meshing(Mesher.Builder defaults) {
    if (creaseAngle != null) {
      defaults.creaseAngle(creaseAngle).normals(NormalMode.GENERATE_MISSING);
    }
    if (normals != null) {
      defaults.normals(normals);
    }
    if (grouping != null) {
      defaults.grouping(grouping);
    }
    if (normalizeNormals) {
      defaults.normalizeNormals(true);
    }
    if (origin.size() == 3) {
      defaults.origin(origin.get(0), origin.get(1), origin.get(2));
    } else if (!origin.isEmpty()) {
      throw new IllegalArgumentException("--origin takes three numbers, X,Y,Z");
    }
    Mesher mesher =
        defaults
            .triangulation(fan ? Triangulation.FAN : Triangulation.OUTLINE)
            .tangents(tangents)
            .leftHanded(leftHanded)
            .flipV(flipV)
            .flipWinding(flipWinding)
            .zUp(zUp)
            .build();
    return new Meshing(mesher, optimize);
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
