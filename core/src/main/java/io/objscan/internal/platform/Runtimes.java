package io.objscan.internal.platform;

/** What this runtime can do. Android lacks the calls that would tell, which is an answer too. */
public final class Runtimes {
  private static final String VECTOR_MODULE = "jdk.incubator.vector";

  private Runtimes() {}

  /** Returns whether {@link WideAccess} works, and is faster than eight loads of a byte. */
  public static boolean hasWideAccess() {
    try {
      // Android has had the call since version 13, but does not compile it to one instruction.
      return !"Dalvik".equals(System.getProperty("java.vm.name"))
          && WideAccess.at(new byte[Long.BYTES], 0) == 0;
    } catch (LinkageError e) {
      return false;
    }
  }

  /** Returns whether the vector module is present. */
  public static boolean hasVectors() {
    try {
      return ModuleLayer.boot().findModule(VECTOR_MODULE).isPresent();
    } catch (LinkageError e) {
      return false;
    }
  }

  /** Lets this module use the vector module, or throws a {@link LinkageError}. */
  public static void readVectorModule() {
    Module vectors = ModuleLayer.boot().findModule(VECTOR_MODULE).orElse(null);
    if (vectors == null) {
      throw new LinkageError(VECTOR_MODULE + " is absent");
    }
    Runtimes.class.getModule().addReads(vectors);
  }
}
