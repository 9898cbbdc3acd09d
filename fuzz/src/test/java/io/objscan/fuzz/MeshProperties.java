package io.objscan.fuzz;

import io.objscan.corpus.Workload;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MeshProperties {
  @Property
  void generatedFilesGiveTheReferenceVertices(@ForAll Random random) {
    int threads = random.nextInt(1, 9);
    Shrinker.check(ObjText.generate(random), input -> MeshOracle.check(input, threads));
  }

  @Property
  void anyOptionsGiveAWholeMesh(@ForAll Random random) {
    Shrinker.check(ObjText.generate(random), MesherTarget::fuzzerTestOneInput);
  }

  /** Grows a polygon by the random corners that keep it simple, which makes it very concave. */
  @Property
  void simplePolygonsAreCutInsideTheirOutline(@ForAll Random random) {
    byte[] polygon = {0x77, 0x78, (byte) 0x87};
    for (int left = random.nextInt(300); left > 0; left--) {
      int at = random.nextInt(polygon.length);
      byte[] grown = Arrays.copyOf(polygon, polygon.length + 1);
      System.arraycopy(polygon, at, grown, at + 1, polygon.length - at);
      grown[at] = (byte) random.nextInt();
      polygon = PolygonOracle.isSimple(grown, grown.length) ? grown : polygon;
    }
    Shrinker.check(polygon, PolygonOracle::check);
  }

  @Example
  void workloadsGiveTheReferenceVertices() throws IOException {
    for (Workload workload : Workload.values()) {
      MeshOracle.check(workload.bytes(100_000, 1), 4);
    }
  }
}
