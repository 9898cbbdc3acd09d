package io.objscan.internal.assemble;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.chunk.Chunk;
import io.objscan.internal.chunk.Events;
import io.objscan.internal.chunk.Ints;
import io.objscan.internal.chunk.Keyword;
import io.objscan.internal.chunk.RawName;
import io.objscan.internal.text.Limits;
import io.objscan.model.Elements;
import io.objscan.model.Faces;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Carries the object, groups, material and smoothing group from chunk to chunk. */
final class PartTracker {
  final List<Mention> libraries = new ArrayList<>();
  final List<Mention> materials = new ArrayList<>();

  private final ChunkSequence ledger;
  private final int maxLibraries;
  private final Set<Name> knownLibraries = new HashSet<>();
  private final Map<Name, Integer> materialNumbers = new HashMap<>();
  private final PartRuns[] parts = {new PartRuns(), new PartRuns(), new PartRuns()};
  private final Ints smoothingStarts = new Ints();
  private final Ints smoothingGroups = new Ints();
  private boolean hasSmoothing;
  private int facesSmoothed;

  private Name object = Name.EMPTY;
  private List<Name> groups = List.of();
  private int material = PartRuns.NO_MATERIAL;
  private int smoothingGroup;

  /** A chunk's name, decoded once for all of its lines. */
  private record Decoded(Keyword keyword, Name name, List<Name> groups, int material) {}

  PartTracker(ChunkSequence ledger, int maxLibraries) {
    this.ledger = ledger;
    this.maxLibraries = maxLibraries;
  }

  /** Follows the next chunk's events, given how many elements of each kind come before it. */
  void add(Events events, long[] elementsBefore) throws ObjException {
    List<Decoded> names = new ArrayList<>(events.names().size());
    for (RawName name : events.names()) {
      names.add(decode(name));
    }
    for (int event = 0; event < events.count(); event++) {
      int number = events.nameNumber(event);
      if (number == Events.SMOOTHING) {
        coverSmoothing(
            (int) elementsBefore[Chunk.FACES] + events.elementsBefore(event, Chunk.FACES));
        smoothingGroup = events.smoothingGroup(event);
        hasSmoothing = true;
        continue;
      }
      for (int kind = 0; kind < Chunk.ELEMENT_KINDS; kind++) {
        int end = (int) elementsBefore[kind] + events.elementsBefore(event, kind);
        parts[kind].cover(end, object, groups, material);
      }
      Decoded name = names.get(number);
      if (name.keyword == Keyword.OBJECT) {
        object = name.name;
      } else if (name.keyword == Keyword.GROUPS) {
        groups = name.groups;
      } else if (name.keyword == Keyword.MATERIAL) {
        material = name.material;
      }
    }
  }

  /** Returns the parts of all {@code count} elements of a kind, given each mention's material. */
  List<Part> parts(int kind, int count, List<Material> used) {
    parts[kind].cover(count, object, groups, material);
    return parts[kind].toParts(used);
  }

  /** Returns all polygons with their smoothing groups. */
  Faces smoothed(Elements polygons) {
    if (!hasSmoothing) {
      return Faces.of(polygons);
    }
    coverSmoothing(polygons.count());
    return Faces.of(polygons, smoothingStarts.copy(), smoothingGroups.copy());
  }

  private void coverSmoothing(int end) {
    int last = smoothingGroups.size() - 1;
    if (end > facesSmoothed && (last < 0 || smoothingGroups.getInt(last) != smoothingGroup)) {
      smoothingStarts.append(facesSmoothed);
      smoothingGroups.append(smoothingGroup);
    }
    facesSmoothed = end;
  }

  private Decoded decode(RawName raw) throws ObjException {
    if (raw.keyword == Keyword.GROUPS) {
      return new Decoded(raw.keyword, Name.EMPTY, ledger.decodeWords(raw, raw.uses()), 0);
    }
    Name name = ledger.decode(raw.bytes, raw, raw.uses());
    int number = PartRuns.NO_MATERIAL;
    if (raw.keyword == Keyword.MATERIAL && !name.isEmpty()) {
      Integer known = materialNumbers.putIfAbsent(name, materials.size());
      number = known == null ? materials.size() : known;
      if (known == null) {
        materials.add(new Mention(name, ledger.locate(raw)));
      }
    } else if (raw.keyword == Keyword.LIBRARY && !name.isEmpty() && knownLibraries.add(name)) {
      if (libraries.size() == maxLibraries) {
        String message = Limits.message("the model", maxLibraries, "libraries", "LIBRARIES");
        throw ledger.refusal(ledger.locate(raw), Code.LIMIT_EXCEEDED, message);
      }
      libraries.add(new Mention(name, ledger.locate(raw)));
    }
    return new Decoded(raw.keyword, name, List.of(), number);
  }
}
