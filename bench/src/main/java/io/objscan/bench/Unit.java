package io.objscan.bench;

/** How a cost is shown. Times are measured in milliseconds, and memory in bytes. */
enum Unit {
  SPEED("MB/s"),
  TIME("ms"),
  MEMORY("MB"),
  SHARE("%");

  final String symbol;

  Unit(String symbol) {
    this.symbol = symbol;
  }

  double show(double cost, long inputBytes) {
    return switch (this) {
      case SPEED -> inputBytes / (cost / 1000) / Options.MB;
      case TIME -> cost;
      case MEMORY -> cost / Options.MB;
      case SHARE -> cost * 100;
    };
  }
}
