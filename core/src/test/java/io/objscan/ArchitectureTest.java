package io.objscan;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static java.util.Map.entry;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the design: imports run one way, and the API shows nothing that is hidden. */
class ArchitectureTest {
  private static final JavaClasses CORE = importCore();

  /** What each package under io.objscan may import, besides diagnostic. */
  private static final Map<String, List<String>> MAY_IMPORT =
      Map.ofEntries(
          entry("", List.of("read", "mesh", "write", "model")),
          entry("read", List.of("internal..", "model")),
          entry("mesh", List.of("model", "internal.parallel")),
          entry("write", List.of("mesh", "model", "internal.parallel")),
          entry("internal.assemble", List.of("internal.scan", "model", "internal.parallel")),
          entry("internal.scan", List.of()),
          entry("internal.source", List.of()),
          entry("internal.parallel", List.of()),
          entry("model", List.of()),
          entry("diagnostic", List.of()));

  @Test
  void everyPackageHasItsRule() {
    assertEquals(
        MAY_IMPORT.keySet().stream().map(ArchitectureTest::qualify).collect(toSet()),
        CORE.stream().map(JavaClass::getPackageName).collect(toSet()));
  }

  @Test
  void importsRunOneWay() {
    MAY_IMPORT.forEach(
        (name, imports) -> {
          String[] allowed =
              Stream.concat(imports.stream(), Stream.of(name, "diagnostic"))
                  .map(ArchitectureTest::qualify)
                  .toArray(String[]::new);
          classes()
              .that()
              .resideInAPackage(qualify(name))
              .should()
              .onlyDependOnClassesThat(
                  resideOutsideOfPackage("io.objscan..").or(resideInAnyPackage(allowed)))
              .check(CORE);
        });
  }

  @Test
  void theApiShowsNoFastutilOrInternalType() {
    List<String> leaks =
        CORE.stream()
            .filter(type -> !isHidden(type) && isVisible(type.getModifiers()))
            .flatMap(
                type ->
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
        .importUrl(Obj.class.getProtectionDomain().getCodeSource().getLocation());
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
