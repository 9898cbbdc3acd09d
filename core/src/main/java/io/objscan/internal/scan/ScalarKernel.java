package io.objscan.internal.scan;

/** The kernel that runs everywhere, eight bytes at a time. */
final class ScalarKernel implements Kernel {
  private final VertexLines vertices;
  private final FaceLines faces;

  ScalarKernel(Scratch out) {
    vertices = new VertexLines(out);
    faces = new FaceLines(out);
  }

  @Override
  public int scanRun(byte[] bytes, int from, int limit) {
    byte first = bytes[from];
    if (first == 'v') {
      return vertices.scan(bytes, from, limit);
    }
    return first == 'f' ? faces.scan(bytes, from, limit) : from;
  }

  /** Returns the next line's start if only spaces lie between an offset and a line end, or -1. */
  static int nextLine(byte[] bytes, int offset) {
    int at = offset;
    while (bytes[at] == ' ') {
      at++;
    }
    if (bytes[at] == '\n') {
      return at + 1;
    } else if (bytes[at] == '\r') {
      return bytes[at + 1] == '\n' ? at + 2 : at + 1;
    }
    return -1;
  }
}
