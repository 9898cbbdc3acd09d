package io.objscan.model;

import java.util.Arrays;

/** A model's polygons, uncut and in file order, with their smoothing groups. */
public final class Faces extends Elements {
  private final int[] smoothingStarts;
  private final int[] smoothingGroups;

  private Faces(Elements polygons, int[] smoothingStarts, int[] smoothingGroups) {
    super(polygons);
    this.smoothingStarts = smoothingStarts;
    this.smoothingGroups = smoothingGroups;
  }

  /** Returns the polygons as faces of a file with no {@code s} line. */
  public static Faces of(Elements polygons) {
    return new Faces(polygons, new int[0], new int[0]);
  }

  /**
   * Returns the polygons as faces with runs of smoothing groups.
   *
   * @param smoothingStarts the first face of each run, ascending from 0
   * @param smoothingGroups the group of each run; 0 means no smoothing
   * @throws IllegalArgumentException if the runs are not as described
   */
  public static Faces of(Elements polygons, int[] smoothingStarts, int[] smoothingGroups) {
    Checks.require(smoothingStarts.length == smoothingGroups.length, "each run needs one group");
    for (int run = 0; run < smoothingStarts.length; run++) {
      int start = smoothingStarts[run];
      boolean ascends = run == 0 ? start == 0 : start > smoothingStarts[run - 1];
      Checks.require(ascends && start < polygons.count(), "runs must ascend from face 0");
    }
    return new Faces(polygons, smoothingStarts, smoothingGroups);
  }

  /** Returns whether there are faces, and the file has an {@code s} line. */
  public boolean hasSmoothingGroups() {
    return smoothingStarts.length > 0;
  }

  /** Returns a face's smoothing group, an unsigned number in which 0 means no smoothing. */
  public int smoothingGroup(int face) {
    int found = Arrays.binarySearch(smoothingStarts, face);
    int run = found >= 0 ? found : -found - 2;
    return run < 0 ? 0 : smoothingGroups[run];
  }

  /** Returns the first face of each run of one smoothing group; empty if there are no groups. */
  public int[] smoothingStarts() {
    return smoothingStarts;
  }

  /** Returns the smoothing group of each run in {@link #smoothingStarts()}. */
  public int[] smoothingGroups() {
    return smoothingGroups;
  }
}
