package io.objscan.cli;

import io.objscan.model.ObjModel;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Loads a model, edits it, and hands it to the output's format. Safe to share between threads. */
record Converter(Loader loader, EditOptions edits, Output output, Existing existing, int threads) {
  /** What is done about an output that exists. */
  enum Existing {
    REFUSE,
    OVERWRITE,
    SKIP
  }

  void convert(Conversion conversion, Runnable awaitTurn) throws IOException {
    Path file = conversion.output;
    try {
      // Before a load that may be long. The writers look again.
      if (file == null || existing == Existing.OVERWRITE || !Files.isRegularFile(file)) {
        Output.Writing writing = output.prepare(load(conversion), conversion);
        writing.write(awaitTurn);
      } else if (existing == Existing.SKIP) {
        conversion.skipped = true;
      } else {
        throw new FileAlreadyExistsException(file.toString());
      }
    } catch (FileAlreadyExistsException e) {
      throw new FileAlreadyExistsException(
          e.getFile(), null, "the file exists; --force overwrites it");
    }
  }

  private ObjModel load(Conversion conversion) throws IOException {
    return edits.apply(loader.load(conversion.input).model(), conversion, threads);
  }
}
