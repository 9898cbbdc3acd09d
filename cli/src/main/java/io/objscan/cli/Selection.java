package io.objscan.cli;

import io.objscan.diagnostic.Printable;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Takes the parts of one model whose object or group has one of some names. */
final class Selection {
  private static final int MAX_LISTED = 200;

  private final Set<String> wanted;
  private final Set<String> seen = new LinkedHashSet<>();

  /** Parts share their lists of groups, so a long one is looked through only once. */
  private final IdentityHashMap<List<Name>, Boolean> byGroups = new IdentityHashMap<>();

  Selection(List<String> names) {
    wanted = new LinkedHashSet<>(names);
  }

  ObjModel of(ObjModel model, Conversion conversion) throws Refusal {
    ObjModel selected = model.select(this::matches);
    List<String> absent = new ArrayList<>(wanted);
    absent.removeIf(seen::contains);
    if (!absent.isEmpty()) {
      String names = seen.isEmpty() ? "the model has no names" : "the names are " + list(seen);
      String message = "no object or group is named " + list(absent) + "; " + names;
      if (absent.size() == wanted.size()) {
        throw new Refusal("no-such-part", message);
      }
      conversion.warn("no-such-part", message);
    }
    return selected;
  }

  private boolean matches(Part part) {
    boolean byObject = matches(part.object());
    boolean byGroup = byGroups.computeIfAbsent(part.rawGroups(), _ -> matches(part.groups()));
    return byObject || byGroup;
  }

  /** Exporters write "g left wheel" for one name, which the format takes for two. */
  private boolean matches(List<String> groups) {
    boolean found = matches(String.join(" ", groups));
    for (String group : groups) {
      found |= matches(group);
    }
    return found;
  }

  private boolean matches(String name) {
    if (name.isEmpty()) {
      return false;
    }
    seen.add(name);
    return wanted.contains(name);
  }

  private static String list(Collection<String> names) {
    String first =
        names.stream().limit(MAX_LISTED).map(Printable::quote).collect(Collectors.joining(", "));
    int rest = names.size() - MAX_LISTED;
    return rest > 0 ? first + " and " + rest + " more, which info --json lists" : first;
  }
}
