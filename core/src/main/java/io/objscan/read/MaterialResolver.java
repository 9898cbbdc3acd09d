package io.objscan.read;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Supplies material libraries in place of the model's folder, such as from an archive or a
 * database.
 *
 * <p>Names come from the model and are not checked. A resolver that maps them to files or URLs must
 * itself refuse those that lead where they should not.
 */
@FunctionalInterface
public interface MaterialResolver {
  /**
   * Opens a library. It is called on the thread that reads the model, once for each distinct name:
   * first with the whole rest of an {@code mtllib} line and, if there is no such library, with its
   * pieces, down to single words. For a model with a name, {@code <model name>.mtl} may be asked
   * for last.
   *
   * @param name the name less enclosing quotes, with {@code /} separators and no {@code ./} steps
   * @return the library's bytes, which the reader closes, or null if there is none of that name
   * @throws IOException to end the read; any exception reaches the reader's caller unchanged
   */
  @Nullable InputStream open(String name) throws IOException;
}
