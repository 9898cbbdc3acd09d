package io.objscan.cli;

import org.jspecify.annotations.Nullable;

/** A format that {@code convert} writes. */
enum Format {
  OBJ(".obj"),
  OBJ_GZ(".obj.gz"),
  GLB(".glb");

  private final String extension;

  Format(String extension) {
    this.extension = extension;
  }

  /** Returns the format that a file name ends in, in any letter case, or null. */
  static @Nullable Format ofFile(String name) {
    for (Format format : values()) {
      String extension = format.extension;
      int start = name.length() - extension.length();
      if (name.regionMatches(true, start, extension, 0, extension.length())) {
        return format;
      }
    }
    return null;
  }

  /** Returns the file name with this format's extension in place of its own. */
  String rename(String name) {
    Format old = ofFile(name);
    return name.substring(0, name.length() - (old == null ? 0 : old.extension.length()))
        + extension;
  }

  static final class Names extends EnumWords<Format> {
    Names() {
      super(Format.class);
    }
  }
}
