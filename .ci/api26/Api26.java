import java.io.IOException;
import java.io.ObjectInputStream;
import java.net.URI;
import java.nio.file.FileSystems;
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
      for (Clazz type; (type = (Clazz) in.readObject()) != null; ) {
        classes.put(type.getName(), type);
      }
    }
  }

  /** Takes the signature and a folder, and copies there the JDK's classes that Android has too. */
  public static void main(String[] args) throws Exception {
    Path base = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base");
    Path logging = base.resolveSibling("java.logging");
    for (String name : new Api26(Path.of(args[0])).classes.keySet()) {
      for (Path module : new Path[] {base, logging}) {
        Path file = module.resolve(name + ".class");
        if (Files.exists(file)) {
          Path copy = Path.of(args[1], name + ".class");
          Files.createDirectories(copy.getParent());
          Files.copy(file, copy);
        }
      }
    }
  }

  /** Returns whether a class declares or inherits a method, given as its name and descriptor. */
  boolean hasMethod(String owner, String method) {
    Clazz type = classes.get(owner);
    if (type == null) {
      return false;
    }
    String[] interfaces = type.getSuperInterfaces();
    return type.getSignatures().contains(method)
        || hasMethod(type.getSuperClass(), method)
        || (interfaces != null && Stream.of(interfaces).anyMatch(each -> hasMethod(each, method)));
  }
}
