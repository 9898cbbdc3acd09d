package io.objscan.bench;

import com.sun.management.OperatingSystemMXBean;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a run is measured. */
final class Environment {
  static final OperatingSystemMXBean SYSTEM =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
  static final List<String> CLASS_PATH =
      List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1));

  private static final Pattern VERSIONED_JAR =
      Pattern.compile("(objscan-core|obj|jme3-core|gdx|lwjgl-assimp|jmh-core)-([\\d.]+).*\\.jar");

  private Environment() {}

  /** Returns the hardware, the versions and the setting, on one line. */
  static String describe(Options options) throws IOException {
    String jdk = System.getProperty("java.vendor") + " JDK " + Runtime.version();
    List<String> parts = new ArrayList<>(List.of(hardware(), jdk, versions(options)));
    parts.addAll(options.setting());
    if (options.quick) {
      parts.add("with `--quick`");
    }
    return String.join("; ", parts);
  }

  static String jarOf(String artifact) {
    return CLASS_PATH.stream()
        .filter(entry -> new File(entry).getName().startsWith(artifact + "-"))
        .findFirst()
        .orElseThrow();
  }

  private static String hardware() throws IOException {
    Path cpuInfo = Path.of("/proc/cpuinfo");
    String processor =
        Files.exists(cpuInfo) ? find("model name\\s*: (.*)", Files.readString(cpuInfo)) : "unknown";
    return "%s cores of %s, %s GiB, %s %s"
        .formatted(
            SYSTEM.getAvailableProcessors(),
            processor,
            SYSTEM.getTotalMemorySize() >> 30,
            SYSTEM.getName(),
            SYSTEM.getArch());
  }

  private static String versions(Options options) throws IOException {
    List<String> versions = new ArrayList<>();
    for (String entry : CLASS_PATH) {
      Matcher jar = VERSIONED_JAR.matcher(new File(entry).getName());
      if (jar.matches()) {
        versions.add(jar.group(1).replaceAll("^obj$", "de.javagl:obj") + " " + jar.group(2));
      }
    }
    versions.sort(null);
    if (options.nativeVersions != null) {
      versions.addAll(Files.readAllLines(options.nativeVersions));
    }
    return String.join(", ", versions.stream().distinct().toList());
  }

  private static String find(String regex, String text) {
    Matcher matcher = Pattern.compile(regex).matcher(text);
    return matcher.find() ? matcher.group(1) : "unknown";
  }
}
