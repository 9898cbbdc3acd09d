package io.objscan.internal.geometry.order;

/** Numbers vertices in the order of their first use, so that a GPU reads its buffers forwards. */
public final class FetchOrder {
  private FetchOrder() {}

  /**
   * Rewrites the indices in place, and returns the old number of each new vertex. Vertices that no
   * index names come last.
   */
  public static int[] renumber(int vertexCount, int[]... indexArrays) {
    int[] oldNumbers = new int[vertexCount];
    int[] newNumbersFromOne = new int[vertexCount];
    int count = 0;
    for (int[] indices : indexArrays) {
      for (int at = 0; at < indices.length; at++) {
        int vertex = indices[at];
        if (newNumbersFromOne[vertex] == 0) {
          oldNumbers[count++] = vertex;
          newNumbersFromOne[vertex] = count;
        }
        indices[at] = newNumbersFromOne[vertex] - 1;
      }
    }
    for (int vertex = 0; count < vertexCount; vertex++) {
      if (newNumbersFromOne[vertex] == 0) {
        oldNumbers[count++] = vertex;
      }
    }
    return oldNumbers;
  }
}
