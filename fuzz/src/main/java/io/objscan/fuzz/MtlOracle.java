package io.objscan.fuzz;

import io.objscan.corpus.reference.ReferenceMaterial;
import io.objscan.corpus.reference.ReferenceMaterial.Texture;
import io.objscan.corpus.reference.ReferenceMaterial.Value;
import io.objscan.corpus.reference.ReferenceMtlParser;
import io.objscan.corpus.reference.ReferenceParser;
import io.objscan.corpus.reference.Refusal;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.model.ColorKey;
import io.objscan.model.Material;
import io.objscan.model.MaterialColor;
import io.objscan.model.MaterialLibrary;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.ScalarKey;
import io.objscan.model.TextureMap;
import io.objscan.model.TextureOption;
import io.objscan.read.MtlReader;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;

/** Requires that the library does with an MTL input what the reference does. */
final class MtlOracle {
  private static final MtlReader READER = MtlReader.builder().build();
  private static final Set<String> ONLY_OF_MTL =
      Set.of("bad-mtl-line", "material-duplicate", "tr-taken-as-opaque");

  private MtlOracle() {}

  static void check(byte[] input) throws IOException {
    ReferenceMtlParser.Library expected;
    try {
      expected = ReferenceMtlParser.parse(input);
    } catch (Refusal refusal) {
      checkRefused(input, refusal);
      return;
    }
    List<Material> materials = materials(expected);
    for (MaterialLibrary actual :
        List.of(READER.read(input), READER.read(Setup.shortReads(input)))) {
      Expect.list("materials", materials, actual.materials());
      FaultOracle.warnings(
          expected.warnings(), atKeywords(actual.warnings(), expected.keywordLines()));
    }
  }

  /** Checks the materials that stand in an OBJ input; nothing if that must be refused. */
  static void checkInline(byte[] obj, int blockSize) throws IOException {
    ReferenceMtlParser.Library expected;
    try {
      expected = ReferenceParser.parse(obj).inlineLibrary();
    } catch (Refusal refused) {
      return;
    }
    ObjModel model = ObjReader.builder().blockSize(blockSize).build().read(obj);
    List<Material> defined = model.materials().stream().filter(Material::isDefined).toList();
    Expect.list("inline materials", materials(expected), defined);
    FaultOracle.warnings(
        expected.warnings().stream().filter(each -> ONLY_OF_MTL.contains(each.code())).toList(),
        atKeywords(
            model.warnings().stream()
                .filter(each -> ONLY_OF_MTL.contains(each.code().id()))
                .toList(),
            expected.keywordLines()));
  }

  private static List<Material> materials(ReferenceMtlParser.Library library) {
    List<Material> materials = new ArrayList<>();
    library.materials().forEach((name, material) -> materials.add(convert(name, material)));
    return materials;
  }

  /** The format leaves open which line of a continued MTL statement a warning names. */
  private static List<Diagnostic> atKeywords(List<Diagnostic> warnings, NavigableSet<Long> lines) {
    List<Diagnostic> moved = new ArrayList<>();
    for (Diagnostic each : warnings) {
      long line = Objects.requireNonNullElse(lines.floor(each.line()), 0L);
      Location place = each.location().plusLines(line - each.line());
      moved.add(new Diagnostic(each.source(), place, each.code(), each.message(), each.count()));
    }
    return moved;
  }

  private static void checkRefused(byte[] input, Refusal refusal) throws IOException {
    try {
      READER.read(input);
    } catch (ObjException error) {
      byte[] sound = FaultOracle.linesBeforeDamage(refusal, error);
      if (sound == null) {
        Expect.equal("error", refusal.error().code(), error.code().id());
      } else {
        Expect.equal("error before the damage", Code.LIMIT_EXCEEDED, error.code());
        check(sound);
      }
      return;
    }
    throw new AssertionError("accepted: expected " + refusal);
  }

  private static Material convert(String name, ReferenceMaterial material) {
    Material.Builder builder = Material.builder(name(name));
    for (ColorKey key : ColorKey.values()) {
      Value color = material.colors.get(key.keyword().toLowerCase(Locale.ROOT));
      if (color != null) {
        builder.color(key, convert(color));
      }
    }
    for (ScalarKey key : ScalarKey.values()) {
      Float value = material.scalars.get(key.keyword().toLowerCase(Locale.ROOT));
      if (value != null && key == ScalarKey.DISSOLVE && material.halo) {
        builder.haloDissolve(value);
      } else if (value != null) {
        builder.scalar(key, value);
      }
    }
    material.textures.values().forEach(texture -> builder.texture(convert(texture)));
    material.unknownKeys.forEach(
        key -> builder.unknownKey(name(key.getKey()), name(key.getValue())));
    Material converted = builder.build();
    Expect.equal("maps of a material", material.textures.size(), converted.textures().size());
    return converted;
  }

  private static MaterialColor convert(Value color) {
    float[] numbers = numbers(color);
    if (numbers.length == 1) {
      return MaterialColor.spectral(name(color.word()), numbers[0]);
    }
    return color.word().equals("xyz")
        ? MaterialColor.xyz(numbers[0], numbers[1], numbers[2])
        : MaterialColor.rgb(numbers[0], numbers[1], numbers[2]);
  }

  private static TextureMap convert(Texture texture) {
    TextureMap.Builder builder = TextureMap.builder(name(texture.keyword()), name(texture.file()));
    for (TextureOption option : TextureOption.values()) {
      Value value = texture.options().get(option.keyword());
      if (value != null) {
        switch (option.kind()) {
          case SWITCH -> builder.on(option, value.word().equals("on"));
          case NUMBERS -> builder.numbers(option, numbers(value));
          case WORD -> builder.word(option, name(value.word()));
        }
      }
    }
    return builder.build();
  }

  private static float[] numbers(Value value) {
    float[] numbers = new float[value.numbers().size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = value.numbers().get(i);
    }
    return numbers;
  }

  private static Name name(String text) {
    return Name.of(text.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }
}
