package io.objscan.model;

import io.objscan.diagnostic.Printable;
import io.objscan.model.TextureOption.Kind;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A texture of a material: the name of an image file, and its options. Immutable.
 *
 * <p>Two maps are equal when they say the same, with numbers compared by their bits. The spelling
 * of the keyword and where the image was found take no part in that.
 */
@SuppressWarnings("EnumOrdinal") // an EnumMap would cost a fresh JVM a reflective call
public final class TextureMap {
  private static final @Nullable Object[] NO_OPTIONS = {};

  private final TextureKey key;
  private final Name writtenKeyword;
  private final Name file;
  private final @Nullable Path path;
  private final @Nullable Path folder;
  private final @Nullable TextureImage image;
  private final boolean missing;

  /** By the option's ordinal, up to the last one set: a Boolean, a full float[], a Name or null. */
  private final @Nullable Object[] options;

  private TextureMap(Builder builder) {
    key = builder.key;
    writtenKeyword = builder.writtenKeyword;
    file = builder.file;
    path = builder.path;
    folder = builder.folder;
    image = builder.image;
    missing = builder.missing;
    options = builder.options;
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
    return new Builder(key, keyword, file);
  }

  /** Returns a builder that starts from this map. */
  public Builder toBuilder() {
    return toBuilder(key);
  }

  /** Returns whether this is a {@code map_Kn} and the other a {@code norm}, the usual keyword. */
  boolean givesWayTo(TextureMap other) {
    return key == TextureKey.NORMAL && other.key == key && isKn() && !other.isKn();
  }

  TextureMap asOther() {
    return toBuilder(TextureKey.OTHER).build();
  }

  private boolean isKn() {
    return writtenKeyword.text().equalsIgnoreCase("map_Kn");
  }

  private Builder toBuilder(TextureKey newKey) {
    Builder builder = new Builder(newKey, writtenKeyword, file);
    builder.path = path;
    builder.folder = folder;
    builder.image = image;
    builder.missing = missing;
    builder.options = options;
    return builder;
  }

  /** Returns what the map is for. */
  public TextureKey key() {
    return key;
  }

  /** Returns the key's keyword, or for {@link TextureKey#OTHER} the keyword as written. */
  public Name keyword() {
    return key == TextureKey.OTHER ? writtenKeyword : Name.of(key.keyword());
  }

