package io.objscan.gltf;

import io.objscan.mesh.Bounds;
import io.objscan.mesh.Submesh;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * Lays out and streams a GLB file: a header, a chunk of JSON, and the binary chunk, with the
 * primitives and then the images. Each accessor has the buffer view of its own index.
 */
final class GlbFile {
  /** The header states the file's length in 32 bits. */
  private static final long MAX_BYTES = 0xFFFF_FFFFL;

  // The words "glTF", "JSON" and "BIN", read as little-endian numbers.
  private static final int MAGIC = 0x4654_6C67;
  private static final int JSON_CHUNK = 0x4E4F_534A;
  private static final int BINARY_CHUNK = 0x004E_4942;

  private static final int VERSION = 2;
  private static final int HEADER_BYTES = 3 * BinaryChunk.WORD;
  private static final int CHUNK_HEADER_BYTES = 2 * BinaryChunk.WORD;

  // OpenGL's numbers, which glTF uses.
  private static final int POINTS = 0;
  private static final int LINES = 1;
  private static final int TRIANGLES = 4;
  private static final int UNSIGNED_SHORT = 5123;
  private static final int UNSIGNED_INT = 5125;
  private static final int FLOAT = 5126;
  private static final int ARRAY_BUFFER = 34962;
  private static final int ELEMENT_ARRAY_BUFFER = 34963;

  private final Scene scene;
  private final Materials materials;
  private final String generator;

  /** Where the last buffer view that was described ends. */
  private long binaryBytes;

  GlbFile(Scene scene, Materials materials, String generator) {
    this.scene = scene;
    this.materials = materials;
    this.generator = generator;
  }

  void writeTo(OutputStream out) throws IOException {
    // The JSON of many small objects is larger than their data, so it is made twice, not kept.
    ByteCounter counter = new ByteCounter(OutputStream.nullOutputStream());
    writeJson(counter);
    long jsonBytes = BinaryChunk.padded(counter.count());
    long total = HEADER_BYTES + CHUNK_HEADER_BYTES + jsonBytes;
    total += binaryBytes == 0 ? 0 : CHUNK_HEADER_BYTES + binaryBytes;
    if (total > MAX_BYTES) {
      throw new IOException("the GLB file would have " + total + " bytes; the format holds 4 GB");
    }

    BinaryChunk chunk = new BinaryChunk(out);
    putWords(chunk, MAGIC, VERSION, (int) total, (int) jsonBytes, JSON_CHUNK);
    writeJson(chunk.drain());
    for (long i = counter.count(); i < jsonBytes; i++) {
      out.write(' ');
    }
    if (binaryBytes > 0) {
      putWords(chunk, (int) binaryBytes, BINARY_CHUNK);
      for (List<Primitive> node : scene.nodes()) {
        for (Primitive primitive : node) {
          primitive.write(scene.mesh, chunk);
        }
      }
      chunk.drain();
      for (EmbeddedImage image : materials.images()) {
        image.writeTo(out);
        out.write(new byte[(int) (BinaryChunk.padded(image.length()) - image.length())]);
      }
    }
    out.flush();
  }

  private static void putWords(BinaryChunk chunk, int... words) throws IOException {
    chunk.put(words, 0, words.length);
  }

  private void writeJson(OutputStream out) throws IOException {
    Json json = new Json().object();
    json.object("asset").put("version", "2.0").put("generator", generator).endObject();
    json.put("scene", 0).array("scenes").object();
    if (scene.nodes().isEmpty()) {
      json.endObject().endArray(); // glTF allows no empty list or buffer.
    } else {
      json.array("nodes");
      for (int node = 0; node < scene.nodes().size(); node++) {
        json.add(node).spill(out);
      }
      json.endArray().endObject().endArray();
      describeNodes(json, out);
      describeMeshes(json, out);
      int firstImageView = describeAccessors(json, out);
      materials.describe(json, firstImageView, out);
      describeViews(json, out);
      json.array("buffers").object().put("byteLength", binaryBytes).endObject().endArray();
    }
    json.endObject().drain(out);
  }

  private void describeNodes(Json json, OutputStream out) throws IOException {
    double[] origin = scene.mesh.origin();
    int mesh = 0;
    json.array("nodes");
    for (List<Primitive> node : scene.nodes()) {
      startNamed(json, node).put("mesh", mesh++);
      if (origin[0] != 0 || origin[1] != 0 || origin[2] != 0) {
        json.putDoubles("translation", origin); // Floats would move survey data by half a metre.
      }
      json.endObject().spill(out);
    }
    json.endArray();
  }

  private static Json startNamed(Json json, List<Primitive> node) {
    Submesh first = node.get(0).submesh();
    String name = first.object();
    if (!first.rawGroups().isEmpty()) {
      name = (name + " " + String.join(" ", first.groups())).strip();
    }
    return name.isEmpty() ? json.object() : json.object().put("name", name);
  }

  private void describeMeshes(Json json, OutputStream out) throws IOException {
    int accessor = 0;
    json.array("meshes");
    for (List<Primitive> node : scene.nodes()) {
      startNamed(json, node).array("primitives");
      for (Primitive primitive : node) {
        json.object().put("indices", accessor++).object("attributes");
        for (Attribute attribute : primitive.attributes()) {
          json.put(attribute.name(), accessor++);
        }
        json.endObject().put("material", primitive.material()).put("mode", mode(primitive));
        json.endObject().spill(out);
      }
      json.endArray().endObject();
    }
    json.endArray();
  }

  private static int mode(Primitive primitive) {
    int corners = primitive.type().indexCount();
    return corners == 3 ? TRIANGLES : corners == 2 ? LINES : POINTS;
  }

  /** Returns the number of accessors. */
  private int describeAccessors(Json json, OutputStream out) throws IOException {
    int view = 0;
    json.array("accessors");
    for (List<Primitive> node : scene.nodes()) {
      for (Primitive primitive : node) {
        json.object().put("bufferView", view++).put("count", primitive.indexCount());
        json.put("componentType", primitive.hasShortIndices() ? UNSIGNED_SHORT : UNSIGNED_INT);
        json.put("type", "SCALAR").endObject();
        for (Attribute attribute : primitive.attributes()) {
          json.object().put("bufferView", view++).put("count", primitive.vertexCount());
          json.put("componentType", FLOAT).put("type", "VEC" + attribute.width);
          if (attribute == Attribute.POSITION) {
            Bounds box = primitive.submesh().bounds();
            json.putFloats("min", box.minX(), box.minY(), box.minZ());
            json.putFloats("max", box.maxX(), box.maxY(), box.maxZ());
          }
          json.endObject().spill(out);
        }
      }
    }
    json.endArray();
    return view;
  }

  private void describeViews(Json json, OutputStream out) throws IOException {
    binaryBytes = 0;
    json.array("bufferViews");
    for (List<Primitive> node : scene.nodes()) {
      for (Primitive primitive : node) {
        startView(json, primitive.indexBytes()).put("target", ELEMENT_ARRAY_BUFFER).endObject();
        for (Attribute attribute : primitive.attributes()) {
          startView(json, primitive.bytesOf(attribute)).put("target", ARRAY_BUFFER).endObject();
        }
        json.spill(out);
      }
    }
    for (EmbeddedImage image : materials.images()) {
      startView(json, image.length()).endObject().spill(out);
    }
    json.endArray();
  }

  private Json startView(Json json, long length) {
    json.object().put("buffer", 0).put("byteOffset", binaryBytes).put("byteLength", length);
    binaryBytes += BinaryChunk.padded(length);
    return json;
  }
}
