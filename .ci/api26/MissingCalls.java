import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_void;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.ProtectionDomain;
import java.util.Set;

/**
 * A Java agent under which objscan's calls fail as on Android 8: those that it lacks and D8 does
 * not add throw a {@link LinkageError}.
 */
public final class MissingCalls implements ClassFileTransformer {
  /** D8 brings its own classes for these. */
  private static final Set<String> DESUGARED =
      Set.of("java/lang/Record", "java/lang/MatchException");

  private final Api26 android;
  private final Set<String> backports;

  private MissingCalls(Api26 android, Set<String> backports) {
    this.android = android;
    this.backports = backports;
  }

  /** Takes the folder with the signature, and with D8's list of the methods that it adds. */
  public static void premain(String folder, Instrumentation jvm) throws Exception {
    jvm.addTransformer(
        new MissingCalls(
            new Api26(Path.of(folder, "gummy-bears-api-26.signature")),
            Set.copyOf(Files.readAllLines(Path.of(folder, "backports.txt")))));
  }

  /** Is called before each missing call. */
  public static void fail(String call) {
    throw new NoSuchMethodError("Android 8 lacks " + call);
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] bytes) {
    if (name == null
        || !name.startsWith("io/objscan/")
        || name.startsWith("io/objscan/corpus/")
        || String.valueOf(domain.getCodeSource()).contains("test-classes")) {
      return null;
    }
    try {
      // New stack maps need the superclasses, and no class may be loaded for them here.
      var resolver = ClassHierarchyResolver.ofResourceParsing(loader);
      ClassFile files = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(resolver));
      return files.transformClass(
          files.parse(bytes), ClassTransform.transformingMethodBodies(this::guard));
    } catch (RuntimeException e) {
      // The JVM would go on in silence with the class as it was.
      e.printStackTrace();
      Runtime.getRuntime().halt(1);
      throw e;
    }
  }

  private void guard(CodeBuilder code, CodeElement element) {
    if (element instanceof InvokeInstruction call) {
      String owner = call.owner().asInternalName();
      String method = call.name().stringValue() + call.type().stringValue();
      if (isMissing(owner, method)) {
        code.ldc(owner + "#" + method)
            .invokestatic(
                ClassDesc.of("MissingCalls"), "fail", MethodTypeDesc.of(CD_void, CD_String));
      }
    }
    code.with(element);
  }

  private boolean isMissing(String owner, String method) {
    // D8 turns calls such as ByteBuffer.flip() into those of Buffer that they override.
    String inherited = method.replaceFirst("\\)Ljava/nio/\\w+Buffer;", ")Ljava/nio/Buffer;");
    return owner.matches("(java|javax|jdk|sun)/.*")
        && !DESUGARED.contains(owner)
        && !android.hasMethod(owner, method)
        && !android.hasMethod(owner, inherited)
        && !backports.contains(owner + "#" + method);
  }
}
