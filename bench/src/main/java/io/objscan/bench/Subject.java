package io.objscan.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Something that can be timed in a JVM. Each is a constant of an enum in this package. */
interface Subject {
  /** Returns the name of the constant. */
  String name();

  /** Returns what reports call it. */
  String label();

  /** Returns whether it is another project's, whose failure is not ours. */
  default boolean isPeer() {
    return false;
  }

  default List<String> jvmFlags() {
    return List.of();
  }

  /** Does what is not to be timed, and returns what is. */
  Job<?> prepare(Path file) throws IOException;

  /** Returns the text by which another JVM finds it, such as {@code Load.MESH}. */
  default String id() {
    return ((Enum<?>) this).getDeclaringClass().getSimpleName() + "." + name();
  }

  static Subject withId(String id) throws ClassNotFoundException {
    String type = Subject.class.getPackageName() + "." + id.substring(0, id.indexOf('.'));
    return Arrays.stream(Class.forName(type).asSubclass(Subject.class).getEnumConstants())
        .filter(subject -> subject.id().equals(id))
        .findFirst()
        .orElseThrow();
  }
}
