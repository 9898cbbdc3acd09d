package io.objscan.cli;

import io.objscan.diagnostic.Diagnostic;
import io.objscan.model.GeometryCheck;
import io.objscan.model.Material;
import io.objscan.model.ObjModel;
import io.objscan.model.Parts;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.SerializableString;
import tools.jackson.core.io.CharacterEscapes;
import tools.jackson.core.json.JsonFactory;

/**
 * Prints summaries as lines of JSON in printable ASCII, so that no locale or name can harm them.
 */
final class JsonReport {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .highestNonEscapedChar('~')
          .characterEscapes(new DeleteEscaped())
          .build();

  private final JsonGenerator json;

  private JsonReport(OutputStream out, String file) {
    json =
        FACTORY.createGenerator(
            ObjectWriteContext.empty(), new OutputStreamWriter(out, StandardCharsets.US_ASCII));
    json.writeStartObject();
    json.writeStringProperty("file", file);
  }

  static void print(Summary summary, OutputStream out) {
    JsonReport report = new JsonReport(out, summary.file());
    report.figures(summary);
    report.parts(Parts.of(summary.model().faces().parts()), summary.bytes());
    report.materials(summary.model().materials());
    report.warnings(summary.warnings());
    report.finish();
  }

  static void printCheck(
      String file, List<Diagnostic> warnings, @Nullable GeometryCheck shape, OutputStream out) {
    JsonReport report = new JsonReport(out, file);
    report.warnings(warnings);
    if (shape != null) {
      report.geometry(shape);
    }
    report.finish();
  }

  static void printError(String file, Problem problem, OutputStream out) {
    JsonReport report = new JsonReport(out, file);
    report.json.writeName("error");
    report.problem(problem);
    report.finish();
  }

  private void finish() {
    json.writeEndObject();
    json.writeRaw('\n');
    json.close();
  }

  private void figures(Summary summary) {
    ObjModel model = summary.model();
    json.writeNumberProperty("positions", model.positionCount());
    json.writeNumberProperty("texCoords", model.texCoordCount());
    json.writeNumberProperty("normals", model.normalCount());
    json.writeNumberProperty("colors", summary.colors());
    json.writeNumberProperty("faces", model.faces().count());
    json.writeNumberProperty("polylines", model.polylines().count());
    json.writeNumberProperty("points", model.points().count());
    json.writeNumberProperty("triangles", summary.triangles());
    json.writeNumberProperty("vertices", summary.vertices());
    numberField("area", summary.area());
    json.writeArrayPropertyStart("bounds");
    for (double bound : summary.bounds()) {
      number(bound);
    }
    json.writeEndArray();
    json.writeNumberProperty("bytes", summary.bytes());
    numberField("readSeconds", summary.readSeconds());
    numberField("meshSeconds", summary.meshSeconds());
    numberField("megabytesPerSecond", summary.megabytesPerSecond());
  }

  private void geometry(GeometryCheck shape) {
    json.writeObjectPropertyStart("geometry");
    json.writeBooleanProperty("closed", shape.isClosed());
    numberField("volume", shape.volume().orElse(Double.NaN));
    json.writeNumberProperty("openEdges", shape.openEdges());
    json.writeNumberProperty("nonManifoldEdges", shape.nonManifoldEdges());
    json.writeNumberProperty("inconsistentEdges", shape.inconsistentEdges());
    json.writeNumberProperty("repeatedFaces", shape.repeatedFaces());
    json.writeNumberProperty("degenerateFaces", shape.degenerateFaces());
    json.writeNumberProperty("unusedPositions", shape.unusedPositions());
    json.writeEndObject();
  }

  private void parts(Parts parts, long fileBytes) {
    RepeatedNames names = new RepeatedNames(parts, fileBytes);
    json.writeArrayPropertyStart("parts");
    for (int part = 0; part < parts.size(); part++) {
      json.writeStartObject();
      json.writeStringProperty("object", names.object(part));
      json.writeArrayPropertyStart("groups");
      for (String group : names.groups(part)) {
        json.writeString(group);
      }
      json.writeEndArray();
      json.writeStringProperty("material", names.material(part));
      json.writeNumberProperty("faces", parts.start(part + 1) - parts.start(part));
      if (names.takeCut()) {
        json.writeBooleanProperty("cut", true);
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void materials(List<Material> materials) {
    json.writeArrayPropertyStart("materials");
    for (Material material : materials) {
      material(material);
    }
    json.writeEndArray();
  }

  private void warnings(List<Diagnostic> warnings) {
    json.writeArrayPropertyStart("warnings");
    for (Diagnostic warning : warnings) {
      problem(Problem.of(warning));
    }
    json.writeEndArray();
  }

  private void material(Material material) {
    json.writeStartObject();
    json.writeStringProperty("name", material.name());
    json.writeBooleanProperty("defined", material.isDefined());
    json.writeArrayPropertyStart("diffuse");
    for (float channel : Summary.diffuse(material)) {
      number(Summary.asWritten(channel));
    }
    json.writeEndArray();
    numberField("opacity", Summary.asWritten(material.opacity()));
    maps("maps", material, map -> Optional.of(map.normalizedName()));
    maps("found", material, TextureMap::foundName);
    json.writeEndObject();
  }

  private void maps(
      String field, Material material, Function<TextureMap, Optional<String>> values) {
    json.writeObjectPropertyStart(field);
    int reflections = 0;
    for (TextureMap map : material.textures()) {
      TextureKey key = map.key();
      String name =
          key == TextureKey.OTHER ? map.keyword().text() : key.name().toLowerCase(Locale.ROOT);
      // A cube map has six, and the keys of an object must differ.
      boolean repeated = key == TextureKey.REFLECTION && ++reflections > 1;
      Optional<String> value = values.apply(map);
      if (value.isPresent()) {
        json.writeStringProperty(repeated ? name + reflections : name, value.get());
      }
    }
    json.writeEndObject();
  }

  private void problem(Problem problem) {
    json.writeStartObject();
    json.writeStringProperty("file", problem.source());
    json.writeNumberProperty("line", problem.location().line());
    json.writeNumberProperty("column", problem.location().column());
    json.writeStringProperty("code", problem.code());
    json.writeStringProperty("message", problem.message());
    json.writeNumberProperty("count", problem.count());
    json.writeEndObject();
  }

  private void numberField(String name, double value) {
    json.writeName(name);
    number(value);
  }

  private void number(double value) {
    if (Double.isFinite(value)) {
      json.writeNumber(value);
    } else {
      json.writeNull();
    }
  }

  /** Jackson takes all of ASCII above the blank for printable, though its last character is not. */
  private static final class DeleteEscaped extends CharacterEscapes {
    private static final long serialVersionUID = 1;
    private static final int DELETE = 0x7F;

    @Override
    public int[] getEscapeCodesForAscii() {
      int[] codes = standardAsciiEscapesForJSON();
      codes[DELETE] = ESCAPE_STANDARD;
      return codes;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int character) {
      return null;
    }
  }
}
