package io.objscan.write;

import io.objscan.internal.parallel.Workers;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A file as blocks of text that can be formatted in any order, and are written in theirs.
 *
 * <p>Work goes in rounds. While the workers format one, the caller writes the one before and then
 * joins them. So only the caller's thread touches the stream, and two rounds are all the memory.
 */
final class OutputBlocks {
  /** Lines or corners in a block: some 100 KB of text. */
  static final int ITEMS_PER_BLOCK = 4096;

  private static final int USUAL_BLOCK_BYTES = 160 * 1024;

  // Enough that threads seldom wait at the end of a round, and few enough to stay in the cache.
  private static final int BLOCKS_PER_THREAD = 8;
  private static final int MAX_BLOCKS_PER_ROUND = 32;

  /** About the least that one thread takes to format a block. */
  private static final long NANOS_PER_BLOCK = 60_000;

  /** Below this, the buffers of a round cost more than helpers save. */
  private static final int MIN_PARALLEL_ITEMS = 8 * ITEMS_PER_BLOCK;

  /** Formats any range of a sequence of items. */
  interface Section {
    void format(int from, int to, TextBuffer text);
  }

  private record TextBlock(Section section, int from, int to) {
    void format(TextBuffer text) {
      section.format(from, to, text);
    }
  }

  private final List<TextBlock> blocks = new ArrayList<>();
  private long items;

  /** Appends items {@code from} up to {@code to} of a section. */
  void add(Section section, int from, int to) {
    items += to - from;
    for (int start = from; start < to; ) {
      int end = start + Math.min(ITEMS_PER_BLOCK, to - start);
      blocks.add(new TextBlock(section, start, end));
      start = end;
    }
  }

  /** Writes all blocks, and flushes the stream. */
  void writeTo(OutputStream out, Workers workers) throws IOException {
    try {
      if (workers.threads() == 1 || items < MIN_PARALLEL_ITEMS) {
        writeAlone(out);
      } else {
        writeInRounds(out, workers);
      }
    } catch (StreamFailure e) {
      throw e.getCause();
    } catch (CancellationException e) {
      throw Workers.interrupted(e);
    }
    out.flush();
  }

  private void writeAlone(OutputStream out) throws IOException {
    TextBuffer text = new TextBuffer();
    for (TextBlock block : blocks) {
      Workers.checkInterrupt();
      block.format(text);
      text.drainTo(out);
    }
  }

  private void writeInRounds(OutputStream out, Workers workers) throws IOException {
    List<TextBuffer> formatted = new ArrayList<>();
    List<TextBuffer> free = new ArrayList<>();
    int perRound =
        (int) Math.min(MAX_BLOCKS_PER_ROUND, (long) workers.threads() * BLOCKS_PER_THREAD);
    for (int first = 0; first < blocks.size(); first += perRound) {
      List<TextBlock> round = blocks.subList(first, Math.min(first + perRound, blocks.size()));
      while (free.size() < round.size()) {
        free.add(new TextBuffer(USUAL_BLOCK_BYTES));
      }
      workers
          .forNanos(round.size() * NANOS_PER_BLOCK)
          .repeat(new Round(round, free, formatted, out));
      List<TextBuffer> drained = formatted;
      formatted = free;
      free = drained;
    }
    drain(formatted, out);
  }

  private static void drain(List<TextBuffer> texts, OutputStream out) throws IOException {
    for (TextBuffer text : texts) {
      text.drainTo(out);
    }
  }

  private static final class Round implements Workers.Steps {
    private final List<TextBlock> blocks;
    private final List<TextBuffer> texts;
    private final List<TextBuffer> previous;
    private final OutputStream out;
    private final AtomicInteger next = new AtomicInteger();
    private boolean previousWritten;

    Round(
        List<TextBlock> blocks,
        List<TextBuffer> texts,
        List<TextBuffer> previous,
        OutputStream out) {
      this.blocks = blocks;
      this.texts = texts;
      this.previous = previous;
      this.out = out;
    }

    @Override
    public boolean step(int worker) {
      if (worker == 0 && !previousWritten) {
        previousWritten = true;
        try {
          drain(previous, out);
        } catch (IOException e) {
          throw new StreamFailure(e);
        }
      }
      int index = next.getAndIncrement();
      if (index < blocks.size()) {
        blocks.get(index).format(texts.get(index));
      }
      return index < blocks.size();
    }
  }

  /** Carries the stream's own exception through the workers. */
  private static final class StreamFailure extends UncheckedIOException {
    private static final long serialVersionUID = 1;

    StreamFailure(IOException cause) {
      super(cause);
    }
  }
}
