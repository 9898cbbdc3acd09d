package io.objscan.fuzz;

import io.objscan.corpus.reference.ReferenceModel;
import io.objscan.corpus.reference.ReferenceModel.Corner;
import io.objscan.corpus.reference.ReferenceModel.Element;
import io.objscan.corpus.reference.ReferenceModel.State;
import io.objscan.model.Name;
import io.objscan.read.Corners;
import io.objscan.read.ObjVisitor;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Records what a visitor is told, and compares it with the reference's model. */
final class VisitorOracle implements ObjVisitor {
  private final List<Double> positions = new ArrayList<>();
  private final List<Float> weights = new ArrayList<>();
  private final List<List<Float>> colors = new ArrayList<>();
  private final List<Float> blockColors = new ArrayList<>();
  private final List<Float> texCoords = new ArrayList<>();
  private final List<Float> depths = new ArrayList<>();
  private final List<Float> normals = new ArrayList<>();
  private final List<Element> faces = new ArrayList<>();
  private final List<Element> polylines = new ArrayList<>();
  private final List<Element> points = new ArrayList<>();
  private final Set<String> libraries = new LinkedHashSet<>();
  private State state = new State("", List.of(), "");
  private int smoothingGroup;

  void compare(ReferenceModel expected) {
    Expect.list("visited positions", expected.visitedPositions, positions);
    weights.removeIf(weight -> expected.weights.isEmpty() && weight == 1);
    Expect.list("visited weights", expected.weights, weights);
    Expect.list(
        "visited colors", expected.writtenColors.stream().map(this::withAlpha).toList(), colors);
    Expect.list("visited block colors", expected.blockColors, blockColors);
    Expect.list("visited texCoords", expected.texCoords, texCoords);
    depths.removeIf(depth -> expected.texCoordDepths.isEmpty() && depth == 0);
    Expect.list("visited depths", expected.texCoordDepths, depths);
    Expect.list("visited normals", expected.normals, normals);
    Expect.list("visited faces", expected.faces, inRange(faces));
    Expect.list("visited polylines", expected.polylines, inRange(polylines));
    Expect.list("visited points", expected.points.stream().map(this::bare).toList(), points);
    Expect.list("visited libraries", List.copyOf(expected.libraries), List.copyOf(libraries));
  }

  private List<Float> withAlpha(List<Float> color) {
    return color.size() == 3 ? List.of(color.get(0), color.get(1), color.get(2), 1f) : color;
  }

  private Element bare(Element point) {
    Corner corner = new Corner(point.corners().get(0).position(), -1, -1);
    return new Element(List.of(corner), point.state(), point.smoothingGroup());
  }

  /** A visitor gets forward indices as written; those that never came true are absent. */
  private List<Element> inRange(List<Element> elements) {
    for (Element element : elements) {
      element.corners().replaceAll(this::inRange);
    }
    return elements;
  }

  private Corner inRange(Corner corner) {
    return new Corner(
        corner.position(),
        corner.texCoord() < texCoords.size() / 2 ? corner.texCoord() : -1,
        corner.normal() < normals.size() / 3 ? corner.normal() : -1);
  }

  private Element element(Corners corners) {
    List<Corner> copy = new ArrayList<>();
    for (int i = 0; i < corners.count(); i++) {
      copy.add(new Corner(corners.position(i), corners.texCoord(i), corners.normal(i)));
    }
    return new Element(copy, state, smoothingGroup);
  }

  @Override
  public void position(double x, double y, double z) {
    positions.addAll(List.of(x, y, z));
    weights.add(1f);
    colors.add(List.of());
  }

  @Override
  public void weight(float w) {
    weights.set(weights.size() - 1, w);
  }

  @Override
  public void color(float r, float g, float b, float a) {
    colors.set(colors.size() - 1, List.of(r, g, b, a));
  }

  @Override
  public void blockColor(float r, float g, float b) {
    blockColors.addAll(List.of(r, g, b));
  }

  @Override
  public void texCoord(float u, float v, float w) {
    texCoords.addAll(List.of(u, v));
    depths.add(w);
  }

  @Override
  public void normal(float x, float y, float z) {
    normals.addAll(List.of(x, y, z));
  }

  @Override
  public void face(Corners corners) {
    faces.add(element(corners));
  }

  @Override
  public void polyline(Corners corners) {
    polylines.add(element(corners));
  }

  @Override
  public void point(int position) {
    points.add(new Element(List.of(new Corner(position, -1, -1)), state, smoothingGroup));
  }

  @Override
  public void object(Name name) {
    state = new State(Expect.text(name), state.groups(), state.material());
  }

  @Override
  public void groups(List<Name> names) {
    state = new State(state.object(), Expect.texts(names), state.material());
  }

  @Override
  public void material(Name name) {
    state = new State(state.object(), state.groups(), Expect.text(name));
  }

  @Override
  public void smoothingGroup(int group) {
    smoothingGroup = group;
  }

  @Override
  public void library(Name name) {
    libraries.add(Expect.text(name));
  }
}
