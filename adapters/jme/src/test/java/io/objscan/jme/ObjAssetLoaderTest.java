package io.objscan.jme;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.ModelKey;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.asset.plugins.ZipLocator;
import com.jme3.bounding.BoundingBox;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import io.objscan.corpus.Cases;
import io.objscan.corpus.RealFile;
import io.objscan.corpus.Samples;
import io.objscan.corpus.Squares;
import io.objscan.corpus.Swatches;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Loads without a renderer. {@link EnginePixelsCheck} draws. */
class ObjAssetLoaderTest {
  private static final Logger OURS = Logger.getLogger("io.objscan.jme");

  /** Warns of each name that a locator lacks, and of each optional loader. */
  private static final Logger ENGINE = Logger.getLogger("com.jme3.asset");

  private final List<String> log = new ArrayList<>();
  private final AssetManager assets = new DesktopAssetManager(true);

  @TempDir Path folder;

  @BeforeAll
  static void quietEngine() {
    ENGINE.setUseParentHandlers(false);
  }

  @BeforeEach
  void register() {
    assets.registerLoader(ObjAssetLoader.class, "obj");
    assets.registerLocator(folder.toString(), FileLocator.class);
    OURS.setFilter(record -> !log.add(record.getMessage()));
  }

  @Test
  void loadsFromAZipAndFromAStream() throws IOException {
    Path zip = folder.resolve("town.zip");
    try (FileSystem files = FileSystems.newFileSystem(zip, Map.of("create", "true"))) {
      Samples.copyTo(files.getPath("town"));
    }
    assets.registerLocator(zip.toString(), ZipLocator.class);
    var text = new ByteArrayInputStream(Samples.bytes("model.obj"));
    for (Spatial model :
        List.of(
            assets.loadModel("town/model.obj"),
            assets.loadAssetFromStream(new ModelKey("town/unlisted.obj"), text))) {
      assertNotNull(geometries(model).get(0).getMaterial().getTextureParam("DiffuseMap"));
    }
    assertEquals(List.of(), log);
  }

  @Test
  void onlyWhatIsSeenThroughIsInTheTransparentBucket() {
    List<String> transparent =
        geometries(assets.loadModel("/" + Swatches.MODEL)).stream()
            .filter(geometry -> geometry.getQueueBucket() == Bucket.Transparent)
            .map(geometry -> geometry.getParent().getName())
            .sorted()
            .toList();
    assertEquals(List.of("cutout", "glass", "reversed", "stencilled"), transparent);
  }

  @Test
  void missingAndBrokenTexturesAreLoggedAndLeftOut() {
    Spatial model = assets.loadModel(Swatches.MODEL);
    assertNull(geometry(model, "missing").getMaterial().getTextureParam("DiffuseMap"));
    assertNull(geometry(model, "broken").getMaterial().getTextureParam("DiffuseMap"));
    assertEquals(2, log.size(), log.toString());
    assertTrue(log.get(0).contains("absent.png") && log.get(1).contains("broken.png"));
  }

  @Test
  void roughnessAndMetalMapsGivePbrWithTangents() throws IOException {
    String name = Cases.copyTo("blender-maps", folder).getFileName().toString();
    Geometry geometry = geometries(assets.loadModel(name)).get(0);
    for (String map : List.of("BaseColorMap", "MetallicRoughnessMap", "NormalMap")) {
      assertNotNull(geometry.getMaterial().getTextureParam(map), map);
    }
    assertNotNull(geometry.getMesh().getBuffer(VertexBuffer.Type.Tangent));
  }

  @Test
  void aKeyChoosesTheShadingAndIsCachedApart() {
    Spatial plain = assets.loadModel(Swatches.MODEL);
    Spatial pbr = assets.loadModel(new ObjKey(Swatches.MODEL, ObjKey.Shading.PBR));
    Spatial phong = assets.loadModel(new ObjKey(Swatches.MODEL, ObjKey.Shading.PHONG));
    assertEquals("Phong Lighting", definition(plain, "wall"));
    assertEquals("PBR Lighting", definition(plain, "physical"));
    assertEquals("PBR Lighting", definition(pbr, "wall"));
    assertEquals("Phong Lighting", definition(phong, "physical"));
    assertEquals("Unshaded", definition(pbr, "unlit"));
  }

  @Test
  void aModelSurvivesTheEnginesOwnFormat() {
    Spatial model = assets.loadModel(new ObjKey(Swatches.MODEL, ObjKey.Shading.PHONG));
    Spatial saved = BinaryExporter.saveAndLoad(assets, model);
    assertEquals(model.getTriangleCount(), saved.getTriangleCount());
    for (String name : List.of("cutout", "stencilled")) {
      Material material = geometry(saved, name).getMaterial();
      assertEquals(
          64, material.getTextureParam("DiffuseMap").getTextureValue().getImage().getWidth());
    }
  }

  @Test
  void eachObjectHasANodeWithItsOwnBoundsAndNormals() throws IOException {
    Node model = (Node) load(Squares.scene(2000, 1));
    assertEquals(2000, model.getQuantity());
    assertEquals(
        new BoundingBox(new Vector3f(14, 0, 0), new Vector3f(15, 1, 0)),
        model.getChild("square7").getWorldBound());
    Mesh mesh = geometry(model, "square7").getMesh();
    assertEquals(4, mesh.getVertexCount());
    assertEquals(1, mesh.getFloatBuffer(VertexBuffer.Type.Normal).get(2));
  }

  @Test
  void aLargeGeometryHasWideIndices() {
    Mesh mesh = geometry(load(Squares.scene(1, 20_000)), "square0").getMesh();
    assertEquals(40_000, mesh.getTriangleCount());
    assertEquals(79_999, mesh.getIndexBuffer().get(3 * 40_000 - 1));
  }

  @Test
  void aBadFileGivesTheEnginesExceptionWithFileAndLine() {
    var thrown = assertThrows(AssetLoadException.class, () -> load("v 0 0 0\nf 1 2 3\n"));
    assertTrue(thrown.getMessage().contains("text.obj:2:"), thrown.getMessage());
  }

  @Test
  @EnabledIfSystemProperty(named = RealFile.PROPERTY, matches = ".+")
  void everyRealFileKeepsItsTriangles() throws IOException {
    assertFalse(RealFile.all().isEmpty());
    for (RealFile file : RealFile.all()) {
      String root = file.path().getParent().toString();
      assets.registerLocator(root, FileLocator.class);
      int triangles =
          geometries(assets.loadModel(file.path().getFileName().toString())).stream()
              .filter(geometry -> geometry.getMesh().getMode() == Mesh.Mode.Triangles)
              .mapToInt(Geometry::getTriangleCount)
              .sum();
      assertEquals(file.triangles(), triangles, file.path().toString());
      assets.unregisterLocator(root, FileLocator.class);
      assets.clearCache();
    }
  }

  private Spatial load(String text) {
    var in = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    return assets.loadAssetFromStream(new ModelKey("text.obj"), in);
  }

  private static List<Geometry> geometries(Spatial model) {
    return ((Node) model).descendantMatches(Geometry.class);
  }

  private static Geometry geometry(Spatial model, String node) {
    return geometries(((Node) model).getChild(node)).get(0);
  }

  private static String definition(Spatial model, String node) {
    return geometry(model, node).getMaterial().getMaterialDef().getName();
  }
}
