package io.objscan.internal.geometry.normals;

import java.util.Arrays;

/**
 * Which of the faces at a position are averaged for a normal.
 *
 * @param creaseDegrees for {@link Rule#CREASE}, the greatest angle between them
 * @param groups for {@link Rule#GROUPS}, the smoothing group of each face, where 0 is flat
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and shared on purpose.
public record Smoothing(Rule rule, double creaseDegrees, int[] groups) {
  /** The kinds of rule. */
  public enum Rule {
    FLAT,
    GROUPS,
    CREASE,
    ALL
  }

  /** Gives each corner its face's normal. */
  public static Smoothing flat() {
    return new Smoothing(Rule.FLAT, 0, new int[0]);
  }

  /** Averages the faces that lie within an angle of the corner's own. */
  public static Smoothing upTo(double degrees) {
    return new Smoothing(Rule.CREASE, degrees, new int[0]);
  }

  /** Averages all faces, in no memory but that for one normal a position. */
  public static Smoothing all() {
    return new Smoothing(Rule.ALL, 0, new int[0]);
  }

  /** Averages the faces of one group, given the first face and the group of each run of faces. */
  public static Smoothing byGroup(int[] runStarts, int[] runGroups, int faceCount) {
    int[] groups = new int[faceCount];
    boolean smoothed = false;
    for (int run = 0; run < runStarts.length; run++) {
      int end = run + 1 < runStarts.length ? runStarts[run + 1] : faceCount;
      Arrays.fill(groups, runStarts[run], end, runGroups[run]);
      smoothed |= runGroups[run] != 0;
    }
    return smoothed ? new Smoothing(Rule.GROUPS, 0, groups) : flat();
  }

  /** Returns this rule for some of the faces. */
  Smoothing select(int[] faces) {
    if (rule != Rule.GROUPS) {
      return this;
    }
    int[] selected = new int[faces.length];
    for (int i = 0; i < faces.length; i++) {
      selected[i] = groups[faces[i]];
    }
    return new Smoothing(rule, creaseDegrees, selected);
  }
}
