package io.objscan.bench;

import static io.objscan.bench.Section.LARGE_FILES;
import static io.objscan.bench.Section.NONE;
import static io.objscan.bench.Section.REAL_FILES;
import static io.objscan.bench.Section.START_UP;

import java.util.EnumSet;
import java.util.List;

/** The groups of comparisons that can be run by name. {@link Comparisons} holds their rows. */
enum Suite {
  STARTUP(START_UP, "A fresh JVM: 2 KB, 300 KB, 3 MB and 100 real files, beside de.javagl:obj"),
  REAL(REAL_FILES, "Real files to models and meshes, warm, beside native loaders"),
  SPACING(REAL_FILES, "Tabs, indentation, comments, a usemtl on each face, beside plain text"),
  SMALL(REAL_FILES, "2 KB, 300 KB and 3 MB, warm, beside de.javagl:obj"),
  FIRST(START_UP, "A fresh JVM on large files, beside native loaders; objscan info"),
  MODEL(LARGE_FILES, "Large files to models, warm, beside native loaders"),
  MESH(LARGE_FILES, "Large files to meshes, likewise; new normals on shuffled faces"),
  THREADS(LARGE_FILES, "One thread, and the serial share"),
  VECTOR(LARGE_FILES, "With the vector module, after Obj.warmUp()"),
  CONVERT(LARGE_FILES, "objscan convert to GLB, beside gltfpack"),
  ENGINES(Section.PEERS, "The libGDX and jMonkeyEngine adapters, beside the built-in loaders"),
  PEERS(Section.PEERS, "Each native loader alone; meshes beside de.javagl:obj and Assimp"),
  TOOLS(NONE, "Each mesh tool beside the default load, at 300 KB and large"),
  SOURCES(NONE, "A stream and a byte[] beside a path"),
  WRITE(Section.PEERS, "Writing OBJ, beside de.javagl:obj"),
  MEMORY(NONE, "The smallest heap; time and heap at ten times the input"),
  JAVAGL(
      Section.PEERS, "Large and real files beside de.javagl:obj; allocation; the reference parser"),
  OPTIONS(NONE, "Each mesher option, at 300 KB and large; faces of 100,000 corners"),
  INTERFACES(NONE, "Unmapped, buffer, gzip, visitor, doubles, a mixed JVM, odd files, MTL"),
  SHAPES(NONE, "Files that repeat one statement, at 1x and 10x"),
  HUGE(NONE, "A file of ten times the size");

  static final List<Suite> DEFAULT = List.copyOf(EnumSet.range(STARTUP, MEMORY));

  /** Where its comparisons of speed are shown. */
  final Section section;

  final String summary;

  Suite(Section section, String summary) {
    this.section = section;
    this.summary = summary;
  }
}
