package io.objscan.cli;

import java.util.Arrays;
import java.util.Iterator;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an enum's constants in any letter case, with a hyphen or a dot for each underscore. */
abstract class EnumWords<E extends Enum<E>> implements ITypeConverter<E>, Iterable<String> {
  private final E[] constants;

  EnumWords(Class<E> type) {
    constants = type.getEnumConstants();
  }

  @Override
  public final E convert(String word) {
    for (E constant : constants) {
      if (constant.name().equalsIgnoreCase(word.replace('-', '_').replace('.', '_'))) {
        return constant;
      }
    }
    throw new TypeConversionException("'" + word + "' is not one of " + String.join(", ", this));
  }

  @Override
  public final Iterator<String> iterator() {
    return Arrays.stream(constants).map(Enum::name).iterator();
  }
}
