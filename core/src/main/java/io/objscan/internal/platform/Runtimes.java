package io.objscan.internal.platform;

/** What this runtime can do. Android lacks the calls that would tell, which is an answer too. */
public final class Runtimes {
  private static final String VECTOR_MODULE = "jdk.incubator.vector";

  /** Before this, the JDK does not compile shuffles and masks to single instructions. */
  private static final int FIRST_JDK_FOR_VECTORS = 24;

  private Runtimes() {}

  /** Returns whether {@link WideLoads} works, and is faster than eight loads of a byte. */
  public static boolean hasWideLoads() {
    try {
      // Android has had the call since version 13, but does not compile it to one instruction.
      return !"Dalvik".equals(System.getProperty("java.vm.name"))
          && WideLoads.at(new byte[Long.BYTES], 0) == 0;
    } catch (LinkageError e) {
      return false;
    }
  }

  /** Returns whether the vector module is present, on a JDK that compiles its calls well. */
  public static boolean compilesVectors() {
    return jdkVersion() >= FIRST_JDK_FOR_VECTORS
        && ModuleLayer.boot().findModule(VECTOR_MODULE).isPresent();
  }

  /** Lets this module use the vector module, or throws a {@link LinkageError}. */
  public static void readVectorModule() {
    Module vectors = ModuleLayer.boot().findModule(VECTOR_MODULE).orElse(null);
    if (vectors == null) {
      throw new LinkageError(VECTOR_MODULE + " is absent");
    }
    Runtimes.class.getModule().addReads(vectors);
  }

  /** Returns the JDK's feature release, such as 17, or 0 where there is no JDK. */
  static int jdkVersion() {
    try {
      return Runtime.version().feature();
    } catch (LinkageError e) {
      return 0;
    }
  }
}
