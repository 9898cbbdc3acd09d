package io.objscan.corpus.reference;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What an OBJ file holds. A list of optional values is empty if no vertex has such a value. */
public final class ReferenceModel {
  /**
   * A corner of an element; indices count from 0.
   *
   * @param position the index of its position
   * @param texCoord the index of its texture coordinate, or -1
   * @param normal the index of its normal, or -1
   */
  public record Corner(int position, int texCoord, int normal) {}

  /**
   * The statements in force at an element.
   *
   * @param object the object's name, or empty
   * @param groups the groups' names
   * @param material the material's name, or empty
   */
  public record State(String object, List<String> groups, String material) {}

  /**
   * A face, polyline or point.
   *
   * @param corners its corners
   * @param state its object, groups and material
   * @param smoothingGroup its smoothing group, unsigned
   */
  public record Element(List<Corner> corners, State state, int smoothingGroup) {}

  /**
   * A statement of a curve or surface.
   *
   * @param text its words, with single spaces and absolute indices
   * @param line the line of its keyword
   * @param state its object, groups and material
   */
  public record FreeFormStatement(String text, long line, State state) {}

  /** The x, y and z of each position. */
  public final List<Float> positions = new ArrayList<>();

  /** The same as doubles, which hold more than the floats only where that must be kept. */
  public final List<Double> precisePositions = new ArrayList<>();

  /** The same for a visitor, which cannot know that a model is tiny. */
  public final List<Double> visitedPositions = new ArrayList<>();

  /** The w of each position. */
  public final List<Float> weights = new ArrayList<>();

  /** The red, green and blue of each position, from 0 to 1. */
  public final List<Float> colors = new ArrayList<>();

  /** The alpha of each position, from 0 to 1. */
  public final List<Float> alphas = new ArrayList<>();

  /** For each position, the 0, 3 or 4 colour values on its line, not scaled. */
  public final List<List<Float>> writtenColors = new ArrayList<>();

  /** The red, green and blue of each colour on {@code #MRGB} lines, from 0 to 1. */
  public final List<Float> blockColors = new ArrayList<>();

  /** The u and v of each texture coordinate. */
  public final List<Float> texCoords = new ArrayList<>();

  /** The w of each texture coordinate. */
  public final List<Float> texCoordDepths = new ArrayList<>();

  /** The x, y and z of each normal. */
  public final List<Float> normals = new ArrayList<>();

  /** The faces. */
  public final List<Element> faces = new ArrayList<>();

  /** The polylines. */
  public final List<Element> polylines = new ArrayList<>();

  /** The points. */
  public final List<Element> points = new ArrayList<>();

  /** The statements of curves and surfaces. */
  public final List<FreeFormStatement> freeForm = new ArrayList<>();

  /** The comment lines at the top, each with a line feed. */
  public final StringBuilder header = new StringBuilder();

  /** The arguments of {@code mtllib}, in order of first use. */
  public final Set<String> libraries = new LinkedHashSet<>();

  /** The arguments of {@code usemtl}, in order of first use. */
  public final Set<String> materials = new LinkedHashSet<>();

  /** The warnings, one of each kind, earliest first. */
  public final List<Fault> warnings = new ArrayList<>();

  /** Whether the file has an {@code s} line. */
  public boolean hasSmoothingLine;

  final List<Statement> inlineStatements = new ArrayList<>();

  ReferenceModel() {}

  /** Returns the number of positions. */
  public int positionCount() {
    return positions.size() / 3;
  }

  /** Returns the number of texture coordinates. */
  public int texCoordCount() {
    return texCoords.size() / 2;
  }

  /** Returns the number of normals. */
  public int normalCount() {
    return normals.size() / 3;
  }

  /** Reads the materials that stand in the OBJ text; past a limit, gives a {@link Refusal}. */
  public ReferenceMtlParser.Library inlineLibrary() throws Refusal {
    return ReferenceMtlParser.parse(inlineStatements);
  }

  /** Returns the faces, then the polylines, then the points. */
  public List<Element> elements() {
    List<Element> all = new ArrayList<>(faces);
    all.addAll(polylines);
    all.addAll(points);
    return all;
  }
}
