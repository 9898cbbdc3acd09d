package io.objscan.internal.assemble;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.diagnostic.Location;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.Chunk;
import io.objscan.internal.chunk.ChunkLog;
import io.objscan.internal.chunk.Growth;
import io.objscan.internal.scan.ScanOptions;
import io.objscan.model.Elements;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes chunks from any threads in any order, and makes a model of them. */
public final class Assembler {
  private record Arrival(Chunk chunk, ChunkLog findings, @Nullable BlockText text) {}

  /** The accounts of the chunks that are in place. */
  public final ChunkSequence ledger;

  private final String source;
  private final PartTracker states;
  private final Map<Integer, Arrival> early = new HashMap<>();
  private final List<Placed> placed = new ArrayList<>();
  private final long[] elements = new long[Chunk.ELEMENT_KINDS];
  private final long[] corners = new long[Chunk.ELEMENT_KINDS];
  private @Nullable ObjException refusal;

  /** Creates an assembler for one read. */
  public Assembler(ScanOptions options, boolean strict, int maxLibraries) {
    source = options.source();
    ledger = new ChunkSequence(options, strict, Long.MAX_VALUE);
    states = new PartTracker(ledger, maxLibraries);
  }

  /** Takes the chunk of the block with this index, and returns whether more are wanted. */
  public synchronized boolean add(
      int index, Chunk chunk, ChunkLog findings, @Nullable BlockText text) {
    early.put(index, new Arrival(chunk, findings, text));
    try {
      for (Arrival next; refusal == null && (next = early.remove(placed.size())) != null; ) {
        place(next);
      }
    } catch (ObjException e) {
      refusal = e;
    }
    return refusal == null && findings.error() == null;
  }

  /** Throws the first error of the chunks that are in place, if they have one. */
  public synchronized void throwIfRefused() throws ObjException {
    if (refusal != null) {
      throw refusal;
    }
  }

  /** Returns the model of all chunks. Without a source of materials, all are undefined. */
  public synchronized ObjModel finish(@Nullable MaterialSource materialSource, int threads)
      throws IOException {
    throwIfRefused();
    ledger.finish();
    MaterialSource.Loaded loaded =
        materialSource == null
            ? namesOnly()
            : materialSource.load(source, states.libraries, states.materials, ledger.warnings);
    List<Diagnostic> warnings = ledger.warnings();
    List<Material> used = usedMaterials(loaded.materials());
    Geometry geometry = new Geometry(placed, ledger.counts(), elements, corners, threads);
    return geometry
        .vertices()
        .faces(states.smoothed(elementsOf(Chunk.FACES, geometry, used)))
        .polylines(elementsOf(Chunk.POLYLINES, geometry, used))
        .points(elementsOf(Chunk.POINTS, geometry, used))
        .libraries(loaded.libraries())
        .materials(loaded.materials())
        .warnings(warnings)
        .buildUnchecked();
  }

  private void place(Arrival arrival) throws ObjException {
    Chunk chunk = arrival.chunk;
    Placed place = new Placed(chunk, ledger.counts(), elements, corners);
    long longest = 0;
    for (int kind = 0; kind < Chunk.ELEMENT_KINDS; kind++) {
      elements[kind] += chunk.elementCount(kind);
      corners[kind] += chunk.cornerCount(kind);
      longest = Math.max(longest, corners[kind]);
    }
    for (Attribute attribute : Attribute.ALL) {
      long count = place.before.exactly(attribute) + chunk.outline.count(attribute);
      longest = Math.max(longest, count * attribute.width);
    }
    if (longest > Growth.MAX_ARRAY_LENGTH) {
      String message = "the model outgrows Java's arrays; read it with ObjReader.visit instead";
      throw new ObjException(source, Location.NONE, Code.LIMIT_EXCEEDED, message);
    }
    states.add(arrival.findings.events, place.elementsBefore);
    ledger.add(arrival.findings, chunk.outline, arrival.text);
    placed.add(place);
  }

  private Elements elementsOf(int kind, Geometry geometry, List<Material> used) {
    return geometry.elements(kind, states.parts(kind, (int) elements[kind], used));
  }

  private MaterialSource.Loaded namesOnly() {
    List<Name> libraries = new ArrayList<>();
    for (Mention library : states.libraries) {
      libraries.add(library.name());
    }
    List<Material> materials = new ArrayList<>();
    for (Mention material : states.materials) {
      materials.add(Material.undefined(material.name()));
    }
    return new MaterialSource.Loaded(libraries, materials);
  }

  /** Returns the material of each mention. */
  private List<Material> usedMaterials(List<Material> all) {
    Map<Name, Material> byName = new HashMap<>();
    for (Material material : all) {
      byName.put(material.rawName(), material);
    }
    List<Material> used = new ArrayList<>();
    for (Mention mention : states.materials) {
      used.add(byName.get(mention.name()));
    }
    return used;
  }
}
