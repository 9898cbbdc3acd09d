package io.objscan.model;

import io.objscan.diagnostic.Diagnostic;
import io.objscan.internal.geometry.compact.PositionTable;
import io.objscan.internal.geometry.compact.VertexTables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An OBJ file as it was written: polygons uncut, three index streams, file order.
 *
 * <p>The arrays are exactly sized and are the model's own, not copies. While nobody writes to them,
 * a model is safe to share between threads.
 */
public final class ObjModel {
  private static final float[] NO_FLOATS = {};

  private final float[] positions;
  private final double[] precisePositions;
  private final float[] weights;
  private final float[] colors;
  private final float[] alphas;
  private final float[] texCoords;
  private final float[] texCoordDepths;
  private final float[] normals;
  private final Faces faces;
  private final Elements polylines;
  private final Elements points;
  private final @Nullable FreeForm freeForm;
  private final Name header;
  private final String source;
  private final List<Name> libraries;
  private final List<Material> materials;
  private final List<Diagnostic> warnings;

  /** Made by the first {@link #select}. It is immutable, so threads may race to make it. */
  private @Nullable Selector selector;

  private ObjModel(Builder builder) {
    positions = builder.positions;
    precisePositions = builder.precisePositions;
    weights = builder.weights;
    colors = builder.colors;
    alphas = builder.alphas;
    texCoords = builder.texCoords;
    texCoordDepths = builder.texCoordDepths;
    normals = builder.normals;
    faces = builder.faces;
    polylines = builder.polylines;
    points = builder.points;
    freeForm = builder.freeForm;
    header = builder.header;
    source = builder.source;
    libraries = builder.libraries;
    materials = builder.materials;
    warnings = builder.warnings;
  }

  /** Returns a builder of a model over the caller's own arrays. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns a builder that starts from this model, and shares its arrays. */
  public Builder toBuilder() {
    Builder builder = new Builder();
    builder.positions = positions;
    builder.precisePositions = precisePositions;
    builder.weights = weights;
    builder.colors = colors;
    builder.alphas = alphas;
    builder.texCoords = texCoords;
    builder.texCoordDepths = texCoordDepths;
    builder.normals = normals;
    builder.faces = faces;
    builder.polylines = polylines;
    builder.points = points;
    builder.freeForm = freeForm;
    builder.header = header;
    builder.source = source;
    builder.libraries = libraries;
    builder.materials = materials;
    builder.warnings = warnings;
    return builder;
  }

  /** Returns the number of positions. */
  public int positionCount() {
    return positions.length / 3;
  }

  /** Returns the number of texture coordinates. */
  public int texCoordCount() {
    return texCoords.length / 2;
  }

  /** Returns the number of normals. */
  public int normalCount() {
    return normals.length / 3;
  }

  /** Returns whether {@link #positionsAsDoubles()} holds more than {@link #positions()} does. */
  public boolean hasPrecisePositions() {
    return precisePositions.length > 0;
  }

  /**
   * Returns the positions as doubles. Coordinates of 10,000 or more are as written, and so are all
   * others if the reader was asked for double precision; the rest are their floats, widened.
   * Without {@link #hasPrecisePositions()}, each call makes a new array.
   */
  public double[] positionsAsDoubles() {
    if (hasPrecisePositions()) {
      return precisePositions;
    }
    double[] widened = new double[positions.length];
    for (int i = 0; i < widened.length; i++) {
      widened[i] = positions[i];
    }
    return widened;
  }

  /** Returns x, y and z of each position, in file order. */
  public float[] positions() {
    return positions;
  }

  /** Returns the w of each position; empty if all are 1. */
  public float[] weights() {
    return weights;
  }

  /** Returns red, green and blue of each position, from 0 to 1; empty if none has a colour. */
  public float[] colors() {
    return colors;
  }

  /** Returns the alpha of each position, from 0 to 1; empty if none has one. */
  public float[] alphas() {
    return alphas;
  }

  /** Returns u and v of each texture coordinate. */
  public float[] texCoords() {
    return texCoords;
  }

  /** Returns the w of each texture coordinate; empty if all are 0. */
  public float[] texCoordDepths() {
    return texCoordDepths;
  }

  /** Returns x, y and z of each normal, as written. */
  public float[] normals() {
    return normals;
  }

  /** Returns the polygons. */
  public Faces faces() {
    return faces;
  }

  /** Returns the polylines, of two corners or more each. */
  public Elements polylines() {
    return polylines;
  }

  /** Returns the points, of one corner each. */
  public Elements points() {
    return points;
  }

  /** Returns the statements of free-form curves and surfaces. */
  public FreeForm freeForm() {
    return freeForm == null ? FreeForm.NONE : freeForm;
  }

  /**
   * Returns the comments before the file's first statement, as many whole lines as fit in 64 KiB.
   * Each starts with {@code #} and ends with a line feed.
   */
  public Name header() {
    return header;
  }

