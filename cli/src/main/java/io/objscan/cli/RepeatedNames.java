package io.objscan.cli;

import io.objscan.model.Name;
import io.objscan.model.Parts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a list of parts linear in the size of the file. A name that the file gives once is printed
 * with every part that has it, so repeats of long names are cut once they pass an allowance.
 */
final class RepeatedNames {
  /** What is left of a name or a list of groups that is cut. */
  private static final int SHORT_CHARS = 64;

  private static final long FREE_CHARS = 1 << 20;
  private static final String CUT = "...";

  private final Parts parts;

  // The numbers of the names that have been printed.
  private final BitSet objects = new BitSet();
  private final BitSet groupLists = new BitSet();
  private final BitSet materials = new BitSet();

  private long allowance;
  private boolean cut;

  RepeatedNames(Parts parts, long fileBytes) {
    this.parts = parts;
    allowance = FREE_CHARS + fileBytes;
  }

  String object(int part) {
    int number = parts.objectNumber(part);
    return show(List.of(parts.objects().get(number)), number, objects).getFirst();
  }

  List<String> groups(int part) {
    int number = parts.groupsNumber(part);
    return show(parts.groupLists().get(number), number, groupLists);
  }

  @Nullable String material(int part) {
    int number = parts.materialNumber(part);
    return number == Parts.NO_MATERIAL
        ? null
        : show(List.of(parts.materials().get(number).rawName()), number, materials).getFirst();
  }

  private List<String> show(List<Name> names, int number, BitSet printed) {
    boolean first = !printed.get(number);
    printed.set(number);
    long room = first || allowance > 0 ? Long.MAX_VALUE : SHORT_CHARS;
    long length = 0;
    List<String> shown = new ArrayList<>();
    for (Name name : names) {
      String text = name.text();
      if (length + text.length() > room) {
        shown.add(text.substring(0, (int) Math.max(0, room - length)) + CUT);
        cut = true;
        break;
      }
      shown.add(text);
      length += text.length() + 1;
    }
    allowance -= first ? 0 : Math.max(0, length - SHORT_CHARS);
    return shown;
  }

  /** Returns whether a name has been cut since the last call. */
  boolean takeCut() {
    boolean wasCut = cut;
    cut = false;
    return wasCut;
  }
}
