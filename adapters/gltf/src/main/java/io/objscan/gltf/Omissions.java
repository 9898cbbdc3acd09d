package io.objscan.gltf;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.Printable;
import io.objscan.model.TextureMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects what a file lacks of its mesh. Warnings of the same words are counted as one. */
final class Omissions {
  private final String source;
  private final Map<String, Diagnostic> byMessage = new LinkedHashMap<>();

  /** What the reader said of missing textures. It names only the first, and counts the rest. */
  private final List<String> saidMissing = new ArrayList<>();

  Omissions(String source, List<Diagnostic> ofMesh) {
    this.source = source;
    for (Diagnostic warning : ofMesh) {
      if (warning.code() == Code.TEXTURE_MISSING) {
        saidMissing.add(warning.message());
      }
    }
  }

  /** Names a missing map, unless the reader has. */
  void addMissing(TextureMap map) {
    String name = Printable.quote(map.name());
    if (isShortened(name) || saidMissing.stream().noneMatch(said -> said.contains(name))) {
      addMap(Code.TEXTURE_MISSING, map, "it was not found");
    }
  }

  void add(Code code, String message, long count) {
    Diagnostic earlier = byMessage.get(message);
    long total = earlier == null ? count : earlier.count() + count;
    byMessage.put(message, new Diagnostic(source, Location.NONE, code, message, total));
  }

  /** Names the map. A long name is given by its end, which tells it from others in its folder. */
  void addMap(Code code, TextureMap map, String reason) {
    String name = Printable.quote(map.name());
    if (isShortened(name)) {
      String path = map.normalizedName();
      name = "'" + Printable.escape(path.substring(path.lastIndexOf('/') + 1)) + "'";
    }
    add(code, map.writtenKeyword() + " " + name + " was left out: " + reason, 1);
  }

  private static boolean isShortened(String quoted) {
    return quoted.endsWith("...'");
  }

  List<Diagnostic> toList() {
    return new ArrayList<>(byMessage.values());
  }
}
