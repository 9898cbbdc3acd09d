package io.objscan.internal.locate;

import java.lang.ref.SoftReference;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The large listings that a reader keeps, so that the loads of n models in one folder, zip or jar
 * do not list n names each. The reader holds a plain map, so a load that lists nothing needs no
 * class for it.
 */
final class KeptListings {
  /** Fewer names are listed again about as fast as a kept listing is checked. */
  static final int LEAST_NAMES = 100;

  private static final int MOST_LISTINGS = 64;

  /** A change may keep a file's time for one tick of the system's clock, or of FAT's. */
  private static final long FINE_TICK_MILLIS = 20;

  private static final long COARSE_TICK_MILLIS = 2_000;
  private static final long MILLIS_A_SECOND = 1_000;

  private record Kept(Object origin, Object listing) {}

  private KeptListings() {}

  /** Returns what was kept under a key from an equal origin, or null. */
  static @Nullable Object get(Map<String, SoftReference<Object>> all, String key, Object origin) {
    SoftReference<Object> earlier = all.get(key);
    return earlier != null && earlier.get() instanceof Kept kept && kept.origin.equals(origin)
        ? kept.listing
        : null;
  }

  static void put(
      Map<String, SoftReference<Object>> all, String key, Object origin, Object listing) {
    if (all.size() >= MOST_LISTINGS) {
      all.clear();
    }
    all.put(key, new SoftReference<>(new Kept(origin, listing)));
  }

  /** Returns whether any change from now on, in milliseconds, will give a file another time. */
  static boolean isSettled(FileTime modified, long now) {
    long millis = modified.toMillis();
    return now - millis > (millis % MILLIS_A_SECOND == 0 ? COARSE_TICK_MILLIS : FINE_TICK_MILLIS);
  }
}
