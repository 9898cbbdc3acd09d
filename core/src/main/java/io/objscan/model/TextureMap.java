package io.objscan.model;

import io.objscan.model.TextureOption.Kind;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A texture of a material: the name of an image file, and its options. Immutable.
 *
 * <p>Two maps are equal when they say the same, with numbers compared by their bits. {@link
 * #path()} and {@link #folder()} take no part in that, since they depend on where the library lies.
 */
@SuppressWarnings("EnumOrdinal") // an EnumMap would cost a fresh JVM a reflective call
public final class TextureMap {
  private static final int OPTION_COUNT = TextureOption.values().length;

  private final TextureKey key;
  private final Name keyword;
  private final Name file;
  private final @Nullable Path path;
  private final @Nullable Path folder;

  /** By the option's ordinal: a Boolean, a full float[] or a Name; null where it is not set. */
  private final @Nullable Object[] options;

  private TextureMap(Builder builder) {
    key = builder.key;
    keyword = builder.keyword;
    file = builder.file;
    path = builder.path;
    folder = builder.folder;
    options = builder.options.clone();
  }

  /** Returns a builder of a map with no options, for any key but {@link TextureKey#OTHER}. */
  public static Builder builder(TextureKey key, String file) {
    return builder(key, Name.of(file));
  }

  /** Returns a builder of a map with no options, for any key but {@link TextureKey#OTHER}. */
  public static Builder builder(TextureKey key, Name file) {
    Checks.require(key != TextureKey.OTHER, "TextureKey.OTHER needs a keyword of its own");
    return new Builder(key, Name.of(key.keyword()), file);
  }

  /**
   * Returns a builder of a map with no options, whose key is that of the keyword.
   *
   * @throws IllegalArgumentException if {@link TextureKey#of} knows no such keyword
   */
  public static Builder builder(Name keyword, Name file) {
    TextureKey key = TextureKey.of(keyword.text());
    if (key == null) {
      throw new IllegalArgumentException("not the keyword of a texture: " + keyword);
    }
    return key == TextureKey.OTHER ? new Builder(key, keyword, file) : builder(key, file);
  }

  /** Returns a builder that starts from this map. */
  public Builder toBuilder() {
    Builder builder = new Builder(key, keyword, file).path(path).folder(folder);
    System.arraycopy(options, 0, builder.options, 0, OPTION_COUNT);
    return builder;
  }

  /** Returns what the map is for. */
  public TextureKey key() {
    return key;
  }

  /** Returns the key's keyword, or for {@link TextureKey#OTHER} the keyword as written. */
  public Name keyword() {
    return keyword;
  }

  /** Returns the file name as written, less enclosing quotes. */
  public String name() {
    return file.text();
  }

  /** Returns {@link #name()} with its bytes. */
  public Name rawName() {
    return file;
  }

  /** Returns the file name with single {@code /} separators and no {@code ./} steps. */
  public String normalizedName() {
    return FileNames.normalize(file.text());
  }

  /** Returns whether the name is absolute on some system: it has a root, a drive or a server. */
  public boolean isAbsolute() {
    return FileNames.isAbsolute(file.text());
  }

  /**
   * Returns the regular file inside the reader's root that the name stood for when the library was
   * read. It is empty if there was none, or if the library had no folder.
   */
  public Optional<Path> path() {
    return Optional.ofNullable(path);
  }

  /**
   * Returns the real folder of the library, from which a relative name starts; empty if it had
   * none. A name resolved against it is unchecked, and may lead anywhere: open {@link #path()}
   * instead.
   */
  public Optional<Path> folder() {
    return Optional.ofNullable(folder);
  }

  /** Returns whether the option is set. */
  public boolean has(TextureOption option) {
    return options[option.ordinal()] != null;
  }

  /** Returns the state of an option of kind {@link Kind#SWITCH}, or its default. */
  public boolean isOn(TextureOption option) {
    option.require(Kind.SWITCH);
    return options[option.ordinal()] instanceof Boolean on ? on : option.isOnByDefault();
  }

  /**
   * Returns all {@link TextureOption#maxValues()} numbers of an option of kind {@link Kind#NUMBERS}
   * in a new array, with defaults for those not given.
   */
  public float[] numbers(TextureOption option) {
    option.require(Kind.NUMBERS);
    return options[option.ordinal()] instanceof float[] set ? set.clone() : option.defaultNumbers();
  }

  /** Returns the word of an option of kind {@link Kind#WORD}; empty if it is not set. */
  public Name word(TextureOption option) {
    option.require(Kind.WORD);
    return options[option.ordinal()] instanceof Name word ? word : Name.EMPTY;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TextureMap map
        && keyword.equals(map.keyword)
        && file.equals(map.file)
        && Arrays.deepEquals(options, map.options);
  }

  @Override
  public int hashCode() {
    return Objects.hash(keyword, file, Arrays.deepHashCode(options));
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(keyword.text());
    for (TextureOption option : TextureOption.values()) {
      Object value = options[option.ordinal()];
      if (value != null) {
        text.append(' ').append(option.keyword()).append(' ');
        text.append(value instanceof float[] numbers ? Arrays.toString(numbers) : value);
      }
    }
    return text.append(' ').append(file).toString();
  }

  /**
   * Builds a {@link TextureMap}. A value of the wrong kind for its option, or an empty name, gives
   * an {@link IllegalArgumentException}.
   */
  public static final class Builder {
    private final TextureKey key;
    private final Name keyword;
    private final @Nullable Object[] options = new Object[OPTION_COUNT];
    private Name file;
    private @Nullable Path path;
    private @Nullable Path folder;

    private Builder(TextureKey key, Name keyword, Name file) {
      this.key = key;
      this.keyword = keyword;
      this.file = file;
    }

    /** Sets the file name. */
    public Builder name(Name file) {
      this.file = file;
      return this;
    }

    /** Sets the file that the name stands for; none by default. */
    public Builder path(@Nullable Path path) {
      this.path = path;
      return this;
    }

    /** Sets the folder from which a relative name starts; none by default. */
    public Builder folder(@Nullable Path folder) {
      this.folder = folder;
      return this;
    }

    /** Sets an option of kind {@link Kind#SWITCH}. */
    public Builder on(TextureOption option, boolean on) {
      option.require(Kind.SWITCH);
      options[option.ordinal()] = on;
      return this;
    }

    /** Sets the first numbers of an option of kind {@link Kind#NUMBERS}; the rest are defaults. */
    public Builder numbers(TextureOption option, float... numbers) {
      option.require(Kind.NUMBERS);
      Checks.require(
          numbers.length >= 1 && numbers.length <= option.maxValues(),
          "wrong count of numbers for a texture option");
      float[] all = option.defaultNumbers();
      System.arraycopy(numbers, 0, all, 0, numbers.length);
      options[option.ordinal()] = all;
      return this;
    }

    /** Sets an option of kind {@link Kind#WORD}. */
    public Builder word(TextureOption option, Name word) {
      option.require(Kind.WORD);
      Checks.require(!word.isEmpty(), "a texture option needs a word");
      options[option.ordinal()] = word;
      return this;
    }

    /** Returns the map. */
    public TextureMap build() {
      Checks.require(!file.isEmpty(), "a texture needs a file name");
      return new TextureMap(this);
    }
  }
}
