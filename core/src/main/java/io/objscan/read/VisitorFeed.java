package io.objscan.read;

import io.objscan.internal.assemble.ChunkSequence;
import io.objscan.internal.chunk.Attribute;
import io.objscan.internal.chunk.ChunkBuilder;
import io.objscan.internal.chunk.CornerLists;
import io.objscan.internal.chunk.ElementKind;
import io.objscan.internal.chunk.Events;
import io.objscan.internal.chunk.Floats;
import io.objscan.internal.chunk.Indices;
import io.objscan.internal.chunk.Keyword;
import io.objscan.internal.chunk.PreciseValues;
import io.objscan.internal.text.Text;
import io.objscan.model.Name;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Tells a visitor what a scanner has added to its lists, within one block, since the last time. */
final class VisitorFeed implements Corners {
  private final ChunkBuilder block;
  private final ChunkSequence sequence;
  private final Charset charset;
  private final ObjVisitor visitor;
  private final int[] countsBefore = new int[Attribute.INDEXED.size()];
  private final int[] valuesTold = new int[Attribute.ALL.size()];
  private final int[] elementsTold = new int[ElementKind.ALL.size()];
  private final int[] cornersTold = new int[ElementKind.ALL.size()];
  private int preciseTold;
  private int eventsTold;
  private boolean done;

  private CornerLists lists;
  private int firstCorner;
  private int cornerCount;

  VisitorFeed(ChunkBuilder block, ChunkSequence sequence, Charset charset, ObjVisitor visitor) {
    this.charset = charset;
    this.block = block;
    this.sequence = sequence;
    this.visitor = visitor;
    lists = block.elements(ElementKind.FACE);
    for (Attribute attribute : Attribute.INDEXED) {
      countsBefore[attribute.ordinal()] = sequence.counts().of(attribute);
    }
  }

  /** Tells of one step's statements, which are of one kind. Returns whether the visitor goes on. */
  boolean catchUp() {
    for (int i; (i = next(Attribute.POSITION)) >= 0; ) {
      tellPosition(i);
    }
    for (int i; (i = next(Attribute.TEX_COORD)) >= 0; ) {
      Floats uv = block.list(Attribute.TEX_COORD);
      visitor.texCoord(uv.get(2 * i), uv.get(2 * i + 1), value(Attribute.DEPTH, i, 0));
    }
    for (int i; (i = next(Attribute.NORMAL)) >= 0; ) {
      Floats xyz = block.list(Attribute.NORMAL);
      visitor.normal(xyz.get(3 * i), xyz.get(3 * i + 1), xyz.get(3 * i + 2));
    }
    for (int i; (i = next(Attribute.BLOCK_COLOR)) >= 0; ) {
      Floats rgb = block.list(Attribute.BLOCK_COLOR);
      visitor.blockColor(rgb.get(3 * i), rgb.get(3 * i + 1), rgb.get(3 * i + 2));
    }
    for (int kind = 0; kind < elementsTold.length; kind++) {
      tellElements(ElementKind.ALL.get(kind));
    }
    Events events = block.log.events;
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
    boolean more = valuesTold[attribute.ordinal()] < block.count(attribute) && goesOn();
    return more ? valuesTold[attribute.ordinal()]++ : -1;
  }

  private float value(Attribute attribute, int index, int component) {
    return index < block.count(attribute)
        ? block.list(attribute).get(index * attribute.width + component)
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
    PreciseValues precise = block.precise;
    return precise != null && preciseTold < precise.count() && precise.offset(preciseTold) == offset
        ? precise.value(preciseTold++)
        : block.list(Attribute.POSITION).get(offset);
  }

  private void tellElements(ElementKind kind) {
    lists = block.elements(kind);
    while (elementsTold[kind.ordinal()] < lists.count() && goesOn()) {
      firstCorner = cornersTold[kind.ordinal()];
      cornerCount = lists.size(elementsTold[kind.ordinal()]++);
      cornersTold[kind.ordinal()] += cornerCount;
      if (!hasPositions()) {
        continue;
      }
      if (kind == ElementKind.FACE) {
        visitor.face(this);
      } else if (kind == ElementKind.POLYLINE) {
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
    Keyword keyword = events.keyword(event);
    if (keyword == Keyword.SMOOTHING) {
      visitor.smoothingGroup(events.value(event));
    } else if (keyword.isOfLibrary()) {
      sequence.followLibrary(events, event);
    } else if (keyword.takesName()) {
      sequence.checkNames(events, event);
      tellName(keyword, events.text(), events.nameStart(event), events.end(event));
    }
  }

  private void tellName(Keyword keyword, byte[] text, int from, int to) {
    if (keyword == Keyword.GROUPS) {
      List<Name> names = new ArrayList<>();
      for (int start = from, end; start < to; start = end + 1) {
        end = Text.skipWord(text, start, to);
        names.add(name(text, start, end));
      }
      visitor.groups(List.copyOf(names));
    } else if (keyword == Keyword.OBJECT) {
      visitor.object(name(text, from, to));
    } else if (keyword == Keyword.MATERIAL) {
      visitor.material(name(text, from, to));
    } else if (to > from) {
      visitor.library(name(text, from, to));
    }
  }

  private Name name(byte[] text, int from, int to) {
    return Name.of(Arrays.copyOfRange(text, from, to), charset);
  }
}
