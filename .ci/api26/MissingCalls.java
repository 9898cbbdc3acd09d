import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.ProtectionDomain;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A Java agent under which objscan's calls fail as on Android 8: those that it lacks and D8 does
 * not add throw a {@link LinkageError}, and its missing classes cannot be found by name.
 */
public final class MissingCalls implements ClassFileTransformer {
  private static Api26 android;
  private static Set<String> backports;

  /** Takes the folder with the signature, and D8's list of the methods that it adds. */
  public static void premain(String folder, Instrumentation jvm) throws Exception {
    android = new Api26(Path.of(folder, "gummy-bears-api-26.signature"));
    backports = Set.copyOf(Files.readAllLines(Path.of(folder, "backports.txt")));
    jvm.addTransformer(new MissingCalls());
  }

  /** Is called before each missing call. */
  public static void fail(String call) {
    throw new NoSuchMethodError("Android 8 lacks " + call);
  }

  /** Is called on the argument of {@code Class.forName}. */
  public static String checkName(String name) throws ClassNotFoundException {
    // Android's own Unsafe is not in its API, and cannot unmap a file.
    if (name.equals("sun.misc.Unsafe") || lacksClass(name.replace('.', '/'))) {
      throw new ClassNotFoundException("Android 8 lacks " + name);
    }
    return name;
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
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    ClassVisitor guard =
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String method, String descriptor, String signature, String[] thrown) {
            return new Guard(super.visitMethod(access, method, descriptor, signature, thrown));
          }
        };
    new ClassReader(bytes).accept(guard, 0);
    return writer.toByteArray();
  }

  private static boolean isOfJdk(String type) {
    return type.matches("(java|javax|jdk|sun)/.*") && !type.equals("java/lang/Record");
  }

  private static boolean lacksClass(String type) {
    return isOfJdk(type) && !android.hasClass(type);
  }

  private static final class Guard extends MethodVisitor {
    Guard(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean onInterface) {
      String call = owner + "#" + name + descriptor;
      if (call.equals("java/lang/Class#forName(Ljava/lang/String;)Ljava/lang/Class;")) {
        callBack("checkName", "(Ljava/lang/String;)Ljava/lang/String;");
      } else if (isOfJdk(owner)
          && !android.hasMethod(owner, name + descriptor)
          && !backports.contains(call)) {
        super.visitLdcInsn(call);
        callBack("fail", "(Ljava/lang/String;)V");
      }
      super.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
    }

    private void callBack(String name, String descriptor) {
      String agent = Type.getInternalName(MissingCalls.class);
      super.visitMethodInsn(Opcodes.INVOKESTATIC, agent, name, descriptor, false);
    }
  }
}
