package io.objscan.internal.mtl;

import io.objscan.internal.locate.TextureFolder;
import io.objscan.internal.source.Source;
import io.objscan.internal.text.Limits;
import io.objscan.internal.text.Warnings;
import io.objscan.model.Material;
import io.objscan.model.Name;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the materials of one library after another, within the limit on their bytes. */
public final class MaterialCollector {
  private final Map<Name, Material> materials = new LinkedHashMap<>();
  private final Charset charset;
  private final Limits limits;
  private final Warnings warnings;
  private boolean reportsDuplicates = true;
  private long bytesRead;
  private int librariesRead;

  public MaterialCollector(Charset charset, Limits limits, Warnings warnings) {
    this.charset = charset;
    this.limits = limits;
    this.warnings = warnings;
  }

  /** Returns the materials by name, in the order of their definitions. */
  public Map<Name, Material> materials() {
    return materials;
  }

  public int librariesRead() {
    return librariesRead;
  }

  /** From now on, a material that is already defined is passed over without a warning. */
  public void expectDuplicates() {
    reportsDuplicates = false;
  }

  public Limits sourceLimits() {
    return limits;
  }

  /** Reads a library that has no folder, and closes the stream. */
  public void readAndClose(String name, InputStream stream) throws IOException {
    try (stream;
        Source source = Source.of(name, stream, sourceLimits())) {
      read(name, source, null);
    }
  }

  /** Reads a library, whose diagnostics bear the name. */
  public void read(String name, Source source, @Nullable TextureFolder folder) throws IOException {
    byte[] text =
        source.readAll(
            limits.mtlBytes - bytesRead,
            Limits.message(
                "the text of all material libraries", limits.mtlBytes, "bytes", "MTL_BYTES"));
    bytesRead += text.length;
    MtlCursor cursor = new MtlCursor(name, source.charset(charset), limits, warnings);
    LibraryParser parser = new LibraryParser(cursor, folder, materials, reportsDuplicates);
    parser.read(text);
    parser.finish();
    librariesRead++;
  }
}
