package io.objscan.internal.geometry.order;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.internal.parallel.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CacheOrderTest {
  @Property(tries = 100)
  void trianglesStayInTheirRunsAndNoRunGetsWorse(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int vertices) {
    Random random = new Random(seed);
    int count = random.nextInt(200);
    int[] indices = random.ints(3L * count, 0, vertices).toArray();
    int[] starts = {0, random.nextInt(count + 1), count};
    int[] order = CacheOrder.of(indices, starts, new float[3 * vertices], Workers.CALLER);
    for (int run = 0; run < 2; run++) {
      int[] before = IntStream.range(starts[run], starts[run + 1]).toArray();
      int[] after = Arrays.copyOfRange(order, starts[run], starts[run + 1]);
      assertTrue(misses(indices, after) <= misses(indices, before));
      assertArrayEquals(before, Arrays.stream(after).sorted().toArray());
    }
  }

  @Test
  void aLargeShuffledGridMissesLittleAtAnyThreadCount() {
    int side = 280;
    float[] positions = new float[3 * side * side];
    List<int[]> triangles = new ArrayList<>();
    for (int vertex = 0; vertex < side * side; vertex++) {
      positions[3 * vertex] = vertex % side;
      positions[3 * vertex + 2] = Math.floorDiv(vertex, side);
      if (vertex % side > 0 && vertex > side) {
        triangles.add(new int[] {vertex, vertex - 1, vertex - side});
        triangles.add(new int[] {vertex - side, vertex - 1, vertex - side - 1});
      }
    }
    Collections.shuffle(triangles, new Random(1));
    int[] indices = triangles.stream().flatMapToInt(Arrays::stream).toArray();
    int[] starts = {0, triangles.size()};
    int[] order = CacheOrder.of(indices, starts, positions, Workers.CALLER);
    assertTrue(misses(indices, order) < 0.66 * order.length);
    assertEquals(order.length, Arrays.stream(order).distinct().count());
    assertArrayEquals(order, CacheOrder.of(indices, starts, positions, new Workers(5, null)));
  }

  @Test
  void verticesFollowTheirFirstUseAndUnusedOnesComeLast() {
    int[] triangles = {4, 2, 0, 0, 2, 5};
    int[] lines = {1, 4};
    assertArrayEquals(new int[] {4, 2, 0, 5, 1, 3}, FetchOrder.renumber(6, triangles, lines));
    assertArrayEquals(new int[] {0, 1, 2, 2, 1, 3}, triangles);
    assertArrayEquals(new int[] {4, 0}, lines);
  }

  private static int misses(int[] indices, int[] triangles) {
    List<Integer> loaded = new ArrayList<>();
    for (int triangle : triangles) {
      for (int at = 3 * triangle; at < 3 * triangle + 3; at++) {
        if (!loaded.subList(Math.max(0, loaded.size() - 16), loaded.size()).contains(indices[at])) {
          loaded.add(indices[at]);
        }
      }
    }
    return loaded.size();
  }
}
