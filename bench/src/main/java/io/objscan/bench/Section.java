package io.objscan.bench;

/** The small table of the performance page that shows a row. */
enum Section {
  START_UP("A fresh JVM"),
  REAL_FILES("Real and small files, warm"),
  LARGE_FILES("Large files, warm"),
  PEERS("Other loaders"),
  /** Only the full table shows it. */
  NONE("");

  final String heading;

  Section(String heading) {
    this.heading = heading;
  }
}