  /** Returns the name of the input in diagnostics, such as the file's path. */
  public String source() {
    return source;
  }

  /** Returns the names of the material libraries, each once. */
  public List<Name> libraries() {
    return libraries;
  }

  /** Returns the materials that the libraries define, then those used but undefined. */
  public List<Material> materials() {
    return materials;
  }

  /** Returns what was left out or repaired, grouped by kind, earliest first. */
  public List<Diagnostic> warnings() {
    return warnings;
  }

  /**
   * Returns a model of the chosen parts, with only the positions, texture coordinates, normals and
   * materials that they use. With no match it is empty. A point cloud is one part without names.
   */
  public ObjModel select(Predicate<? super Part> wanted) {
    Selector known = selector;
    if (known == null) {
      known = new Selector(content());
      selector = known;
    }
    return with(known.select(wanted)).buildUnchecked();
  }

  /**
   * Returns the models as one, in order, with the header and source of the first. Materials that
   * differ but have one name are renamed, as {@code wood_2}.
   *
   * @throws IllegalArgumentException if together they are too large for one model
   */
  public static ObjModel merge(List<ObjModel> models) {
    List<ModelContent> contents = new ArrayList<>();
    Set<Name> libraries = new LinkedHashSet<>();
    Set<Diagnostic> warnings = new LinkedHashSet<>();
    for (ObjModel model : models) {
      contents.add(model.content());
      libraries.addAll(model.libraries);
      warnings.addAll(model.warnings);
    }
    ObjModel first = models.isEmpty() ? builder().buildUnchecked() : models.get(0);
    return first
        .with(Merger.merge(contents))
        .libraries(List.copyOf(libraries))
        .warnings(List.copyOf(warnings))
        .buildUnchecked();
  }

  /**
   * Returns the model with its positions and normals transformed. A mirror also reverses each face,
   * so that the same side is outside. The two models may share arrays.
   *
   * @throws IllegalArgumentException if a position would overflow, or a Taylor curve be moved
   */
  public ObjModel transform(Transform transform) {
    return with(Placer.place(content(), transform)).buildUnchecked();
  }

  /** Returns the model moved so that the box round its used positions has its middle at zero. */
  public ObjModel centered() {
    return transform(Placer.centering(content()));
  }

  /** As {@link #weld(double, int)}, on all processors. */
  public ObjModel weld(double distance) {
    return weld(distance, Runtime.getRuntime().availableProcessors());
  }

  /**
   * Returns the model with each position joined to the first kept one within a distance that has
   * its colour and weight. Equal texture coordinates and equal normals are joined too. Faces and
   * polylines that collapse are left out. The two models may share arrays.
   *
   * @param distance 0 to join only equal positions
   * @param threads the most threads to use, whose number does not change the result
   * @throws IllegalArgumentException if the distance is negative or not finite, or threads is below
   *     1
   */
  public ObjModel weld(double distance, int threads) {
    return with(ModelWelder.weld(content(), distance, threads)).buildUnchecked();
  }

  ModelContent content() {
    PositionTable table = new PositionTable(positions, precisePositions);
    VertexTables tables =
        new VertexTables(table, weights, colors, alphas, texCoords, texCoordDepths, normals);
    return new ModelContent(tables, faces, polylines, points, freeForm(), materials);
  }

  private Builder with(ModelContent content) {
    VertexTables tables = content.tables();
    return toBuilder()
        .positions(tables.positions().rounded(), tables.positions().precise())
        .weights(tables.weights())
        .colors(tables.colors())
        .alphas(tables.alphas())
        .texCoords(tables.texCoords())
        .texCoordDepths(tables.depths())
        .normals(tables.normals())
        .faces(content.faces())
        .polylines(content.polylines())
        .points(content.points())
        .freeForm(content.freeForm())
        .materials(content.materials());
  }

  /**
   * Builds an {@link ObjModel}. Everything is empty by default. It keeps the arrays that it is
   * given, and does not copy them.
   */
  public static final class Builder {
    private float[] positions = NO_FLOATS;
    private double[] precisePositions = new double[0];
    private float[] weights = NO_FLOATS;
    private float[] colors = NO_FLOATS;
    private float[] alphas = NO_FLOATS;
    private float[] texCoords = NO_FLOATS;
    private float[] texCoordDepths = NO_FLOATS;
    private float[] normals = NO_FLOATS;
    private Faces faces = Faces.of(Elements.NONE);
    private Elements polylines = Elements.NONE;
    private Elements points = Elements.NONE;
    private @Nullable FreeForm freeForm;
    private Name header = Name.EMPTY;
    private String source = "<model>";
    private List<Name> libraries = List.of();
    private List<Material> materials = List.of();
    private List<Diagnostic> warnings = List.of();

    private Builder() {}

