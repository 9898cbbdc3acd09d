package io.objscan.internal.assemble;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.Chunk;
import io.objscan.internal.chunk.ChunkLog;
import io.objscan.internal.chunk.Counts;
import io.objscan.internal.chunk.ElementKind;
import io.objscan.internal.chunk.Events;
import io.objscan.internal.chunk.Keyword;
import io.objscan.internal.parallel.Workers;
import io.objscan.internal.scan.ScanOptions;
import io.objscan.internal.source.Source;
import io.objscan.internal.text.Header;
import io.objscan.internal.text.Limits;
import io.objscan.model.Elements;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.Parts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes chunks from any threads in any order, and makes a model of them. */
public final class Assembler {
  /** The chunks that are in place. */
  public final ChunkSequence sequence;

  private final ScanOptions options;
  private final Map<Integer, Chunk> early = new HashMap<>();
  private final List<Chunk> placed = new ArrayList<>();
  private final PartTracker parts;
  private @Nullable MaterialUses uses;
  private final Header header = new Header();
  private boolean pastHeader;
  private @Nullable FreeFormText freeForm;
  private @Nullable ObjException refusal;

  /** Creates an assembler for one read. */
  public Assembler(Source source, ScanOptions options, boolean strict) {
    this.options = options;
    sequence = new ChunkSequence(source, options, strict, Long.MAX_VALUE);
    parts = new PartTracker(options.charset());
  }

  /** Takes the chunk of the block with this index, and returns whether more are wanted. */
  public synchronized boolean add(int index, Chunk chunk) {
    early.put(index, chunk);
    try {
      for (Chunk next; refusal == null && (next = early.remove(placed.size())) != null; ) {
        place(next);
      }
    } catch (ObjException e) {
      refusal = e;
    }
    return refusal == null;
  }

  /** Throws the first error of the chunks that are in place, if they have one. */
  public synchronized void throwIfRefused() throws ObjException {
    if (refusal != null) {
      throw refusal;
    }
  }

  /**
   * Returns the model of all chunks. Without a source of materials, all are undefined.
   *
   * @param keeping which of the coordinates that the chunks hold in full the model is to keep
   */
  public synchronized ObjModel finish(
      @Nullable MaterialSource materials, FullDigits keeping, Workers workers) throws IOException {
    sequence.finish();
    Counts totals = sequence.counts();
    Join join = new Join(placed, totals, workers);
    ObjModel.Builder model = join.vertices(keeping);
    int[] faceRows = parts.takeRows(ElementKind.FACE.ordinal(), totals.elements(ElementKind.FACE));
    List<Material> used = new ArrayList<>();
    List<Name> objects = parts.objects();
    List<List<Name>> groups = parts.groupLists();
    List<Material> usedView = Collections.unmodifiableList(used);
    Elements[] elements = {Elements.NONE, Elements.NONE, Elements.NONE};
    for (int i = 0; i < elements.length; i++) {
      ElementKind kind = ElementKind.ALL.get(i);
      int count = totals.elements(kind);
      if (count > 0) {
        int[] rows = kind == ElementKind.FACE ? faceRows : parts.takeRows(i, count);
        elements[i] = join.elements(kind, new Parts(rows, count, objects, groups, usedView));
      }
    }
    if (freeForm != null) {
      int[] rows = parts.takeRows(PartTracker.FREE_FORM, freeForm.size());
      model.freeForm(freeForm.with(new Parts(rows, freeForm.size(), objects, groups, usedView)));
    }
    Elements faces = elements[ElementKind.FACE.ordinal()];
    if (uses != null && !uses.isEmpty()) {
      Chunk last = placed.get(placed.size() - 1);
      uses.finish(last.offset + last.length, totals.of(Attribute.TEX_COORD), faces, faceRows);
      loadMaterials(uses, materials, model, used);
    }
    return model
        .faces(parts.smoothed(faces))
        .polylines(elements[ElementKind.POLYLINE.ordinal()])
        .points(elements[ElementKind.POINT.ordinal()])
        .header(Name.of(header.toBytes(), options.charset()))
        .source(options.source())
        .warnings(sequence.warnings())
        .buildUnchecked();
  }

