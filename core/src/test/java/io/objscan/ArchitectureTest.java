package io.objscan;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static java.util.Map.entry;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the design: imports run one way, each name means one type, and the API hides the rest. */
class ArchitectureTest {
  private static final JavaClasses CORE = importCore();

  /** Every package may import these, as long as no circle comes of it. */
  private static final List<String> BASE =
      List.of("diagnostic", "internal.text", "internal.parallel", "internal.platform");

  /** What else each package under io.objscan may import. */
  private static final Map<String, List<String>> MAY_IMPORT =
      Map.ofEntries(
          entry("", List.of("read", "mesh", "write", "model", "internal.kernel")),
          entry("write", List.of("read", "mesh", "model", "internal.platform")),
          entry("read", List.of("model", "internal..")),
          entry("mesh", List.of("model", "internal.geometry..")),
          entry("model", List.of("internal.geometry..", "internal.freeform")),
          entry(
              "internal.mtl",
              List.of("model", "internal.locate", "internal.source", "internal.assemble")),
          entry("internal.locate", List.of("model", "internal.source")),
          entry(
              "internal.assemble",
              List.of("model", "internal.scan", "internal.chunk", "internal.source")),
          entry("internal.scan", List.of("internal.kernel", "internal.chunk")),
          entry("internal.kernel", List.of("internal.chunk")),
          entry("internal.chunk", List.of()),
          entry("internal.source", List.of()),
          entry("internal.freeform", List.of()),
          entry(
              "internal.geometry.curves",
              List.of("model", "internal.freeform", "internal.geometry..")));

  /** Classes that name each other, as a value and the view or the tools that it offers do. */
  private static final Set<Set<String>> CIRCLES_ALLOWED = Set.of(Set.of("Appearance", "Material"));

  @Test
  void importsRunOneWay() {
    List<String> wrong =
        dependencies()
            .filter(use -> !mayImport(use.getOriginClass(), use.getTargetClass()))
            .map(use -> use.getOriginClass().getName() + " -> " + use.getTargetClass().getName())
            .distinct()
            .toList();
    assertEquals(List.of(), wrong);
  }

  @Test
  void packagesFormNoCircle() {
    assertEquals(Set.of(), circles(JavaClass::getPackageName));
  }

  @Test
  void classesFormNoCircle() {
    Set<Set<String>> circles = circles(type -> outermost(type).getSimpleName());
    circles.removeAll(CIRCLES_ALLOWED);
    assertEquals(Set.of(), circles);
  }

  /** Each {@code Builder} is known by the type that it builds. */
  @Test
  void noTwoTypesShareAName() {
    Set<String> names = new HashSet<>();
    List<String> repeated =
        CORE.stream()
            .filter(type -> !type.isAnonymousClass())
            .map(JavaClass::getSimpleName)
            .filter(name -> !name.equals("package-info") && !name.equals("Builder"))
            .filter(name -> !names.add(name))
            .toList();
    assertEquals(List.of(), repeated);
  }

  @Test
  void theApiShowsNoFastutilOrInternalType() {
    List<String> leaks =
        CORE.stream()
            .filter(type -> !isHidden(type) && isVisible(type.getModifiers()))
            .flatMap(type ->
                shownBy(type)
                    .filter(ArchitectureTest::isHidden)
                    .map(shown -> type.getName() + " shows " + shown.getName()))
            .toList();
    assertEquals(List.of(), leaks);
  }

  @Test
  void theModuleExportsAllButInternal() throws IOException {
    String descriptor = Files.readString(Path.of("src/main/java-module/module-info.java"));
    assertEquals(
        CORE.stream().filter(t -> !isHidden(t)).map(JavaClass::getPackageName).collect(toSet()),
        Pattern.compile("exports (.+);")
            .matcher(descriptor)
            .results()
            .map(export -> export.group(1))
            .collect(toSet()));
  }

  private static JavaClasses importCore() {
    // Other libraries' classes are needed only by name, and reading them takes seconds.
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    return new ClassFileImporter()
        .withImportOption(file -> !file.contains("/fastutil/") && !file.contains("module-info"))
        .importUrl(Obj.class.getProtectionDomain().getCodeSource().getLocation());
  }

  /** Returns each use of one of our classes by another. */
  private static Stream<Dependency> dependencies() {
    return CORE.stream()
        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
        .filter(use -> CORE.contain(use.getTargetClass().getName()));
  }

  /** An algorithm of geometry takes flat arrays, and so knows nothing of models or meshes. */
  private static boolean mayImport(JavaClass user, JavaClass used) {
    String name = user.getPackageName().replaceFirst("io\\.objscan\\.?", "");
    boolean isAlgorithm = name.startsWith("internal.geometry");
    List<String> others =
        MAY_IMPORT.getOrDefault(name, isAlgorithm ? List.of("internal.geometry..") : List.of());
    String[] allowed =
        Stream.of(List.of(name), BASE, others)
            .flatMap(List::stream)
            .map(ArchitectureTest::qualify)
            .toArray(String[]::new);
    return resideInAnyPackage(allowed).test(used);
  }

  /** Returns each largest set of groups that all reach each other. */
  private static Set<Set<String>> circles(Function<JavaClass, String> groupOf) {
    Map<String, Set<String>> reach =
        dependencies()
            .collect(
                groupingBy(
                    use -> groupOf.apply(use.getOriginClass()),
                    mapping(
                        use -> groupOf.apply(use.getTargetClass()), toCollection(HashSet::new))));
    reach.forEach((through, beyond) ->
        reach.values().stream().filter(r -> r.contains(through)).forEach(r -> r.addAll(beyond)));
    Set<Set<String>> circles = new HashSet<>();
    reach.forEach((group, reached) ->
        circles.add(
            reached.stream()
                .filter(other -> reach.getOrDefault(other, Set.of()).contains(group))
                .collect(toCollection(TreeSet::new))));
    circles.removeIf(circle -> circle.size() < 2);
    return circles;
  }

  private static JavaClass outermost(JavaClass type) {
    return type.getEnclosingClass().map(ArchitectureTest::outermost).orElse(type);
  }

  /** Returns the supertypes, and the types in the signatures of members, inherited ones too. */
  private static Stream<JavaClass> shownBy(JavaClass type) {
    Stream<JavaClass> supertypes =
        Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
            .flatMap(supertype -> supertype.getAllInvolvedRawTypes().stream());
    Stream<JavaClass> signatures =
        type.getAllMembers().stream()
            .filter(member -> isVisible(member.getModifiers()))
            .flatMap(member -> member.getAllInvolvedRawTypes().stream());
    return Stream.concat(supertypes, signatures);
  }

  private static boolean isVisible(Set<JavaModifier> modifiers) {
    return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
  }

  private static boolean isHidden(JavaClass type) {
    return resideInAnyPackage("it.unimi.dsi..", "io.objscan.internal..").test(type);
  }

  private static String qualify(String name) {
    return name.isEmpty() ? "io.objscan" : "io.objscan." + name;
  }
}
