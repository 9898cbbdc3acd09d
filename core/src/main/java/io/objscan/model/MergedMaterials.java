package io.objscan.model;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The materials of several models under names that keep them apart. Two are one only if they say
 * the same and have the same images. Images that differ get different found names, too.
 */
final class MergedMaterials {
  private final List<Material> all = new ArrayList<>();
  private final IdentityHashMap<Material, Material> byIdentity = new IdentityHashMap<>();
  private final Map<List<Object>, Material> byContent = new HashMap<>();
  private final Map<List<Object>, String> imageNames = new HashMap<>();
  private final Suffixes<Name> materialNames = new Suffixes<>();
  private final Suffixes<String> fileNames = new Suffixes<>();

  /** Reserves the names in use, so that no new name takes one of them. */
  MergedMaterials(List<ModelContent> models) {
    for (ModelContent model : models) {
      for (Material material : model.materials()) {
        materialNames.reserved.add(material.rawName());
        for (TextureMap map : material.textures()) {
          map.foundName().ifPresent(fileNames.reserved::add);
        }
      }
    }
  }

  /** Adds one model's materials, and returns what each of its names now stands for. */
  Map<Name, Material> add(List<Material> materials) {
    Object model = new Object();
    Map<Name, Material> byName = new HashMap<>();
    for (Material material : materials) {
      byName.put(
          material.rawName(),
          byIdentity.computeIfAbsent(
              material,
              same -> byContent.computeIfAbsent(content(same, model), key -> adopt(same, model))));
    }
    return byName;
  }

  List<Material> toList() {
    return List.copyOf(all);
  }

  /** The header tells how to read a material. The colour spreads the hashes of one name. */
  private static List<Object> content(Material material, Object model) {
    List<Object> content =
        new ArrayList<>(List.of(material, material.header(), material.drawColor()));
    for (TextureMap map : material.textures()) {
      content.add(image(map, model));
    }
    return content;
  }

  /** Returns what tells a map's image from others. Only a path can do so between two models. */
  private static List<Object> image(TextureMap map, Object model) {
    return map.path().isPresent()
        ? List.of(map.path().get())
        : map.foundName().isPresent()
            ? List.of(model, map.foundName().get())
            : List.of(map.rawName(), map.folder(), map.isMissing());
  }

  private Material adopt(Material material, Object model) {
    Name name = materialNames.take(material.rawName(), suffix -> Name.of(material.name() + suffix));
    boolean changed = !name.equals(material.rawName());
    List<TextureMap> maps = new ArrayList<>();
    for (TextureMap map : material.textures()) {
      String found = map.foundName().orElse("");
      String unique =
          found.isEmpty()
              ? found
              : imageNames.computeIfAbsent(image(map, model), key -> take(found));
      changed |= !unique.equals(found);
      maps.add(
          unique.equals(found)
              ? map
              : map.toBuilder().image(new RenamedImage(unique, map)).build());
    }
    Material adopted = material;
    if (changed) {
      adopted =
          material.isDefined()
              ? material.toBuilder().name(name).textures(maps).build()
              : Material.undefined(name);
    }
    all.add(adopted);
    return adopted;
  }

  private String take(String file) {
    int dot = file.lastIndexOf('.');
    int stemEnd = dot > file.lastIndexOf('/') ? dot : file.length();
    return fileNames.take(
        file, suffix -> file.substring(0, stemEnd) + suffix + file.substring(stemEnd));
  }

  /** Gives a name to the first who asks for it, and to the rest that name with _2, _3 and so on. */
  private static final class Suffixes<T> {
    final Set<T> reserved = new HashSet<>();
    private final Map<T, Integer> askers = new HashMap<>();

    T take(T wanted, Function<String, T> withSuffix) {
      while (true) {
        int number = askers.merge(wanted, 1, Integer::sum);
        T name = number == 1 ? wanted : withSuffix.apply("_" + number);
        if (number == 1 || reserved.add(name)) {
          return name;
        }
      }
    }
  }

  private record RenamedImage(String name, TextureMap original) implements TextureImage {
    @Override
    public @Nullable Path path() {
      return original.path().orElse(null);
    }

    @Override
    public InputStream open() throws IOException {
      return original.open();
    }
  }
}
