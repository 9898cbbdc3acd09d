package io.objscan.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.objscan.Obj;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.mesh.Mesh;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** A written file, taken apart by the glTF specification. */
final class Glb {
  static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
  static final GlbWriter WRITER = GlbWriter.builder().build();

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int JSON_START = 20;
  private static final int CHUNK_HEADER = 8;
  private static final int UNSIGNED_SHORT = 5123;

  final JsonNode json;
  final List<Diagnostic> warnings;
  private final ByteBuffer binary;

  Glb(byte[] bytes, List<Diagnostic> warnings) throws IOException {
    ByteBuffer glb = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    assertEquals("glTF", new String(bytes, 0, 4, UTF_8));
    assertEquals(bytes.length, glb.getInt(8));
    int jsonLength = glb.getInt(12);
    json = JSON.readTree(bytes, JSON_START, jsonLength);
    binary = glb.position(Math.min(bytes.length, JSON_START + jsonLength + CHUNK_HEADER)).slice();
    assertEquals(json.at("/buffers/0/byteLength").asInt(), binary.capacity());
    this.warnings = warnings;
  }

  static Glb of(Path model) throws IOException {
    return of(model, WRITER);
  }

  static Glb of(Path model, GlbWriter writer) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<Diagnostic> warnings = writer.write(Obj.read(model), out);
    return new Glb(out.toByteArray(), warnings);
  }

  static Glb of(Mesh mesh) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<Diagnostic> warnings = WRITER.write(mesh, out);
    return new Glb(out.toByteArray(), warnings);
  }

  /** Saves a model and its library in a folder, and returns the model's file. */
  static Path save(Path folder, String model, String library) throws IOException {
    Files.writeString(folder.resolve("a.mtl"), library);
    return Files.writeString(folder.resolve("a.obj"), "mtllib a.mtl\n" + model);
  }

  List<Code> codes() {
    return warnings.stream().map(Diagnostic::code).toList();
  }

  /** Compares with JSON in which single quotes stand for double ones. */
  void assertJson(String expected, String pointer) throws IOException {
    assertEquals(JSON.readTree(expected.replace('\'', '"')), json.at(pointer));
  }

  /** Compares the numbers under a key of the first material, at any depth. */
  void assertValue(String key, double... expected) {
    JsonNode node = json.at("/materials/0").findValue(key);
    double[] actual =
        node.isArray() ? JSON.convertValue(node, double[].class) : new double[] {node.asDouble()};
    assertArrayEquals(expected, actual, 1e-3, key);
  }

  String alphaMode() {
    return json.at("/materials/0/alphaMode").asString("OPAQUE");
  }

  ByteBuffer view(JsonNode owner) {
    JsonNode view = json.get("bufferViews").get(owner.get("bufferView").asInt());
    return binary
        .slice(view.path("byteOffset").asInt(), view.get("byteLength").asInt())
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  JsonNode accessor(JsonNode index) {
    return json.get("accessors").get(index.asInt());
  }

  JsonNode firstPrimitive() {
    return json.requiredAt("/meshes/0/primitives/0");
  }

  float[] attribute(String name) {
    return attribute(firstPrimitive(), name);
  }

  float[] attribute(JsonNode primitive, String name) {
    ByteBuffer bytes = view(accessor(primitive.get("attributes").get(name)));
    float[] values = new float[bytes.capacity() / Float.BYTES];
    bytes.asFloatBuffer().get(values);
    return values;
  }

  int[] indices(JsonNode primitive) {
    JsonNode accessor = accessor(primitive.get("indices"));
    ByteBuffer bytes = view(accessor);
    boolean narrow = accessor.get("componentType").asInt() == UNSIGNED_SHORT;
    int[] indices = new int[accessor.get("count").asInt()];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = narrow ? bytes.getChar() : bytes.getInt();
    }
    return indices;
  }

  /** Returns the image file behind a texture of a material, such as its {@code normalTexture}. */
  byte[] imageFile(int material, String key) {
    int texture = json.get("materials").get(material).findValue(key).get("index").asInt();
    ByteBuffer file =
        view(json.get("images").get(json.at("/textures/" + texture + "/source").asInt()));
    byte[] bytes = new byte[file.capacity()];
    file.get(bytes);
    return bytes;
  }

  BufferedImage image(int material, String key) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(imageFile(material, key)));
  }
}
