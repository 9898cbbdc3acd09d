package io.objscan.internal.source;

import io.objscan.internal.parallel.Workers;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Feeds the blocks of one source to several workers. Each reads its own from a file or from memory.
 * A stream may stall, so only the caller reads that, and queues its blocks for the helpers.
 */
public final class BlockFeed implements Workers.Steps {
  /** Does the work on a block. */
  public interface Taker {
    /** Takes a block on the given worker, and returns whether more are wanted. */
    boolean take(int worker, Block block) throws IOException;
  }

  /** A helper that has waited so long for a stream goes back to its pool. */
  private static final long PATIENCE_MILLIS = 2;

  /** One thread cannot read a stream faster than so many scan it. */
  private static final int MOST_STREAM_WORKERS = 8;

  private final BlockReader blocks;
  private final Taker taker;
  private final @Nullable Block[] own;
  private final Deque<Block> queued = new ArrayDeque<>();
  private final Deque<Block> spare = new ArrayDeque<>();
  private final boolean[] helping;
  private int helpers;
  private long roundEnd;
  private boolean roundOver;
  private volatile boolean ended;
  private volatile @Nullable IOException failure;

  private BlockFeed(BlockReader blocks, Taker taker, int threads) {
    this.blocks = blocks;
    this.taker = taker;
    own = new Block[threads];
    helping = new boolean[threads];
  }

  /** Feeds all blocks that are left, unless the taker wants no more. */
  public static void run(BlockReader blocks, Workers workers, boolean mayMap, Taker taker)
      throws IOException {
    BlockFeed feed = new BlockFeed(blocks, taker, workers.threads());
    OpenFile file = blocks.source.file();
    if (blocks.source.size() < 0) {
      feed.feedStream(workers.atMost(MOST_STREAM_WORKERS));
    } else if (file != null && blocks.isLarge()) {
      feed.feedLargeFile(file, workers, mayMap);
    } else {
      workers.repeat(feed);
    }
    IOException failure = feed.failure;
    if (failure != null) {
      throw failure;
    }
  }

  @Override
  public boolean step(int worker) {
    try {
      if (blocks.source.size() < 0) {
        return worker == 0 ? readStream() : helpWithStream(worker);
      }
      Block block = own[worker];
      if (block == null) {
        block = new Block();
        own[worker] = block;
      }
      if (!ended && blocks.next(block) && taker.take(worker, block)) {
        return true;
      }
    } catch (IOException e) {
      failure = e;
    }
    ended = true;
    return false;
  }

  private void feedLargeFile(OpenFile file, Workers workers, boolean mayMap) throws IOException {
    file.share(mayMap && workers.mayStartThread());
    if (!file.isMapped()) {
      workers.repeat(this);
      return;
    }
    try {
      workers.repeatWithOwnThread(this);
    } catch (InternalError e) {
      file.checkUnchanged();
      throw new IOException(blocks.source.name() + ": the mapped file could not be read", e);
    }
    file.unmap();
  }

  /** A stream shows how many workers it is worth only by going on, so each round doubles it. */
  private void feedStream(Workers workers) throws IOException {
    while (!ended) {
      synchronized (this) {
        roundEnd = 2 * blocks.position();
        roundOver = false;
        helpers = 0;
        Arrays.fill(helping, false);
      }
      workers.forNanos(blocks.estimateNanos()).repeat(this);
      // Even after a failure, since an error in these blocks comes before it.
      while (!queued.isEmpty()) {
        take(0, queued.remove());
      }
    }
  }

  private boolean readStream() throws IOException {
    Block block;
    synchronized (this) {
      block = spare.isEmpty() ? new Block() : spare.remove();
    }
    boolean read = blocks.next(block);
    Block surplus;
    boolean goesOn;
    synchronized (this) {
      if (read) {
        queued.add(block);
      } else {
        ended = true;
      }
      roundOver |= ended || blocks.position() >= roundEnd;
      goesOn = !roundOver;
      surplus = queued.size() > helpers || roundOver ? queued.poll() : null;
      notifyAll();
    }
    if (surplus != null) {
      take(0, surplus);
    }
    return goesOn;
  }

  @SuppressWarnings("WaitNotInLoop") // Waking early only ends the round early.
  private boolean helpWithStream(int worker) throws IOException {
    Block block;
    synchronized (this) {
      helpers += helping[worker] ? 0 : 1;
      helping[worker] = true;
      if (queued.isEmpty() && !roundOver) {
        try {
          wait(PATIENCE_MILLIS);
        } catch (InterruptedException e) {
          Thread.currentThread().interrupt();
        }
      }
      block = queued.poll();
      roundOver |= block == null;
    }
    if (block != null) {
      take(worker, block);
    }
    return block != null;
  }

  private void take(int worker, Block block) throws IOException {
    if (!taker.take(worker, block)) {
      ended = true;
    }
    synchronized (this) {
      spare.add(block);
    }
  }
}
