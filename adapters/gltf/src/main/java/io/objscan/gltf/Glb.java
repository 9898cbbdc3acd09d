package io.objscan.cli.gltf;

import com.fasterxml.jackson.annotation.JsonGetter;
import de.javagl.jgltf.impl.v2.Asset;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Scene;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.io.v2.GltfAssetWriterV2;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Submesh;
import io.objscan.model.Name;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A mesh as a binary glTF file, with a node for each object or group that its submeshes name. */
public final class Glb {
  private final GltfAssetV2 asset;
  private final List<Omission> omissions;

  private Glb(GltfAssetV2 asset, List<Omission> omissions) {
    this.asset = asset;
    this.omissions = omissions;
  }

  /**
   * Converts a mesh, whose normals must have length 1, and reads its textures.
   *
   * @param generator the name of the program, for the file's header
   * @throws IOException if a texture fails while it is read, or the file would be too large
   */
  public static Glb of(Mesh mesh, String generator) throws IOException {
    Omissions omissions = new Omissions();
    BinaryChunk chunk = new BinaryChunk();
    Textures textures = new Textures(chunk, omissions);
    Materials materials = new Materials(textures, omissions);
    Primitives primitives = new Primitives(mesh, chunk, materials, omissions);

    Map<List<Name>, List<MeshPrimitive>> byNode = new LinkedHashMap<>();
    for (Shape shape : Shape.values()) {
      for (Submesh submesh : shape.submeshes(mesh)) {
        MeshPrimitive primitive = primitives.add(shape, submesh);
        if (primitive != null) {
          byNode.computeIfAbsent(names(submesh), key -> new ArrayList<>()).add(primitive);
        }
      }
    }

    GlTF gltf = header(generator);
    if (byNode.isEmpty()) {
      omissions.add("no-geometry", "the scene is empty: the model has nothing to draw", 1);
      gltf.setScenes(List.of(new Scene()));
    } else {
      addScene(gltf, byNode, mesh.origin());
      gltf.setMaterials(materials.converted);
      textures.addTo(gltf);
      gltf.setAccessors(chunk.accessors);
      gltf.setBufferViews(chunk.views);
    }
    gltf.setScene(0);
    ByteBuffer bytes = chunk.join();
    Buffer buffer = new Buffer();
    buffer.setByteLength(bytes.capacity());
    gltf.setBuffers(List.of(buffer));
    return new Glb(new GltfAssetV2(gltf, bytes), omissions.toList());
  }

  /** Returns what the file lacks of the mesh, by kind. */
  public List<Omission> omissions() {
    return omissions;
  }

  /** Writes the file, and leaves the stream open. */
  public void writeTo(OutputStream out) throws IOException {
    new GltfAssetWriterV2().writeBinary(asset, out);
  }

  private static List<Name> names(Submesh submesh) {
    List<Name> names = new ArrayList<>(submesh.rawGroups());
    names.add(0, submesh.rawObject());
    return names;
  }

  private static GlTF header(String generator) {
    Asset about = new Asset();
    about.setVersion("2.0");
    about.setGenerator(generator);
    GlTF gltf = new GlTF();
    gltf.setAsset(about);
    return gltf;
  }

  /** Lists are set whole, since jgltf's {@code add} methods copy the list on every call. */
  private static void addScene(
      GlTF gltf, Map<List<Name>, List<MeshPrimitive>> byNode, double[] origin) {
    List<Node> nodes = new ArrayList<>();
    List<de.javagl.jgltf.impl.v2.Mesh> meshes = new ArrayList<>();
    boolean shifted = Arrays.stream(origin).anyMatch(coordinate -> coordinate != 0);
    byNode.forEach(
        (names, primitives) -> {
          String name = names.stream().map(Name::text).collect(Collectors.joining(" ")).strip();
          var mesh = new de.javagl.jgltf.impl.v2.Mesh();
          mesh.setName(name.isEmpty() ? null : name);
          mesh.setPrimitives(primitives);
          Node node = shifted ? new ShiftedNode(origin) : new Node();
          node.setName(mesh.getName());
          node.setMesh(meshes.size());
          meshes.add(mesh);
          nodes.add(node);
        });
    Scene scene = new Scene();
    scene.setNodes(IntStream.range(0, nodes.size()).boxed().toList());
    gltf.setMeshes(meshes);
    gltf.setNodes(nodes);
    gltf.setScenes(List.of(scene));
  }

  /** jgltf keeps a translation as floats, which would move survey data by up to half a metre. */
  static final class ShiftedNode extends Node {
    private final double[] origin;

    ShiftedNode(double[] origin) {
      this.origin = origin;
    }

    @JsonGetter("translation")
    double[] origin() {
      return origin;
    }
  }
}
