package io.objscan.corpus.reference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What an MTL file says of one material. The keys of its maps are keywords in lower case. */
public final class ReferenceMaterial {
  /**
   * The value of a colour, or of a texture's option.
   *
   * @param word a colour's {@code rgb}, {@code xyz} or spectral file; an option's word, if any
   * @param numbers its numbers; only a spectral colour has one and not three
   */
  public record Value(String word, List<Float> numbers) {}

  /**
   * A texture statement.
   *
   * @param keyword its keyword as written
   * @param file its file name, less enclosing quotes
   * @param options its options
   */
  public record Texture(String keyword, String file, Map<String, Value> options) {}

  /** The colours. */
  public final Map<String, Value> colors = new HashMap<>();

  /** The single numbers. */
  public final Map<String, Float> scalars = new HashMap<>();

  /** The textures, in the order in which their keywords first appear. */
  public final Map<String, Texture> textures = new LinkedHashMap<>();

  /** The keyword and the rest of each other statement. */
  public final List<Map.Entry<String, String>> unknownKeys = new ArrayList<>();

  /** Whether {@code d} has {@code -halo}. */
  public boolean halo;

  int reflectionMaps;
  long transparencyLine;

  ReferenceMaterial() {}
}
