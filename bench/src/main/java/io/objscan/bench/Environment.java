package io.objscan.bench;

import com.sun.management.OperatingSystemMXBean;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a run was measured.
 *
 * @param setting the JDK and whatever differs from the defaults, which tells runs of a suite apart
 * @param description hardware and versions, on one line
 */
record Environment(String setting, String description) {
  static final OperatingSystemMXBean SYSTEM =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
  static final List<String> CLASS_PATH =
      List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1));

  private static final Pattern VERSIONED_JAR =
      Pattern.compile("(objscan-core|obj|jme3-core|gdx|lwjgl-assimp|jmh-core)-([\\d.]+).*\\.jar");

  static Environment of(Options options) throws IOException, InterruptedException {
    String jvm =
        Programs.run(List.of(options.java().toString(), "--version"), Map.of()).checkedOutput();
    List<String> setting = new ArrayList<>(List.of("JDK " + find("(\\d+)", jvm)));
    setting.addAll(options.jvmFlags);
    if (options.size() != Options.DEFAULT_MEGABYTES * Options.MB) {
      setting.add("size " + Table.number(options.megabytes));
    }
    if (options.seed != Options.DEFAULT_SEED) {
      setting.add("seed " + options.seed);
    }
    if (options.warmUps != Options.DEFAULT_WARM_UPS) {
      setting.add(options.warmUps + " warm-ups");
    }
    options.workloads.forEach(workload -> setting.add(Inputs.nameOf(workload)));
    String description =
        String.join("; ", hardware(), find("(.*Runtime.*)", jvm), versions(options));
    return new Environment(String.join(", ", setting), description);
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
