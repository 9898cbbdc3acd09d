package io.objscan.read;

import io.objscan.internal.assemble.BlockText;
import io.objscan.internal.assemble.ChunkSequence;
import io.objscan.internal.chunk.IndexRanges;
import io.objscan.internal.source.Block;
import io.objscan.internal.source.Source;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A block's text for later: its place in the source, or a copy if that cannot be read again. */
final class KeptText implements BlockText {
  private final Source source;
  private final long offset;
  private final int length;
  private final byte @Nullable [] copy;

  private KeptText(Source source, Block block) {
    this.source = source;
    offset = block.offset();
    length = block.end() - block.start();
    copy = source.size() < 0 ? Arrays.copyOfRange(block.bytes(), block.start(), block.end()) : null;
  }

  static @Nullable KeptText ifNeeded(
      ChunkSequence ledger, IndexRanges outline, Source source, Block block) {
    return ledger.needsText(outline) ? new KeptText(source, block) : null;
  }

  @Override
  public byte[] load() throws IOException {
    return copy != null ? copy : source.readAgain(offset, length);
  }

  @Override
  public int bytesHeld() {
    return copy != null ? length : 0;
  }
}
