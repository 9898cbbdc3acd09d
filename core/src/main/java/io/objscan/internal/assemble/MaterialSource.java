package io.objscan.internal.assemble;

import io.objscan.internal.text.Warnings;
import io.objscan.model.Material;
import io.objscan.model.Name;
import java.io.IOException;
import java.util.List;

/** Finds and reads the materials of one model. */
public interface MaterialSource {
  /**
   * The outcome.
   *
   * @param libraries the names of the libraries, each once
   * @param materials the defined materials, then an undefined one for each other name in use
   */
  record Loaded(List<Name> libraries, List<Material> materials) {}

  /**
   * Reads the libraries, and adds what goes wrong to the warnings.
   *
   * @param source the name of the OBJ input in diagnostics
   * @param libraries the distinct {@code mtllib} lines, in file order
   * @param used the distinct {@code usemtl} names, in file order
   */
  Loaded load(String source, List<Mention> libraries, List<Mention> used, Warnings warnings)
      throws IOException;
}