  /** Returns the keyword as the library spells it, such as {@code map_Bump}. */
  public Name writtenKeyword() {
    return writtenKeyword;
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

  /** Returns whether the map has an image, which {@link #open()} gives. */
  public boolean isFound() {
    return image != null || path != null;
  }

  /**
   * Returns whether the image was looked for and not found. A map from a stream with no root and no
   * resolver is neither found nor missing.
   */
  public boolean isMissing() {
    return missing;
  }

  /**
   * Returns where the reader found the image: its name from the model's folder, with {@code /}
   * separators. Two maps of a model have the same image if this is the same.
   */
  public Optional<String> foundName() {
    return image == null ? Optional.empty() : Optional.of(image.name());
  }

  /**
   * Opens the image, wherever the model came from, at any time and on any thread. The caller closes
   * the stream.
   *
   * @throws FileNotFoundException if the image was not found, is gone, or now lies outside the root
   */
  public InputStream open() throws IOException {
    if (image != null) {
      return image.open();
    } else if (path != null) {
      return Files.newInputStream(path);
    }
    throw new FileNotFoundException("the texture " + Printable.quote(name()) + " was not found");
  }

  /**
   * Returns the real path of the image when the library was read. It is empty if the image was not
   * found, or lies in a zip, on the class path or behind a resolver.
   */
  public Optional<Path> path() {
    return Optional.ofNullable(path);
  }

  /**
   * Returns the real folder of the library, from which a relative name starts; empty if it had
   * none. A name resolved against it is unchecked, and may lead anywhere: use {@link #open()}
   * instead.
   */
  public Optional<Path> folder() {
    return Optional.ofNullable(folder);
  }

  /** Returns whether the option is set. */
  public boolean has(TextureOption option) {
    return valueOf(option) != null;
  }

  /** Returns the state of an option of kind {@link Kind#SWITCH}, or its default. */
  public boolean isOn(TextureOption option) {
    option.require(Kind.SWITCH);
    return valueOf(option) instanceof Boolean on ? on : option.isOnByDefault();
  }

  /**
   * Returns all {@link TextureOption#maxValues()} numbers of an option of kind {@link Kind#NUMBERS}
   * in a new array, with defaults for those not given.
   */
  public float[] numbers(TextureOption option) {
    option.require(Kind.NUMBERS);
    return valueOf(option) instanceof float[] set ? set.clone() : option.defaultNumbers();
  }

  /** Returns the word of an option of kind {@link Kind#WORD}; empty if it is not set. */
  public Name word(TextureOption option) {
    option.require(Kind.WORD);
    return valueOf(option) instanceof Name word ? word : Name.EMPTY;
  }

  /** Returns whether a material can hold only one of the two maps. */
  boolean replaces(TextureMap other) {
    if (key != other.key || key == TextureKey.REFLECTION) {
      return false;
    }
    return key != TextureKey.OTHER
        || (writtenKeyword.text().equalsIgnoreCase(other.writtenKeyword.text())
            && equalInAnyAsciiCase(writtenKeyword.bytes(), other.writtenKeyword.bytes()));
  }

  /** Texts that are equal may have lost bytes that differ. */
  private static boolean equalInAnyAsciiCase(byte[] a, byte[] b) {
    boolean equal = a.length == b.length;
    for (int i = 0; equal && i < a.length; i++) {
      equal =
          a[i] == b[i] || (a[i] > 0 && Character.toLowerCase(a[i]) == Character.toLowerCase(b[i]));
    }
    return equal;
  }

  private @Nullable Object valueOf(TextureOption option) {
    return option.ordinal() < options.length ? options[option.ordinal()] : null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TextureMap map
        && keyword().equals(map.keyword())
        && file.equals(map.file)
        && Arrays.deepEquals(options, map.options);
  }

  @Override
  public int hashCode() {
    return Objects.hash(keyword(), file, Arrays.deepHashCode(options));
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(keyword().text());
    for (TextureOption option : TextureOption.values()) {
      Object value = valueOf(option);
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
    private final Name writtenKeyword;
    private @Nullable Object[] options = NO_OPTIONS;
    private Name file;
    private @Nullable Path path;
    private @Nullable Path folder;
    private @Nullable TextureImage image;
    private boolean missing;

    private Builder(TextureKey key, Name writtenKeyword, Name file) {
      this.key = key;
      this.writtenKeyword = writtenKeyword;
      this.file = file;
    }

    /** Sets the file name. */
    public Builder name(Name file) {
      this.file = file;
      return this;
    }

    /** Sets the image to a file, or to none, which is the default. */
    public Builder path(@Nullable Path path) {
      this.path = path;
      image = null;
      missing = false;
      return this;
    }

    /** Sets the image, or with null says that it was looked for and is missing. */
    public Builder image(@Nullable TextureImage image) {
      this.image = image;
      path = image == null ? null : image.path();
      missing = image == null;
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
      return set(option, on);
    }

    /** Sets the first numbers of an option of kind {@link Kind#NUMBERS}; the rest are defaults. */
    public Builder numbers(TextureOption option, float... numbers) {
      option.require(Kind.NUMBERS);
      Checks.require(
          numbers.length >= 1 && numbers.length <= option.maxValues(),
          "wrong count of numbers for a texture option");
      float[] all = option.defaultNumbers();
      System.arraycopy(numbers, 0, all, 0, numbers.length);
      return set(option, all);
    }

    /** Sets an option of kind {@link Kind#WORD}. */
    public Builder word(TextureOption option, Name word) {
      option.require(Kind.WORD);
      Checks.require(!word.isEmpty(), "a texture option needs a word");
      return set(option, word);
    }

    /** Copies the options, since the maps that were built share them. */
    private Builder set(TextureOption option, Object value) {
      options = Arrays.copyOf(options, Math.max(options.length, option.ordinal() + 1));
      options[option.ordinal()] = value;
      return this;
    }

    /** Returns the map. */
    public TextureMap build() {
      if (file.isEmpty()) {
        throw new IllegalArgumentException("a texture needs a file name");
      }
      return new TextureMap(this);
    }
  }
}
