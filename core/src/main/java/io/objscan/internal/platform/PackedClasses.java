package io.objscan.internal.platform;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.zip.ZipInputStream;

/**
 * Defines classes that the jar holds in a zip of their own. There jdeps and D8 do not see them,
 * which would refuse the jar for its use of an incubating module.
 */
public final class PackedClasses {
  private PackedClasses() {}

  /**
   * Defines each class of a zip that lies beside the caller, in the caller's package. Call it once.
   * Before the jar is built there is no zip, and the classes load as any others.
   */
  public static void define(MethodHandles.Lookup caller, String zipName)
      throws IOException, IllegalAccessException {
    InputStream packed = caller.lookupClass().getResourceAsStream(zipName);
    if (packed != null) {
      try (ZipInputStream zip = new ZipInputStream(packed)) {
        while (zip.getNextEntry() != null) {
          caller.defineClass(zip.readAllBytes());
        }
      }
    }
  }
}
