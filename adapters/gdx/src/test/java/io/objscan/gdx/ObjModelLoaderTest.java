package io.objscan.gdx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.backends.headless.HeadlessFiles;
import com.badlogic.gdx.backends.headless.mock.graphics.MockGraphics;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.FloatAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.graphics.g3d.model.data.ModelData;
import com.badlogic.gdx.graphics.glutils.ETC1;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.utils.GdxNativesLoader;
import com.badlogic.gdx.utils.GdxRuntimeException;
import io.objscan.corpus.Cases;
import io.objscan.corpus.RealFile;
import io.objscan.corpus.Samples;
import io.objscan.corpus.Squares;
import io.objscan.corpus.Swatches;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Runs the engine over a GL that does nothing. {@link EnginePixelsCheck} draws. */
class ObjModelLoaderTest {
  private static final String LEAF = "swatches/textures/leaf.png";

  private final List<String> log = new CopyOnWriteArrayList<>();
  private final ObjModelLoader loader = new ObjModelLoader();

  @TempDir Path folder;

  @BeforeEach
  void startEngine() {
    GdxNativesLoader.load();
    Gdx.files = new HeadlessFiles();
    Gdx.graphics = new MockGraphics();
    Gdx.gl20 = stub(GL20.class);
    Gdx.gl = Gdx.gl20;
    Gdx.app = stub(Application.class);
  }

  @Test
  void texturesAreDependenciesAndGoWithTheModel() {
    AssetManager assets = assets(Gdx.files::classpath);
    Model model = load(assets, Swatches.MODEL);
    assertTrue(assets.getDependencies(Swatches.MODEL).contains(LEAF, false));
    assertSame(assets.get(LEAF, Texture.class), diffuseMap(model, "cutout"));
    assets.unload(Swatches.MODEL);
    assertEquals(0, assets.getLoadedAssets());
  }

  @Test
  void aTextureThatWasLoadedBeforeIsSharedAndStillCutsOut() {
    AssetManager assets = assets(Gdx.files::classpath);
    assets.load(LEAF, Texture.class);
    Model model = load(assets, Swatches.MODEL);
    assertSame(assets.get(LEAF, Texture.class), diffuseMap(model, "cutout"));
    assertTrue(part(model, "cutout").material.has(FloatAttribute.AlphaTest));
  }

  @Test
  void withoutAnAssetManagerTheModelOwnsItsTextures() {
    Model model = loader.loadModel(Gdx.files.classpath(Swatches.MODEL));
    List<Object> owned = new ArrayList<>();
    model.getManagedDisposables().forEach(owned::add);
    assertTrue(owned.contains(diffuseMap(model, "cutout")));
    assertSame(diffuseMap(model, "repeated"), diffuseMap(model, "clamped"));
    assertFalse(part(model, "repeated").material.has(BlendingAttribute.Type));
    assertTrue(part(model, "ridged").material.has(TextureAttribute.Normal));
    assertNotNull(part(model, "ridged").meshPart.mesh.getVertexAttribute(Usage.Tangent));
  }

  @Test
  void aProviderIsAskedForPlainImages() throws IOException {
    List<String> asked = new ArrayList<>();
    Path file = Samples.copyTo(folder).resolve("house.obj");
    loader.loadModel(
        handle(file),
        name -> {
          asked.add(new FileHandle(name).name());
          return new Texture(new FileHandle(name));
        });
    assertEquals(List.of("bricks.png", "tiles.png"), asked);
  }

  @Test
  void missingAndBrokenTexturesAreLoggedAndLeftOut() {
    Model model = load(assets(Gdx.files::classpath), Swatches.MODEL);
    assertNull(diffuseMap(model, "missing"));
    assertNull(diffuseMap(model, "broken"));
    assertEquals(2, log.size(), log.toString());
    assertTrue(log.get(0).contains("absent.png") && log.get(1).contains("broken.png"));
  }

