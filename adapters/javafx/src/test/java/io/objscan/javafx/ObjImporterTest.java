package io.objscan.javafx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.SimpleFileServer;
import io.objscan.corpus.RealFile;
import io.objscan.corpus.Samples;
import io.objscan.corpus.Squares;
import io.objscan.corpus.Swatches;
import io.objscan.diagnostic.ObjException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Loads without a display. {@link EnginePixelsCheck} draws. */
class ObjImporterTest {
  private static final Logger OURS = Logger.getLogger("io.objscan.javafx");

  /** Without a display, JavaFX warns of each object that it could not draw it. */
  private static final Logger JAVAFX = Logger.getLogger("javafx");

  private final List<String> log = new ArrayList<>();

  @TempDir Path folder;

  @BeforeEach
  void listen() {
    JAVAFX.setUseParentHandlers(false);
    OURS.setFilter(record -> !log.add(record.getMessage()));
  }

  @Test
  void aJarMayHaveOddNamesAndTexturesInAnyFolder() throws IOException {
    Path jar = folder.resolve("my art.jar");
    try (FileSystem files = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
      Path models = Files.createDirectory(files.getPath("a+b c"));
      Files.write(models.resolve("model.obj"), Samples.bytes("model.obj"));
      String library = new String(Samples.bytes("model.mtl"), UTF_8);
      Files.writeString(
          models.resolve("model.mtl"), library.replaceAll("map_Kd .*", "map_Kd ../50% é+.png"));
      Files.write(files.getPath("50% é+.png"), Samples.bytes("tiles.png"));
    }
    Group model =
        ObjImporter.load(URI.create("jar:" + jar.toUri() + "!/a+b%20c/model.obj").toURL());
    assertNotNull(material(model).getDiffuseMap());
    assertEquals(List.of(), log);
  }

  @Test
  void aPathAndItsUrlGiveTheSameTextures() throws IOException {
    Path file = Samples.copyTo(folder.resolve("my art")).resolve("model.obj");
    for (Group model : List.of(ObjImporter.load(file), ObjImporter.load(file.toUri().toURL()))) {
      assertEquals("model.obj", model.getId());
      assertNotNull(material(model).getDiffuseMap());
    }
  }

  @Test
  void aServerIsAskedOnlyForWhatLiesInTheModelsFolder() throws IOException {
    Path file = Samples.copyTo(folder.resolve("art")).resolve("model.obj");
    List<String> asked = new CopyOnWriteArrayList<>();
    var server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    server
        .createContext("/", SimpleFileServer.createFileHandler(folder))
        .getFilters()
        .add(
            Filter.beforeHandler(
                "log", request -> asked.add(request.getRequestURI().normalize().getPath())));
    server.start();
    try {
      String host = "//127.0.0.1:" + server.getAddress().getPort();
      String above =
          "mtllib ../a.mtl\nmtllib /b.mtl\nmtllib %1$s/c.mtl\nmtllib http:%1$s/d.mtl\n"
              .formatted(host);
      Files.writeString(file, above + Files.readString(file));
      Group model = ObjImporter.load(URI.create("http:" + host + "/art/model.obj").toURL());
      assertNotNull(material(model).getDiffuseMap());
    } finally {
      server.stop(0);
    }
    assertTrue(asked.contains("/art/model.mtl"), asked.toString());
    assertTrue(asked.stream().allMatch(path -> path.startsWith("/art/")), asked.toString());
  }

  @Test
  void inALinkedImageTheWholeModuleIsInReach() throws IOException {
    UrlFolder module = new UrlFolder(Object.class.getResource("Object.class"));
    assertEquals("java/lang/Object.class", module.modelPath());
    try (InputStream other = module.open("java/util/List.class")) {
      assertNotNull(other);
    }
  }

  @Test
  void anAlphaThatIsNoOpacityDarkensNoMap() throws IOException {
    var image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, 0x008090F0);
    ImageIO.write(image, "png", folder.resolve("a.png").toFile());
    Files.writeString(
        folder.resolve("a.mtl"), "# Blender\nnewmtl a\nmap_Kd a.png\nmap_Ks a.png\nnorm a.png\n");
    Path file = write("mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    PhongMaterial material = material(ObjImporter.load(file));
    assertEquals(0xFF8090F0, material.getDiffuseMap().getPixelReader().getArgb(0, 0));
    assertEquals(0xFF8090F0, material.getSpecularMap().getPixelReader().getArgb(0, 0));
    assertEquals(0xFF806FF0, material.getBumpMap().getPixelReader().getArgb(0, 0));
  }

  @Test
  void missingAndBrokenTexturesAreLoggedAndLeftOut() throws IOException {
    Group model = swatches();
    assertNull(material(model.lookup("#missing")).getDiffuseMap());
    assertNull(material(model.lookup("#broken")).getDiffuseMap());
    assertEquals(2, log.size(), log.toString());
    assertTrue(log.get(0).contains("absent.png") && log.get(1).contains("broken.png"));
  }

  @Test
  void whatIsSeenThroughIsDrawnLast() throws IOException {
    List<String> late =
        swatches().getChildren().stream()
            .filter(node -> node.getViewOrder() < 0)
            .map(Node::getId)
            .sorted()
            .toList();
    assertEquals(List.of("cutout", "glass", "reversed", "stencilled"), late);
  }

  @Test
  void eachObjectHasAGroupWithItsOwnBounds() throws IOException {
    Group model = ObjImporter.load(write(Squares.scene(2000, 1)));
    assertEquals(2000, model.getChildren().size());
    assertEquals(new BoundingBox(14, 0, 0, 1, 1, 0), model.lookup("#square7").getBoundsInLocal());
    assertEquals(-1, model.getBoundsInParent().getMinY(), 1e-6, "y points down in JavaFX");
  }

  @Test
  void aBadFileGivesAnExceptionWithFileAndLine() throws IOException {
    Path file = write("v 0 0 0\nf 1 2 3\n");
    var thrown = assertThrows(ObjException.class, () -> ObjImporter.load(file.toUri().toURL()));
    assertTrue(thrown.getMessage().contains("text.obj:2:"), thrown.getMessage());
  }

  @Test
  @EnabledIfSystemProperty(named = RealFile.PROPERTY, matches = ".+")
  void everyRealFileKeepsItsTriangles() throws IOException {
    assertFalse(RealFile.all().isEmpty());
    for (RealFile file : RealFile.all()) {
      int triangles =
          views(ObjImporter.load(file.path()))
              .filter(view -> view.getDrawMode() == DrawMode.FILL)
              .map(view -> (TriangleMesh) view.getMesh())
              .mapToInt(mesh -> mesh.getFaces().size() / mesh.getFaceElementSize())
              .sum();
      assertEquals(file.triangles(), triangles, file.path().toString());
    }
  }

  private static Group swatches() throws IOException {
    return ObjImporter.load(Swatches.class.getResource("/" + Swatches.MODEL));
  }

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("text.obj"), text);
  }

  private static Stream<MeshView> views(Node node) {
    return node instanceof Group group
        ? group.getChildren().stream().flatMap(ObjImporterTest::views)
        : Stream.of((MeshView) node);
  }

  private static PhongMaterial material(Node node) {
    return (PhongMaterial) views(node).findFirst().orElseThrow().getMaterial();
  }
}
