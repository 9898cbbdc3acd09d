package io.objscan.cli;

import io.objscan.model.ObjModel;
import io.objscan.model.Transform;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that change a model before it is meshed or written, in the order of their effect. */
final class EditOptions {
  @Option(
      names = "--select",
      paramLabel = "NAME",
      description = "Keep only the object or group of this name. It can be repeated.")
  List<String> names = new ArrayList<>();

  @Option(names = "--weld", description = "Merge equal positions, so that they shade smoothly.")
  boolean weld;

  @Option(
      names = "--weld-distance",
      paramLabel = "D",
      description = "Merge positions within this distance, in the file's units.")
  @Nullable Double weldDistance;

  @Option(
      names = "--from-z-up",
      description = "Stand a Z-up model, as from CAD, upright for Y-up: its z becomes y.")
  boolean fromZUp;

  @Option(names = "--scale", paramLabel = "F", description = "Multiply all positions by F.")
  @Nullable Double scale;

  @Option(names = "--center", description = "Move the middle of the model's box to 0, 0, 0.")
  boolean center;

  /** Throws {@link IllegalArgumentException} if a flag has a value that no model could take. */
  void check() {
    if (scale != null) {
      var _ = Transform.scaling(scale);
    }
    if (weldDistance != null) {
      var _ = ObjModel.builder().build().weld(weldDistance);
    }
  }

  /** Returns whether positions get values that the file did not have. */
  boolean computesPositions() {
    return scale != null || center;
  }

  ObjModel apply(ObjModel read, Conversion conversion, int threads) throws Refusal {
    ObjModel model = names.isEmpty() ? read : new Selection(names).of(read, conversion);
    if (weld || weldDistance != null) {
      model = model.weld(weldDistance == null ? 0 : weldDistance, threads);
    }
    try {
      return place(model);
    } catch (IllegalArgumentException e) {
      throw new Refusal("cannot-transform", String.valueOf(e.getMessage()));
    }
  }

  private ObjModel place(ObjModel unplaced) {
    ObjModel model = unplaced;
    if (fromZUp) {
      model = model.transform(Transform.FROM_Z_UP);
    }
    if (scale != null) {
      model = model.transform(Transform.scaling(scale));
    }
    return center ? model.centered() : model;
  }
}
