package io.objscan.cli;

import io.objscan.read.Limit;
import io.objscan.read.ObjReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** The reader's options as flags, named as the library's messages name them. */
final class ReaderOptions {
  @Option(
      names = "--charset",
      paramLabel = "NAME",
      converter = CharsetName.class,
      description = "The charset of names, such as windows-1252 or Shift_JIS. Default: UTF-8.")
  @Nullable Charset charset;

  @Option(
      names = "--root",
      paramLabel = "FOLDER",
      description =
          "Where libraries and textures may lie. Default: the folder that is given, or else the model's.")
  @Nullable Path root;

  @Option(names = "--no-materials", description = "Read no material library.")
  boolean noMaterials;

  @Option(names = "--double-precision", description = "Keep every position as a double.")
  boolean doublePrecision;

  @Option(names = "--no-memory-mapping", description = "Do not map files, as for network shares.")
  boolean noMemoryMapping;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  @Nullable Integer threads;

  @Option(
      names = "--limit",
      paramLabel = "NAME=N",
      converter = {Limits.class, Amount.class},
      description = "Change a limit: ${COMPLETION-CANDIDATES}. N may end in K, M or G.",
      completionCandidates = Limits.class)
  Map<Limit, Long> limits = new EnumMap<>(Limit.class);

  /** Returns the reader that the flags describe. */
  ObjReader reader(CommandLine command) {
    try {
      ObjReader.Builder builder =
          ObjReader.builder()
              .materials(!noMaterials)
              .doublePrecision(doublePrecision)
              .memoryMapping(!noMemoryMapping);
      if (charset != null) {
        builder.charset(charset);
      }
      if (root != null) {
        if (!Files.isDirectory(root)) {
          throw new ParameterException(command, "--root " + root + " is not a folder");
        }
        builder.root(root);
      }
      if (threads != null) {
        builder.threads(threads);
      }
      for (Map.Entry<Limit, Long> limit : limits.entrySet()) {
        builder.limit(limit.getKey(), limit.getValue());
      }
      return builder.build();
    } catch (IllegalArgumentException e) {
      throw new ParameterException(command, e.getMessage(), e);
    }
  }

  static final class CharsetName implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String name) {
      try {
        return Charset.forName(name);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException("'" + name + "' is not a charset that this Java knows");
      }
    }
  }

  static final class Limits extends EnumWords<Limit> {
    Limits() {
      super(Limit.class);
    }
  }

  /** A whole number, times a power of 1024 if it ends in K, M or G. */
  static final class Amount implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      String last = text.substring(Math.max(0, text.length() - 1)).toUpperCase(Locale.ROOT);
      int power = last.isEmpty() ? 0 : "KMG".indexOf(last) + 1;
      String digits = power == 0 ? text : text.substring(0, text.length() - 1);
      try {
        return Math.multiplyExact(Long.parseLong(digits), 1L << (10 * power));
      } catch (NumberFormatException | ArithmeticException e) {
        throw new TypeConversionException("'" + text + "' is not an amount such as 5000 or 64M");
      }
    }
  }
}
