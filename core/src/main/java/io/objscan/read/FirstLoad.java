package io.objscan.read;

import io.objscan.internal.assemble.MaterialSource;
import io.objscan.internal.parallel.Workers;
import io.objscan.internal.scan.BlockScanner;
import io.objscan.internal.source.Source;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A JVM's first {@link ModelLoad}, beside which a second thread loads the classes that it needs
 * last. For a small file, loading classes takes longer than reading.
 */
final class FirstLoad implements Workers.Steps {
  private static volatile boolean begun;

  private final Source source;
  private final ReadOptions options;
  private final @Nullable MaterialSource materials;
  private @Nullable ObjModel model;
  private @Nullable IOException failure;

  FirstLoad(Source source, ReadOptions options, @Nullable MaterialSource materials) {
    this.source = source;
    this.options = options;
    this.materials = materials;
  }

  static boolean isDue(ReadOptions options) {
    return !begun && options.threads() > 1;
  }

  ObjModel run() throws IOException {
    begun = true;
    Workers.repeat(2, true, this);
    if (failure != null) {
      throw failure;
    }
    return Objects.requireNonNull(model);
  }

  @Override
  public boolean step(int worker) {
    if (worker > 0) {
      BlockScanner.loadClasses();
      ObjModel.builder().buildUnchecked();
      return false;
    }
    try {
      model = new ModelLoad(source, options).run(materials);
    } catch (IOException e) {
      failure = e;
    }
    return false;
  }
}