  /** Gives the model its libraries and materials, and adds that of each used name to the list. */
  private void loadMaterials(
      MaterialUses uses,
      @Nullable MaterialSource source,
      ObjModel.Builder model,
      List<Material> used)
      throws IOException {
    Map<Name, Material> defined = source == null ? Map.of() : source.load(uses, sequence.warnings);
    List<Material> all = new ArrayList<>(defined.values());
    for (Name name : uses.used()) {
      Material material = defined.get(name);
      if (material == null) {
        material = Material.undefined(name);
        all.add(material);
      }
      used.add(material);
    }
    model.libraries(source == null ? uses.libraryLines() : source.libraries()).materials(all);
  }

  private void place(Chunk chunk) throws ObjException {
    Counts before = sequence.counts();
    if (!before.plus(chunk.counts).fitArrays()) {
      throw tooLarge();
    }
    ChunkLog log = chunk.takeLog();
    try {
      for (int event = 0; event < log.events.count(); event++) {
        follow(log.events, event, before);
      }
    } catch (ArithmeticException e) {
      throw tooLarge();
    }
    pastHeader |= log.hasStatement();
    sequence.add(chunk, log);
    placed.add(chunk);
  }

  private void follow(Events events, int event, Counts before) throws ObjException {
    Keyword keyword = events.keyword(event);
    if (keyword == Keyword.SMOOTHING) {
      parts.setSmoothing(
          elementsBefore(events, event, before, ElementKind.FACE), events.value(event));
    } else if (keyword == Keyword.COMMENT) {
      if (!pastHeader) {
        header.add(events.text(), events.start(event), events.end(event));
      }
    } else if (keyword.isFreeForm()) {
      if (freeForm == null) {
        freeForm = new FreeFormText();
      }
      freeForm.add(events, event, before);
      parts.cover(PartTracker.FREE_FORM, freeForm.size());
    } else if (keyword.isOfLibrary()) {
      if (sequence.followLibrary(events, event)
          && !uses().addInline(events, event, before.lines())) {
        int most = options.limits().mtlBytes;
        throw pastLimit(events, event, Limits.message("its MTL text", most, "bytes", "MTL_BYTES"));
      }
    } else {
      followName(keyword, events, event, before);
    }
  }

  private void followName(Keyword keyword, Events events, int event, Counts before)
      throws ObjException {
    sequence.checkNames(events, event);
    for (int kind = 0; kind < ElementKind.ALL.size(); kind++) {
      parts.cover(kind, elementsBefore(events, event, before, ElementKind.ALL.get(kind)));
    }
    if (keyword == Keyword.MATERIAL) {
      parts.setMaterial(uses().use(events, event, before.lines()));
    } else if (keyword == Keyword.OBJECT) {
      parts.setObject(events.text(), events.nameStart(event), events.end(event));
    } else if (keyword == Keyword.GROUPS) {
      parts.setGroups(events.text(), events.nameStart(event), events.end(event));
    } else if (!uses().addLibrary(events, event, before.lines())) {
      int most = options.limits().libraries;
      throw pastLimit(events, event, Limits.message("the model", most, "libraries", "LIBRARIES"));
    }
  }

  private MaterialUses uses() {
    if (uses == null) {
      uses = new MaterialUses(options);
    }
    return uses;
  }

  private static int elementsBefore(Events events, int event, Counts before, ElementKind kind) {
    return before.elements(kind) + events.elementsBefore(event, kind);
  }

  private ObjException pastLimit(Events events, int event, String message) {
    return sequence.refusal(sequence.locate(events, event), Code.LIMIT_EXCEEDED, message);
  }

  private ObjException tooLarge() {
    String message = "the model outgrows Java's arrays; read it with ObjReader.visit instead";
    return Limits.refusal(options.source(), message);
  }
}
