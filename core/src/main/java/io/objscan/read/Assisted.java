package io.objscan.read;

import io.objscan.internal.parallel.Workers;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Work on the caller's thread that gives a model, while a second thread does a chore. */
abstract class Assisted implements Workers.Steps {
  private @Nullable ObjModel model;
  private @Nullable IOException failure;

  abstract ObjModel work() throws IOException;

  abstract void assist();

  /** Returns the model once both are done. */
  final ObjModel run() throws IOException {
    new Workers(2, null).repeat(this);
    if (failure != null) {
      throw failure;
    }
    return Objects.requireNonNull(model);
  }

  @Override
  public final boolean step(int worker) {
    try {
      if (worker == 0) {
        model = work();
      } else {
        assist();
      }
    } catch (IOException e) {
      failure = e;
    }
    return false;
  }
}
