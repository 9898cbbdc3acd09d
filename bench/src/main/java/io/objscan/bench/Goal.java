package io.objscan.bench;

/**
 * A target for ratios.
 *
 * @param upper whether ratios are ours over the other's and must stay below the bounds; otherwise
 *     they say how many times better ours is, and must reach them
 * @param mean the bound for the geometric mean, or NaN
 * @param each the bound for every single input, or NaN
 * @param summed whether the ratio is of summed costs, in place of the mean
 */
record Goal(boolean upper, double mean, double each, boolean summed) {
  /** Reports how many times better ours is. */
  static final Goal NONE = atLeast(Double.NaN);

  static Goal atLeast(double mean) {
    return atLeast(mean, Double.NaN);
  }

  static Goal atLeast(double mean, double each) {
    return new Goal(false, mean, each, false);
  }

  static Goal eachAtMost(double each) {
    return new Goal(true, Double.NaN, each, false);
  }

  Goal forSums() {
    return new Goal(upper, mean, each, true);
  }

  boolean isSet() {
    return !Double.isNaN(mean) || !Double.isNaN(each);
  }

  /** Returns the ratio of two costs, such as times or bytes. */
  double ratio(double ours, double other) {
    return upper ? ours / other : other / ours;
  }

  /** Returns how a ratio stands to a bound: under 1 is a miss. Without a bound it is infinite. */
  double margin(double ratio, double bound) {
    if (Double.isNaN(bound)) {
      return Double.POSITIVE_INFINITY;
    }
    return upper ? bound / ratio : ratio / bound;
  }
}
