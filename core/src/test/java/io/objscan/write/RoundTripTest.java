package io.objscan.write;

import static io.objscan.write.Models.READER;
import static io.objscan.write.Models.WRITER;
import static io.objscan.write.Models.assertReadsBack;
import static io.objscan.write.Models.assertSameModel;
import static io.objscan.write.Models.bytes;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.objscan.model.ColorKey;
import io.objscan.model.Material;
import io.objscan.model.MaterialColor;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.ScalarKey;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import io.objscan.model.TextureOption;
import io.objscan.read.ObjReader;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** What is written reads back the same. jqwik fails a property whose cases are mostly refused. */
@PropertyDefaults(maxDiscardRatio = 3)
class RoundTripTest {
  private static final ObjReader PRECISE = READER.toBuilder().doublePrecision(true).build();

  @Property(seed = "1", tries = 600)
  void modelsReadBack(@ForAll Random random) throws IOException {
    assertReadsBack(new RandomModels(random, 12).next(false));
  }

  @Property(seed = "2", tries = 400)
  void doublesReadBackInDoublePrecision(@ForAll Random random) throws IOException {
    ObjModel model = new RandomModels(random, 12).next(true);
    ObjWriter writer = ObjWriter.builder().doublePrecision(true).build();
    assertSameModel(model, PRECISE.read(bytes(writer, model)));
    assertArrayEquals(model.positions(), READER.read(bytes(WRITER, model)).positions());
  }

  @Property(seed = "3", tries = 4)
  void largeModelsAreTheSameBytesOnAnyThreads(@ForAll Random random) throws IOException {
    ObjModel model = new RandomModels(random, 30_000).next(false);
    byte[] alone = bytes(ObjWriter.builder().threads(1).build(), model);
    int threads = random.nextInt(2, 9);
    assertArrayEquals(alone, bytes(ObjWriter.builder().threads(threads).build(), model));
    assertSameModel(model, READER.read(alone));
  }

  @Property(seed = "4", tries = 1500)
  void namesReadBackOrAreRefused(@ForAll("names") Name name, @ForAll NamePlace place)
      throws IOException {
    ObjModel model =
        switch (place) {
          case OBJECT -> Models.triangle(name, List.of(), null);
          case GROUP -> Models.triangle(Name.EMPTY, List.of(name, name), null);
          case MATERIAL -> Models.triangle(Material.undefined(name));
        };
    try {
      assertReadsBack(model);
    } catch (UnwritableException refused) {
      Assume.that(false);
    }
  }

  enum NamePlace {
    OBJECT,
    GROUP,
    MATERIAL
  }

  @Property(seed = "5", tries = 6000)
  void namesInMaterialsReadBackOrAreRefused(@ForAll("names") Name name, @ForAll Random random)
      throws IOException {
    Material.Builder material = Material.builder("m");
    TextureMap.Builder texture = TextureMap.builder(TextureKey.DIFFUSE, "a.png");
    switch (random.nextInt(9)) {
      case 0 -> material.name(name);
      case 1 -> material.unknownKey(name, random.nextBoolean() ? Name.EMPTY : Name.of("1"));
      case 2 -> material.unknownKey(Name.of("key"), name);
      case 3 -> material.color(ColorKey.AMBIENT, MaterialColor.spectral(name, 1));
      case 4 -> texture.word(TextureOption.TYPE, name);
      case 5 -> texture = TextureMap.builder(Name.of("map_" + name), Name.of("a.png"));
      case 6 -> texture.numbers(TextureOption.SCALE, 2).name(name);
      default -> texture.name(name);
    }
    List<Material> library =
        List.of(material.texture(texture.build()).build(), Material.builder("next").build());
    try {
      assertEquals(library, Models.readMaterials(bytes(library)));
    } catch (UnwritableException refused) {
      Assume.that(false);
    }
  }

  @Provide
  Arbitrary<Name> names() {
    String pieces =
        "a|b.png|a|\u00E9|2|0.5|on| | | |\t|#|#|\\|\"|\"|-|-s|-O 1|-type|-clamp|Kd|newmtl|\uFEFF|\n";
    return Arbitraries.of(pieces.split("\\|"))
        .list()
        .ofMinSize(1)
        .ofMaxSize(7)
        .map(chosen -> Name.of(String.join("", chosen)));
  }

  @Property(seed = "6", tries = 300)
  void materialsReadBack(@ForAll Random random) throws IOException {
    List<Material> library = List.of(material("one", random), material("two #2", random));
    assertEquals(library, Models.readMaterials(bytes(library)));
  }

  private static Material material(String name, Random random) {
    RandomModels numbers = new RandomModels(random, 1);
    Material.Builder material = Material.builder(name);
    for (ColorKey key : some(ColorKey.values(), random)) {
      float[] v = RandomModels.floats(3, numbers::anyFloat);
      material.color(
          key,
          switch (random.nextInt(3)) {
            case 0 -> MaterialColor.rgb(v[0], v[1], v[2]);
            case 1 -> MaterialColor.xyz(v[0], v[1], v[2]);
            default -> MaterialColor.spectral(Name.of("curve 2"), v[0]);
          });
    }
    for (ScalarKey key : some(ScalarKey.values(), random)) {
      material.scalar(key, key == ScalarKey.ILLUMINATION ? random.nextInt(11) : numbers.anyFloat());
    }
    if (random.nextInt(4) == 0) {
      material.haloDissolve(numbers.anyFloat());
    }
    for (TextureKey key : some(TextureKey.values(), random)) {
      for (int side = 0; side < (key == TextureKey.REFLECTION ? 6 : 1); side++) {
        material.texture(texture(key, random, numbers));
      }
    }
    return material.unknownKey(Name.of("Km"), Name.of("0,5  x")).build();
  }

  private static TextureMap texture(TextureKey key, Random random, RandomModels numbers) {
    Name keyword = Name.of(key == TextureKey.OTHER ? "Map_Own" : key.keyword());
    TextureMap.Builder map = TextureMap.builder(keyword, Name.of("1 dir\\a.png"));
    for (TextureOption option : some(TextureOption.values(), random)) {
      int count = 1 + random.nextInt(option.maxValues());
      switch (option.kind()) {
        case SWITCH -> map.on(option, random.nextBoolean());
        case NUMBERS -> map.numbers(option, RandomModels.floats(count, numbers::anyFloat));
        case WORD -> map.word(option, Name.of("sphere"));
      }
    }
    return map.build();
  }

  private static <T> List<T> some(T[] all, Random random) {
    return List.of(all).stream().filter(_ -> random.nextInt(3) == 0).toList();
  }
}
