package io.objscan.internal.assemble;

import io.objscan.internal.parallel.Workers;
import java.util.ArrayList;
import java.util.List;

/** Fills columns from chunks, on several threads. */
final class Joiner {
  private static final int CHUNKS_A_TASK = 16;

  /** Below this size a thread takes longer to start than the copies take. */
  private static final long BYTES_A_THREAD = 4 << 20;

  private Joiner() {}

  /** Makes and fills the columns. */
  static void join(List<Join> all, List<Placed> chunks, int threads) {
    List<Join> columns = new ArrayList<>();
    long bytes = 0;
    for (Join column : all) {
      if (column.length > 0 && chunks.size() == 1) {
        column.fillFromOnly(chunks.get(0));
      } else if (column.length > 0) {
        columns.add(column);
        bytes += column.bytes();
      }
    }
    if (columns.isEmpty()) {
      return;
    }
    int workers = (int) Math.min(threads, 1 + bytes / BYTES_A_THREAD);
    // The JVM zeroes an array on one thread, so making several at once saves time. But one by one,
    // each column's pieces are garbage before the next is made, which a tight heap needs.
    if (4 * bytes < Runtime.getRuntime().maxMemory()) {
      joinTogether(columns, chunks, workers);
    } else {
      for (Join column : columns) {
        joinTogether(List.of(column), chunks, workers);
      }
    }
  }

  private static void joinTogether(List<Join> columns, List<Placed> chunks, int threads) {
    new Workers(threads, null)
        .forEach(
            columns.size(),
            new Workers.Task() {
              @Override
              public void run(int worker, int index) {
                columns.get(index).allocate();
              }
            });
    new Workers(threads, null)
        .forEach(
            (chunks.size() + CHUNKS_A_TASK - 1) / CHUNKS_A_TASK,
            new Workers.Task() {
              @Override
              public void run(int worker, int index) {
                int end = Math.min(chunks.size(), (index + 1) * CHUNKS_A_TASK);
                for (int i = index * CHUNKS_A_TASK; i < end; i++) {
                  for (Join column : columns) {
                    column.fill(chunks.get(i));
                  }
                }
              }
            });
  }
}
