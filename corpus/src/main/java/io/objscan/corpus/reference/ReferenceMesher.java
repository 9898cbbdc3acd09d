package io.objscan.corpus.reference;

import io.objscan.corpus.reference.ReferenceModel.Corner;
import io.objscan.corpus.reference.ReferenceModel.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Deduplicates vertices, and cuts faces as fans. It computes no normals. */
public final class ReferenceMesher {
  private ReferenceMesher() {}

  /**
   * Returns the distinct corners of all elements, by position and then by first use. A model with
   * no elements gives every position, with the normal of the same index if the counts are equal.
   */
  public static List<Corner> vertices(ReferenceModel model) {
    Set<Corner> distinct = new LinkedHashSet<>();
    for (Element element : model.elements()) {
      distinct.addAll(element.corners());
    }
    if (isPointCloud(model)) {
      boolean paired = model.normals.size() == model.positions.size();
      for (int i = 0; i < model.positions.size() / 3; i++) {
        distinct.add(new Corner(i, -1, paired ? i : -1));
      }
    }
    List<Corner> vertices = new ArrayList<>(distinct);
    vertices.sort(Comparator.comparingInt(Corner::position));
    return vertices;
  }

  /** Returns whether a model has no elements, and no curve or surface to own its positions. */
  public static boolean isPointCloud(ReferenceModel model) {
    return model.elements().isEmpty() && !hasFreeForm(model, "curv|surf");
  }

  /** Returns whether a model has a curve, which the reference does not draw. */
  public static boolean hasCurve(ReferenceModel model) {
    return hasFreeForm(model, "curv");
  }

  private static boolean hasFreeForm(ReferenceModel model, String keywords) {
    return model.freeForm.stream()
        .anyMatch(each -> each.text().matches("(?is)(" + keywords + ")( .*)?"));
  }

  /** Returns three indices into {@code vertices} for each triangle, in file order. */
  public static List<Integer> fanIndices(ReferenceModel model, List<Corner> vertices) {
    Map<Corner, Integer> indexOf = new HashMap<>();
    for (Corner vertex : vertices) {
      indexOf.put(vertex, indexOf.size());
    }
    List<Integer> indices = new ArrayList<>();
    for (Element face : model.faces) {
      List<Corner> corners = face.corners();
      for (int i = 2; i < corners.size(); i++) {
        indices.add(indexOf.get(corners.get(0)));
        indices.add(indexOf.get(corners.get(i - 1)));
        indices.add(indexOf.get(corners.get(i)));
      }
    }
    return indices;
  }
}
