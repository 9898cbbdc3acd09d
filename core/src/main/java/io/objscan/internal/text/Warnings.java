package io.objscan.internal.text;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Warnings grouped by source and code: each group keeps its earliest one and a count. */
public final class Warnings {
  private final String firstSource;
  private Map<String, List<Group>> bySource = Map.of();

  /** Creates an empty set in which the given source's warnings come before all others. */
  public Warnings(String firstSource) {
    this.firstSource = firstSource;
  }

  /** Returns whether there is no warning. */
  public boolean isEmpty() {
    return bySource.isEmpty();
  }

  /**
   * Counts one more of a kind that was added before, and returns whether it was. Callers who go
   * through a text in order can so skip wording all but the first.
   */
  public boolean repeat(String source, Code code) {
    Group group = find(source, code);
    if (group != null) {
      group.count++;
    }
    return group != null;
  }

  /** Adds a warning, with its count. */
  public void add(Diagnostic warning) {
    Group group = find(warning.source(), warning.code());
    if (isEmpty()) {
      bySource = new LinkedHashMap<>();
      bySource.put(firstSource, new ArrayList<>());
    }
    if (group == null) {
      group = new Group(warning);
      bySource.putIfAbsent(warning.source(), new ArrayList<>());
      groupsOf(warning.source()).add(group);
    } else if (compare(warning, group.first) < 0) {
      group.first = warning;
    }
    group.count += warning.count();
  }

  /** Returns the earliest warning of a kind with the count of all, or null if there is none. */
  public @Nullable Diagnostic first(String source, Code code) {
    Group group = find(source, code);
    return group == null ? null : group.summary();
  }

  /** Returns one warning a group: source by source, and in each the earliest first. */
  public List<Diagnostic> toList() {
    if (isEmpty()) {
      return List.of();
    }
    List<Diagnostic> list = new ArrayList<>();
    for (List<Group> groups : bySource.values()) {
      if (groups.size() > 1) {
        Collections.sort(groups);
      }
      for (Group group : groups) {
        list.add(group.summary());
      }
    }
    return List.copyOf(list);
  }

  /** Orders two diagnostics of one source by their place. */
  public static int compare(Diagnostic a, Diagnostic b) {
    return a.line() != b.line()
        ? Long.compare(a.line(), b.line())
        : Integer.compare(a.column(), b.column());
  }

  private List<Group> groupsOf(String source) {
    return bySource.getOrDefault(source, List.of());
  }

  private @Nullable Group find(String source, Code code) {
    for (Group group : groupsOf(source)) {
      if (group.first.code() == code) {
        return group;
      }
    }
    return null;
  }

  private static final class Group implements Comparable<Group> {
    Diagnostic first;
    long count;

    Group(Diagnostic first) {
      this.first = first;
    }

    Diagnostic summary() {
      return new Diagnostic(first.source(), first.location(), first.code(), first.message(), count);
    }

    @Override
    public int compareTo(Group other) {
      return compare(first, other.first);
    }
  }
}