    /** Sets the w of each position. */
    public Builder weights(float[] weights) {
      this.weights = weights;
      return this;
    }

    /** Sets red, green and blue of each position, from 0 to 1. */
    public Builder colors(float[] colors) {
      this.colors = colors;
      return this;
    }

    /** Sets the alpha of each position, which needs colours. */
    public Builder alphas(float[] alphas) {
      this.alphas = alphas;
      return this;
    }

    /** Sets u and v of each texture coordinate. */
    public Builder texCoords(float[] texCoords) {
      this.texCoords = texCoords;
      return this;
    }

    /** Sets the w of each texture coordinate. */
    public Builder texCoordDepths(float[] texCoordDepths) {
      this.texCoordDepths = texCoordDepths;
      return this;
    }

    /** Sets x, y and z of each normal. */
    public Builder normals(float[] normals) {
      this.normals = normals;
      return this;
    }

    /** Sets the polygons. */
    public Builder faces(Faces faces) {
      this.faces = faces;
      return this;
    }

    /** Sets the polylines. */
    public Builder polylines(Elements polylines) {
      this.polylines = polylines;
      return this;
    }

    /** Sets the points, of one corner each. */
    public Builder points(Elements points) {
      this.points = points;
      return this;
    }

    /** Sets the statements of free-form curves and surfaces. */
    public Builder freeForm(FreeForm freeForm) {
      this.freeForm = freeForm;
      return this;
    }

    /** Sets the comment lines at the top of the file. */
    public Builder header(Name header) {
      this.header = header;
      return this;
    }

    /** Sets the name of the model in diagnostics. */
    public Builder source(String source) {
      this.source = source;
      return this;
    }

    /** Sets the names of the material libraries. */
    public Builder libraries(List<Name> libraries) {
      this.libraries = List.copyOf(libraries);
      return this;
    }

    /** Sets the materials, to which {@link #build()} adds those that parts use. */
    public Builder materials(List<Material> materials) {
      this.materials = List.copyOf(materials);
      return this;
    }

    /** Sets the warnings. */
    public Builder warnings(List<Diagnostic> warnings) {
      this.warnings = List.copyOf(warnings);
      return this;
    }

    /** Sets x, y and z of each position. */
    public Builder positions(float[] positions) {
      return positions(positions, new double[0]);
    }

    /** Sets x, y and z of each position in double precision, and rounds them for the floats. */
    public Builder positions(double[] precise) {
      PositionTable table = PositionTable.of(precise);
      return positions(table.rounded(), table.precise());
    }

    /** Sets the positions as floats, and the same positions as doubles unless that is empty. */
    public Builder positions(float[] positions, double[] precise) {
      this.positions = positions;
      precisePositions = precise;
      return this;
    }

    /**
     * Returns the model.
     *
     * @throws IllegalArgumentException if an array has the wrong length, an element has too few
     *     corners, an index is out of range, or two materials that differ have one name
     */
    public ObjModel build() {
      Map<Name, Material> byName = new HashMap<>();
      List<Material> all = new ArrayList<>();
      for (Material material : materials) {
        addOnce(material, byName, all);
      }
      ModelContent content = buildUnchecked().content();
      content.requireValid();
      for (Parts parts : content.allParts()) {
        boolean[] seen = new boolean[parts.materials().size()];
        for (int part = 0; part < parts.size(); part++) {
          int number = parts.materialNumber(part);
          if (number != Parts.NO_MATERIAL && !seen[number]) {
            seen[number] = true;
            addOnce(parts.materials().get(number), byName, all);
          }
        }
      }
      return materials(all).buildUnchecked();
    }

    /**
     * Returns the model, having checked only the lengths of its arrays. This saves a pass over the
     * indices for a caller who knows that {@link #build()} would find and add nothing.
     */
    public ObjModel buildUnchecked() {
      Checks.require(positions.length % 3 == 0, "positions need 3 values each");
      Checks.require(texCoords.length % 2 == 0, "texCoords need 2 values each");
      Checks.require(normals.length % 3 == 0, "normals need 3 values each");
      Checks.requireEmptyOr(positions.length, precisePositions.length, "precise positions");
      Checks.requireEmptyOr(positions.length / 3, weights.length, "weights");
      Checks.requireEmptyOr(positions.length, colors.length, "colors");
      Checks.requireEmptyOr(colors.length / 3, alphas.length, "alphas");
      Checks.requireEmptyOr(texCoords.length / 2, texCoordDepths.length, "texCoordDepths");
      return new ObjModel(this);
    }

    private static void addOnce(Material material, Map<Name, Material> byName, List<Material> all) {
      Material known = byName.putIfAbsent(material.rawName(), material);
      if (known == null) {
        all.add(material);
      } else if (!known.equals(material)) {
        throw new IllegalArgumentException("two materials are named " + material.name());
      }
    }
  }
}
