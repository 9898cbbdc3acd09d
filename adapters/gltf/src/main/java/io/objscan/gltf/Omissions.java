package io.objscan.cli.gltf;

import io.objscan.diagnostic.Printable;
import io.objscan.model.TextureMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects what was left out, grouped by kind as the reader groups its warnings. */
final class Omissions {
  private final Map<String, Omission> byCode = new LinkedHashMap<>();

  void add(String code, String message, long count) {
    byCode.merge(
        code,
        new Omission(code, message, count),
        (first, next) -> new Omission(code, first.message(), first.count() + next.count()));
  }

  void addTexture(String code, TextureMap map, String reason) {
    add(code, map.keyword() + " " + Printable.quote(map.name()) + " was left out: " + reason, 1);
  }

  List<Omission> toList() {
    return List.copyOf(byCode.values());
  }
}
