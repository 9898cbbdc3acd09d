package io.objscan.read;

import io.objscan.internal.locate.Lookup;
import io.objscan.internal.mtl.MaterialCollector;
import java.io.IOException;

/** Where the libraries of one model are kept. */
interface LibraryStore {
  /** Looks for a library by its normalized name, and reads it unless it was read before. */
  Lookup read(String name, MaterialCollector collector) throws IOException;
}
