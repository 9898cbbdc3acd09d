package io.objscan.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Supplies material libraries and textures in place of a folder, such as from an engine's assets or
 * a database. {@code name -> assets.open(name)} is enough.
 *
 * <p>As the option {@link ObjReader.Builder#resolver}, it is asked for names from the model's
 * folder. They come from the model and are not checked: they may start with {@code ../}, and a
 * library's may be absolute. One that maps them to files or URLs must itself refuse those that lead
 * where they should not. {@link ObjReader#read(MaterialResolver, String)} does check them.
 */
@FunctionalInterface
public interface MaterialResolver {
  /**
   * Opens a file. A read calls it on its own thread, with each name as written and, while nothing
   * is found, with the other forms that the name may have. It closes a texture unread; {@link
   * io.objscan.model.TextureMap#open()} asks again, on any thread.
   *
   * @param name the name less enclosing quotes, with {@code /} separators and no {@code ./} steps
   * @return the file's bytes, or null if there is none of that name
   * @throws IOException to end the read, whose caller gets any exception unchanged; but {@link
   *     java.io.FileNotFoundException} and {@link java.nio.file.NoSuchFileException} mean what null
   *     does
   */
  @Nullable InputStream open(String name) throws IOException;

  /**
   * Lists a folder, so that files are found in any letter case and in other folders. It is called
   * only when a name is not found as written.
   *
   * @param folder named as for {@link #open}; empty for the top
   * @return the names in it, those of folders with {@code /} after them; or null, as by default, if
   *     it cannot be listed
   */
  default @Nullable List<String> list(String folder) throws IOException {
    return null;
  }
}
