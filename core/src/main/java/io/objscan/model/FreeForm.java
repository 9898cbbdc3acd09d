package io.objscan.model;

import java.util.List;

/**
 * A model's statements of free-form curves and surfaces, such as {@code cstype}, {@code curv} and
 * {@code vp}, as text and in file order.
 *
 * @param statements each with its keyword, on one line, with single spaces and no comment. Indices
 *     of positions, texture coordinates and normals count from 1; none counts back.
 * @param lines the line of each statement in its file
 * @param parts the runs of statements that share object, groups and material
 */
public record FreeForm(List<String> statements, List<Long> lines, List<Part> parts) {
  /** No statements. */
  public static final FreeForm NONE = new FreeForm(List.of(), List.of(), List.of());

  /** Keeps the lists, which must not change afterwards. */
  public FreeForm {
    Checks.require(lines.size() == statements.size(), "each statement needs a line");
  }

  /** Returns whether there are no statements. */
  public boolean isEmpty() {
    return statements.isEmpty();
  }
}
