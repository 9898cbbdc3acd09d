package io.objscan.internal.geometry.topology;

/** How many faults of one kind there are, and the first of them. */
public final class Tally {
  private int count;
  private long first = Long.MAX_VALUE;

  /** Creates a tally of none. */
  public Tally() {}

  /** Counts a fault, whose number says which is first. */
  public void add(long fault) {
    count++;
    first = Math.min(first, fault);
  }

  /** Counts another tally's faults. */
  public synchronized void addAll(Tally other) {
    count += other.count;
    first = Math.min(first, other.first);
  }

  /** Returns the number of faults. */
  public int count() {
    return count;
  }

  /** Returns the lowest number of a fault, if there is any. */
  public long first() {
    return first;
  }
}
