package io.objscan.bench;

/** The groups of comparisons that can be run by name. {@link Comparisons} holds their rows. */
enum Suite {
  MODEL(100, "File to model, warm, beside native loaders and de.javagl:obj"),
  MESH(130, "File to mesh, warm, beside the native pipeline and de.javagl:obj"),
  THREADS(25, "One thread, and the serial share"),
  VECTOR(70, "With the Vector API, warm and at first load"),
  FIRST(60, "First load in a fresh JVM, large and 300 KB; the command line"),
  SMALL(110, "Warm loads of 2 KB, 300 KB and 3 MB"),
  SOURCES(50, "Stream and byte[] beside a path"),
  INTERFACES(65, "Unmapped, buffer, gzip, visitor, doubles, mixed JVM, odd files, MTL"),
  OPTIONS(130, "Each mesher option, large and 300 KB; comb and spiral"),
  WRITE(75, "Writing OBJ, beside de.javagl:obj"),
  MEMORY(80, "Smallest heap; time and memory at ten times the input"),
  SHAPES(200, "Shapes that hurt, at 1x and 10x"),
  HUGE(45, "A file of ten times the size"),
  PEERS(130, "The reference parser, jMonkeyEngine, libGDX and Assimp"),
  REAL(45, "The files under --real");

  /** A rough duration on two cores with a full cache, after the suites before it in one run. */
  final int seconds;

  final String summary;

  Suite(int seconds, String summary) {
    this.seconds = seconds;
    this.summary = summary;
  }
}