  @Test
  void aCompressedTextureIsLeftToTheEngine() throws IOException {
    ETC1.encodeImagePKM(new Pixmap(8, 4, Pixmap.Format.RGB888))
        .write(handle(folder.resolve("a.etc1")));
    write("a.mtl", "newmtl a\nmap_Kd a.etc1\n");
    write(
        "a.obj", "mtllib a.mtl\no a\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    Model model = load(assets(name -> handle(folder.resolve(name))), "a.obj");
    assertEquals(8, diffuseMap(model, "a").getWidth());
  }

  @Test
  void aResolverMayAddAFolderAndNamesMayDifferInCase() throws IOException {
    Samples.copyTo(folder.resolve("art"));
    Files.move(folder.resolve("art/bricks.png"), folder.resolve("art/BRICKS.png"));
    AssetManager assets = assets(name -> handle(folder.resolve(name)));
    Material brick = load(assets, "art/house.obj").getMaterial("brick");
    assertTrue(brick.has(TextureAttribute.Diffuse));
    assertEquals(List.of(), log);
  }

  @Test
  void nothingAboveTheAssetsIsOpened() throws IOException {
    Samples.copyTo(folder);
    Files.createDirectory(folder.resolve("assets"));
    write("assets/a.obj", "mtllib ../house.mtl\nusemtl glass\n" + Squares.scene(1, 1));
    Model model = load(assets(name -> handle(folder.resolve("assets/" + name))), "a.obj");
    assertFalse(model.getMaterial("glass").has(BlendingAttribute.Type));
    assertTrue(log.toString().contains("path-outside-root"), log.toString());
  }

  @Test
  void modelDataNeedsNoGlAndSuitsTheEnginesOwnConstructor() throws IOException {
    FileHandle file = handle(Cases.copyTo("groups-as-objects", folder));
    Gdx.app = null;
    Gdx.gl = null;
    Gdx.gl20 = null;
    ModelData data = loader.loadModelData(file);
    startEngine();
    Model ours = loader.loadModel(file);
    Model engines = new Model(data);
    assertTrue(ours.nodes.size > 1);
    assertEquals(ours.nodes.size, engines.nodes.size);
    for (int i = 0; i < ours.meshParts.size; i++) {
      assertEquals(engines.meshParts.get(i).center, ours.meshParts.get(i).center);
      assertEquals(engines.meshParts.get(i).radius, ours.meshParts.get(i).radius);
    }
  }

  @Test
  void eachObjectHasANodeWithItsOwnBoundsAndNormals() throws IOException {
    Model model = loader.loadModel(write("row.obj", Squares.scene(2000, 1)));
    assertEquals(2000, model.nodes.size);
    assertEquals(1, model.meshes.size);
    MeshPart part = part(model, "square7").meshPart;
    assertEquals(new Vector3(14.5f, 0.5f, 0), part.center);
    assertEquals(new Vector3(0.5f, 0.5f, 0), part.halfExtents);
    assertNotNull(part.mesh.getVertexAttribute(Usage.Normal));
  }

  @Test
  void meshesAreSplitForShortIndices() throws IOException {
    Model model = loader.loadModel(write("big.obj", Squares.scene(2, 20_000)));
    assertEquals(3, model.meshes.size);
    assertEquals(2, model.nodes.size);
    assertEquals(80_000, triangles(model));
    BoundingBox box = model.getNode("square1").calculateBoundingBox(new BoundingBox());
    assertEquals(List.of(2f, 3f), List.of(box.min.x, box.max.x));
  }

  @Test
  void aBadFileGivesTheEnginesExceptionWithFileAndLine() throws IOException {
    FileHandle file = write("bad.obj", "v 0 0 0\nf 1 2 3\n");
    var thrown = assertThrows(GdxRuntimeException.class, () -> loader.loadModel(file));
    assertTrue(thrown.getMessage().contains("bad.obj:2:"), thrown.getMessage());
    assertThrows(GdxRuntimeException.class, () -> loader.loadModel(file.sibling("absent.obj")));
  }

  @Test
  @EnabledIfSystemProperty(named = RealFile.PROPERTY, matches = ".+")
  void everyRealFileKeepsItsTriangles() throws IOException {
    assertFalse(RealFile.all().isEmpty());
    for (RealFile file : RealFile.all()) {
      Model model = loader.loadModel(handle(file.path()));
      assertEquals(file.triangles(), triangles(model), file.path().toString());
      model.dispose();
    }
  }

  private static int triangles(Model model) {
    int indices = 0;
    for (MeshPart part : model.meshParts) {
      indices += part.primitiveType == GL20.GL_TRIANGLES ? part.size : 0;
    }
    return indices / 3;
  }

  private static AssetManager assets(FileHandleResolver resolver) {
    AssetManager assets = new AssetManager(resolver);
    assets.setLoader(Model.class, ".obj", new ObjModelLoader(resolver));
    return assets;
  }

  private static Model load(AssetManager assets, String name) {
    assets.load(name, Model.class);
    return assets.finishLoadingAsset(name);
  }

  private static NodePart part(Model model, String node) {
    return model.getNode(node).parts.first();
  }

  private static Texture diffuseMap(Model model, String node) {
    var map = part(model, node).material.get(TextureAttribute.class, TextureAttribute.Diffuse);
    return map == null ? null : map.textureDescription.texture;
  }

  private static FileHandle handle(Path file) {
    return new FileHandle(file.toFile());
  }

  private FileHandle write(String name, String text) throws IOException {
    return handle(Files.writeString(folder.resolve(name), text));
  }

  /** Returns an object that answers 1 or null, and keeps the errors that it is told. */
  @SuppressWarnings("ReferenceEquality") // It is the object's equals.
  private <T> T stub(Class<T> type) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              if (method.getName().equals("error")) {
                log.add((String) arguments[1]);
              } else if (method.getName().equals("equals")) {
                return proxy == arguments[0];
              }
              return method.getReturnType() == int.class ? 1 : null;
            }));
  }
}
