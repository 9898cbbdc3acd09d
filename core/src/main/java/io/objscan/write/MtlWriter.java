package io.objscan.write;

import io.objscan.model.Material;
import io.objscan.model.TextureMap;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;

/**
 * Writes materials as an MTL library that reads back as equal materials, under the comments of
 * their {@link Material#header()}. Undefined materials are left out. Immutable, and safe to share
 * between threads.
 */
public final class MtlWriter {
  private final boolean overwrite;
  private final boolean rebaseTextures;

  private MtlWriter(Builder builder) {
    overwrite = builder.overwrite;
    rebaseTextures = builder.rebaseTextures;
  }

  /** Returns a builder with the default settings. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Writes a library through a temporary file, so that a failure leaves any old file whole.
   *
   * @throws UnwritableException if a name or value would not read back
   * @throws FileAlreadyExistsException if the file exists, unless {@link Builder#overwrite} is on
   * @throws IOException if the file cannot be written
   */
  public void write(List<Material> materials, Path file) throws IOException {
    byte[] text =
        MaterialLines.format(rebaseTextures ? TextureNames.rebase(materials, file) : materials);
    try (PendingFile pending = PendingFile.open(file, overwrite)) {
      pending.stream().write(text);
      pending.commit();
    }
  }

  /**
   * Writes a library to a stream, which is flushed and left open. Textures keep their names.
   *
   * @throws UnwritableException if a name or value would not read back
   * @throws IOException if the stream fails
   */
  public void write(List<Material> materials, OutputStream out) throws IOException {
    out.write(MaterialLines.format(materials));
    out.flush();
  }

  /** Builds an {@link MtlWriter}. */
  public static final class Builder {
    private boolean overwrite;
    private boolean rebaseTextures;

    private Builder() {}

    /** Sets whether a file that exists is replaced. Default: false. */
    public Builder overwrite(boolean overwrite) {
      this.overwrite = overwrite;
      return this;
    }

    /**
     * Sets whether each texture is named by the way from the new library's folder to its {@link
     * TextureMap#path()}, or failing that to where its name led from {@link TextureMap#folder()}.
     * No image is copied. Default: false, which keeps all names.
     */
    public Builder rebaseTextures(boolean rebaseTextures) {
      this.rebaseTextures = rebaseTextures;
      return this;
    }

    /** Returns the writer. */
    public MtlWriter build() {
      return new MtlWriter(this);
    }
  }
}
