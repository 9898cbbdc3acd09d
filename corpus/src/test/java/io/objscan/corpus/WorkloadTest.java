package io.objscan.corpus;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import de.javagl.obj.Obj;
import de.javagl.obj.ObjReader;
import io.objscan.corpus.reference.ReferenceMesher;
import io.objscan.corpus.reference.ReferenceModel;
import io.objscan.corpus.reference.ReferenceMtlParser;
import io.objscan.corpus.reference.ReferenceParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkloadTest {
  @ParameterizedTest
  @EnumSource
  void hasTheSizeAskedForAndDependsOnlyOnTheSeed(Workload workload) {
    assertEquals(2_000, workload.bytes(2_000, 1).length, 500);
    byte[] bytes = workload.bytes(300_000, 1);
    assertEquals(300_000, bytes.length, 15_000);
    assertArrayEquals(bytes, workload.bytes(300_000, 1));
    assertFalse(Arrays.equals(bytes, workload.bytes(300_000, 2)));
  }

  @ParameterizedTest
  @EnumSource
  void isCleanAndReadByAnotherLoader(Workload workload) throws IOException {
    for (int size : new int[] {2_000, 60_000}) {
      byte[] bytes = workload.bytes(size, size);
      ReferenceModel model = ReferenceParser.parse(bytes);
      Obj other = ObjReader.read(new ByteArrayInputStream(bytes));
      assertEquals(List.of(), model.warnings);
      assertEquals(other.getNumVertices(), model.positions.size() / 3);
      assertEquals(other.getNumFaces(), model.faces.size());
      assertEquals(model.faces.size(), model.faces.stream().distinct().count());
      assertTrue(model.faces.size() > size / 500);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"VOXEL", "SCENE", "MATERIAL_SWITCH"})
  void writesTheLibraryThatItNames(Workload workload, @TempDir Path folder) throws IOException {
    workload.write(folder.resolve("a.obj"), 50_000, 1);
    ReferenceModel model = ReferenceParser.parse(Files.readAllBytes(folder.resolve("a.obj")));
    byte[] library = Files.readAllBytes(folder.resolve(model.libraries.iterator().next()));
    assertTrue(ReferenceMtlParser.parse(library).materials().keySet().containsAll(model.materials));
  }

  @Test
  void voxelCornersAreNearlyAllDistinct() throws IOException {
    ReferenceModel model = ReferenceParser.parse(Workload.VOXEL.bytes(100_000, 1));
    assertEquals(400, model.texCoords.size() / 2);
    assertEquals(6, model.normals.size() / 3);
    assertTrue(ReferenceMesher.vertices(model).size() > 0.95 * 4 * model.faces.size());
  }

  @Test
  void libraryHasTheMaterialsAskedFor() throws IOException {
    ReferenceMtlParser.Library library = ReferenceMtlParser.parse(MaterialLibraries.bytes(50, 1));
    assertEquals(50, library.materials().size());
    assertEquals(List.of(), library.warnings());
  }
}
