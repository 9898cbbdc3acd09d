package io.objscan.internal.scan;

import io.objscan.internal.chunk.Keyword;
import io.objscan.internal.text.Dialect;
import io.objscan.internal.text.Limits;
import java.nio.charset.Charset;

/**
 * What a scanner needs to know of one read. It is also the rule for names in OBJ text.
 *
 * @param source the input's name in diagnostics
 * @param charset the charset of names and of quoted text
 * @param limits the limits within a statement
 */
public record ScanOptions(String source, Charset charset, Limits limits) implements Dialect {
  @Override
  public boolean takesName(byte[] bytes, int keywordStart, int keywordEnd) {
    return Keyword.of(bytes, keywordStart, keywordEnd).takesName();
  }
}
