import java.io.IOException;
import java.io.ObjectInputStream;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.codehaus.mojo.animal_sniffer.Clazz;

/** The classes and members of Android 8, from animal-sniffer's signature of it. */
final class Api26 {
  private final Map<String, Clazz> classes = new HashMap<>();

  Api26(Path signature) throws IOException, ClassNotFoundException {
    try (var in = new ObjectInputStream(new GZIPInputStream(Files.newInputStream(signature)))) {
      while (in.readObject() instanceof Clazz type) {
        classes.put(type.getName(), type);
      }
    }
  }

  /**
   * Takes the signature and a folder, and writes there what stands in for the SDK's android.jar:
   * the classes and members that Android shares with the JDK, without code.
   */
  static void main(String[] args) throws Exception {
    Api26 android = new Api26(Path.of(args[0]));
    for (Clazz type : android.classes.values()) {
      // The signature does not say what is static, or an interface.
      try (var in =
          ClassLoader.getPlatformClassLoader().getResourceAsStream(type.getName() + ".class")) {
        if (in != null) {
          ClassModel jdk = ClassFile.of().parse(in.readAllBytes());
          Path file = Path.of(args[1], type.getName() + ".class");
          Files.createDirectories(file.getParent());
          ClassFile.of()
              .buildTo(file, jdk.thisClass().asSymbol(), out -> android.stub(type, jdk, out));
        }
      }
    }
  }

  /** Returns whether a class declares or inherits a method, given as its name and descriptor. */
  boolean hasMethod(String owner, String method) {
    Clazz type = classes.get(owner);
    return type != null
        && (type.getSignatures().contains(method)
            || hasMethod(type.getSuperClass(), method)
            || interfaces(type).anyMatch(each -> hasMethod(each, method)));
  }

  private void stub(Clazz type, ClassModel jdk, ClassBuilder out) {
    out.withFlags(jdk.flags().flagsMask());
    if (type.getSuperClass() != null) {
      out.withSuperclass(ClassDesc.ofInternalName(type.getSuperClass()));
    }
    out.withInterfaceSymbols(interfaces(type).map(ClassDesc::ofInternalName).toList());
    for (FieldModel field : jdk.fields()) {
      if (type.getSignatures().contains(field.fieldName() + "#" + field.fieldType())) {
        out.withField(field.fieldName(), field.fieldType(), field.flags().flagsMask());
      }
    }
    for (MethodModel method : jdk.methods()) {
      if (hasMethod(type.getName(), method.methodName().stringValue() + method.methodType())) {
        out.withMethod(
            method.methodName(), method.methodType(), method.flags().flagsMask(), _ -> {});
      }
    }
  }

  private static Stream<String> interfaces(Clazz type) {
    return Stream.ofNullable(type.getSuperInterfaces()).flatMap(Stream::of);
  }
}
