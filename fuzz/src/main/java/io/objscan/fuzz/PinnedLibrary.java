package io.objscan.fuzz;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/**
 * A copy of the library, in a class loader of its own, that keeps to one kernel. Making numbers and
 * their right values costs as much as reading them, so one JVM does that once for all kernels.
 */
final class PinnedLibrary {
  private final String kernel;
  private final Method numberCheck;

  private PinnedLibrary(String kernel) throws IOException, ReflectiveOperationException {
    this.kernel = kernel;
    List<URL> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      classPath.add(Path.of(entry).toUri().toURL());
    }
    ClassLoader loader =
        new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    Properties before = (Properties) System.getProperties().clone();
    System.setProperty("io.objscan.kernel", kernel);
    try {
      Class.forName("io.objscan.internal.kernel.Kernels", true, loader);
    } finally {
      System.setProperties(before);
    }
    numberCheck =
        loader
            .loadClass(NumberCheck.class.getName())
            .getDeclaredMethod("run", ByteBuffer.class, float[].class, double[].class, int.class);
    numberCheck.setAccessible(true);
  }

  /** Loads a copy for the general path, and for each kernel that this JVM can run. */
  static List<PinnedLibrary> onEachPath() throws IOException, ReflectiveOperationException {
    List<PinnedLibrary> copies = new ArrayList<>();
    copies.add(new PinnedLibrary("none"));
    copies.add(new PinnedLibrary("scalar"));
    if (ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()) {
      copies.add(new PinnedLibrary("vector"));
    }
    return copies;
  }

  /** See {@link NumberCheck#run}. */
  void checkNumbers(ByteBuffer text, float[] floats, double[] doubles, int count) {
    try {
      numberCheck.invoke(null, text, floats, doubles, count);
    } catch (InvocationTargetException e) {
      throw new AssertionError("with the kernel " + kernel + ": " + e.getCause(), e.getCause());
    } catch (IllegalAccessException e) {
      throw new LinkageError("cannot call the copy's check", e);
    }
  }

  @Override
  public String toString() {
    return kernel;
  }
}
