package io.objscan.internal.assemble;

import io.objscan.internal.text.Warnings;
import io.objscan.model.Material;
import io.objscan.model.Name;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Finds and reads the materials of one model. */
public interface MaterialSource {
  /** Returns the defined materials in library order, and adds what goes wrong to the warnings. */
  Map<Name, Material> load(MaterialUses uses, Warnings warnings) throws IOException;

  /** Returns the names of the libraries, each once, after they are loaded. */
  List<Name> libraries();
}
