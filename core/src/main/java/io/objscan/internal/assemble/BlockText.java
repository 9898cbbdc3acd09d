package io.objscan.internal.assemble;

import java.io.IOException;

/** The way back to a block's text, in which a fault that is found late can be located. */
public interface BlockText {
  /** Returns the text, without padding. */
  byte[] load() throws IOException;

  /** Returns how many bytes of text this object keeps in the heap. */
  int bytesHeld();
}
