package io.objscan.read;

import io.objscan.internal.assemble.ChunkSequence;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.Chunk;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.CornerLists;
import io.objscan.internal.chunk.Events;
import io.objscan.internal.chunk.Floats;
import io.objscan.internal.chunk.Indices;
import io.objscan.internal.chunk.PreciseValues;
import io.objscan.internal.chunk.RawName;
import java.util.Objects;

/** Tells a visitor what a scanner has added to its lists, within one block, since the last time. */
final class VisitorFeed implements Corners {
  private final ChunkBuilder scratch;
  private final ChunkSequence ledger;
  private final ObjVisitor visitor;
  private final int[] countsBefore = new int[Attribute.INDEXED.size()];
  private final int[] valuesTold = new int[Attribute.ALL.size()];
  private final int[] elementsTold = new int[Chunk.ELEMENT_KINDS];
  private final int[] cornersTold = new int[Chunk.ELEMENT_KINDS];
  private int preciseTold;
  private int eventsTold;
  private boolean done;

  private CornerLists lists;
  private int firstCorner;
  private int cornerCount;

  VisitorFeed(ChunkBuilder scratch, ChunkSequence ledger, ObjVisitor visitor) {
    this.scratch = scratch;
    this.ledger = ledger;
    this.visitor = visitor;
    lists = scratch.elements(Chunk.FACES);
    for (Attribute attribute : Attribute.INDEXED) {
      countsBefore[attribute.ordinal()] = ledger.counts().of(attribute);
    }
  }

  /** Tells of one step's statements, which are of one kind. Returns whether the visitor goes on. */
  boolean catchUp() {
    for (int i; (i = next(Attribute.POSITION)) >= 0; ) {
      tellPosition(i);
    }
    for (int i; (i = next(Attribute.TEX_COORD)) >= 0; ) {
      Floats uv = scratch.list(Attribute.TEX_COORD);
      visitor.texCoord(uv.getFloat(2 * i), uv.getFloat(2 * i + 1), value(Attribute.DEPTH, i, 0));
    }
    for (int i; (i = next(Attribute.NORMAL)) >= 0; ) {
      Floats xyz = scratch.list(Attribute.NORMAL);
      visitor.normal(xyz.getFloat(3 * i), xyz.getFloat(3 * i + 1), xyz.getFloat(3 * i + 2));
    }
    for (int i; (i = next(Attribute.BLOCK_COLOR)) >= 0; ) {
      Floats rgb = scratch.list(Attribute.BLOCK_COLOR);
      visitor.blockColor(rgb.getFloat(3 * i), rgb.getFloat(3 * i + 1), rgb.getFloat(3 * i + 2));
    }
    for (int kind = 0; kind < Chunk.ELEMENT_KINDS; kind++) {
      tellElements(kind);
    }
    Events events = scratch.findings().events;
    if (eventsTold < events.count() && goesOn()) {
      tellEvent(events, eventsTold++);
    }
    return goesOn();
  }

  @Override
  public int count() {
    return cornerCount;
  }

  @Override
  public int position(int corner) {
    return index(Attribute.POSITION, corner);
  }

  @Override
  public int texCoord(int corner) {
    return index(Attribute.TEX_COORD, corner);
  }

  @Override
  public int normal(int corner) {
    return index(Attribute.NORMAL, corner);
  }

  private boolean goesOn() {
    done = done || visitor.isDone();
    return !done;
  }

  /** Returns the next value to tell of, or -1. */
  private int next(Attribute attribute) {
    boolean more = valuesTold[attribute.ordinal()] < scratch.count(attribute) && goesOn();
    return more ? valuesTold[attribute.ordinal()]++ : -1;
  }

  private float value(Attribute attribute, int index, int component) {
    return index < scratch.count(attribute)
        ? scratch.list(attribute).getFloat(index * attribute.width + component)
        : attribute.filler;
  }

  private void tellPosition(int i) {
    visitor.position(coordinate(3 * i), coordinate(3 * i + 1), coordinate(3 * i + 2));
    float weight = value(Attribute.WEIGHT, i, 0);
    if (weight != 1) {
      visitor.weight(weight);
    }
    float red = value(Attribute.COLOR, i, 0);
    if (!Attribute.isUnset(red)) {
      float alpha = value(Attribute.ALPHA, i, 0);
      visitor.color(
          red,
          value(Attribute.COLOR, i, 1),
          value(Attribute.COLOR, i, 2),
          Attribute.isUnset(alpha) ? 1 : alpha);
    }
  }

  private double coordinate(int offset) {
    PreciseValues precise = scratch.precise;
    return preciseTold < precise.count() && precise.offset(preciseTold) == offset
        ? precise.value(preciseTold++)
        : scratch.list(Attribute.POSITION).getFloat(offset);
  }

  private void tellElements(int kind) {
    lists = scratch.elements(kind);
    while (elementsTold[kind] < lists.sizes.size() && goesOn()) {
      firstCorner = cornersTold[kind];
      cornerCount = lists.sizes.getInt(elementsTold[kind]++);
      cornersTold[kind] += cornerCount;
      if (!hasPositions()) {
        continue;
      }
      if (kind == Chunk.FACES) {
        visitor.face(this);
      } else if (kind == Chunk.POLYLINES) {
        visitor.polyline(this);
      } else {
        visitor.point(position(0));
      }
    }
  }

  private boolean hasPositions() {
    for (int corner = 0; corner < cornerCount; corner++) {
      if (position(corner) == Indices.ABSENT) {
        return false;
      }
    }
    return true;
  }

  private int index(Attribute attribute, int corner) {
    int stored = lists.index(attribute, firstCorner + Objects.checkIndex(corner, cornerCount));
    int before = countsBefore[attribute.ordinal()];
    boolean hopeless = Indices.isOutOfRange(stored, before, Indices.INVALID);
    return hopeless ? Indices.ABSENT : Indices.resolve(stored, before);
  }

  private void tellEvent(Events events, int event) {
    if (events.nameNumber(event) == Events.SMOOTHING) {
      visitor.smoothingGroup(events.smoothingGroup(event));
      return;
    }
    RawName name = events.names().get(events.nameNumber(event));
    switch (name.keyword) {
      case GROUPS -> visitor.groups(ledger.decodeWords(name, 1));
      case OBJECT -> visitor.object(ledger.decode(name.bytes, name, 1));
      case MATERIAL -> visitor.material(ledger.decode(name.bytes, name, 1));
      default -> {
        if (name.bytes.length > 0) {
          visitor.library(ledger.decode(name.bytes, name, 1));
        }
      }
    }
  }
}
