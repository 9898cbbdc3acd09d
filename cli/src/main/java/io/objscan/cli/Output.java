package io.objscan.cli;

import io.objscan.model.ObjModel;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A format that models are written in, with its settings. */
abstract class Output {
  /** What is left to do for a model. It holds only what the file needs. */
  interface Writing {
    /** Writes. {@code awaitTurn} returns when the files of all earlier models are there. */
    void write(Runnable awaitTurn) throws IOException;
  }

  /** The flags that hold for every format. */
  record Settings(Terminal terminal, boolean strict) {}

  final Settings settings;

  Output(Settings settings) {
    this.settings = settings;
  }

  /** Works out what to write, and adds its warnings to the conversion. */
  abstract Writing prepare(ObjModel model, Conversion conversion) throws IOException;

  final void refuseIfStrict(Conversion conversion) throws Refusal {
    if (settings.strict() && !conversion.warnings.isEmpty()) {
      throw new Refusal("strict", "nothing was written, since --strict allows no warning");
    }
  }

  static void makeFolderOf(Path file) throws IOException {
    Path folder = file.getParent();
    if (folder != null) {
      try {
        Files.createDirectories(folder);
      } catch (FileSystemException e) {
        String cause = e.getFile() + ": " + Problem.reason(e);
        throw new FileSystemException(file.toString(), null, "cannot make its folder: " + cause);
      }
    }
  }
}
