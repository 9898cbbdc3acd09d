package io.objscan.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.model.GeometryCheck;
import io.objscan.model.Material;
import io.objscan.model.ObjModel;
import io.objscan.model.Parts;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureMap;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Prints summaries as lines of JSON in printable ASCII, so that no locale or name can harm them.
 */
final class JsonReport {
  private static final JsonFactory FACTORY = new JsonFactory();

  private final JsonGenerator json;

  private JsonReport(OutputStream out, String file) throws IOException {
    json = FACTORY.createGenerator(new OutputStreamWriter(out, StandardCharsets.US_ASCII));
    json.setHighestNonEscapedChar('~');
    json.writeStartObject();
    json.writeStringField("file", file);
  }

  static void print(Summary summary, OutputStream out) throws IOException {
    JsonReport report = new JsonReport(out, summary.file());
    report.figures(summary);
    report.parts(Parts.of(summary.model().faces().parts()), summary.bytes());
    report.materials(summary.model().materials());
    report.warnings(summary.warnings());
    report.finish();
  }

  static void printCheck(
      String file, List<Diagnostic> warnings, @Nullable GeometryCheck shape, OutputStream out)
      throws IOException {
    JsonReport report = new JsonReport(out, file);
    report.warnings(warnings);
    if (shape != null) {
      report.geometry(shape);
    }
    report.finish();
  }

  static void printError(String file, Problem problem, OutputStream out) {
    try {
      JsonReport report = new JsonReport(out, file);
      report.json.writeFieldName("error");
      report.problem(problem);
      report.finish();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void finish() throws IOException {
    json.writeEndObject();
    json.writeRaw('\n');
    json.close();
  }

  private void figures(Summary summary) throws IOException {
    ObjModel model = summary.model();
    json.writeNumberField("positions", model.positionCount());
    json.writeNumberField("texCoords", model.texCoordCount());
    json.writeNumberField("normals", model.normalCount());
    json.writeNumberField("colors", summary.colors());
    json.writeNumberField("faces", model.faces().count());
    json.writeNumberField("polylines", model.polylines().count());
    json.writeNumberField("points", model.points().count());
    json.writeNumberField("triangles", summary.triangles());
    json.writeNumberField("vertices", summary.vertices());
    numberField("area", summary.area());
    json.writeArrayFieldStart("bounds");
    for (double bound : summary.bounds()) {
      number(bound);
    }
    json.writeEndArray();
    json.writeNumberField("bytes", summary.bytes());
    numberField("readSeconds", summary.readSeconds());
    numberField("meshSeconds", summary.meshSeconds());
    numberField("megabytesPerSecond", summary.megabytesPerSecond());
  }

  private void geometry(GeometryCheck shape) throws IOException {
    json.writeObjectFieldStart("geometry");
    json.writeBooleanField("closed", shape.isClosed());
    numberField("volume", shape.volume().orElse(Double.NaN));
    json.writeNumberField("openEdges", shape.openEdges());
    json.writeNumberField("nonManifoldEdges", shape.nonManifoldEdges());
    json.writeNumberField("inconsistentEdges", shape.inconsistentEdges());
    json.writeNumberField("repeatedFaces", shape.repeatedFaces());
    json.writeNumberField("degenerateFaces", shape.degenerateFaces());
    json.writeNumberField("unusedPositions", shape.unusedPositions());
    json.writeEndObject();
  }

  private void parts(Parts parts, long fileBytes) throws IOException {
    RepeatedNames names = new RepeatedNames(parts, fileBytes);
    json.writeArrayFieldStart("parts");
    for (int part = 0; part < parts.size(); part++) {
      json.writeStartObject();
      json.writeStringField("object", names.object(part));
      json.writeArrayFieldStart("groups");
      for (String group : names.groups(part)) {
        json.writeString(group);
      }
      json.writeEndArray();
      json.writeStringField("material", names.material(part));
      json.writeNumberField("faces", parts.start(part + 1) - parts.start(part));
      if (names.takeCut()) {
        json.writeBooleanField("cut", true);
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void materials(List<Material> materials) throws IOException {
    json.writeArrayFieldStart("materials");
    for (Material material : materials) {
      material(material);
    }
    json.writeEndArray();
  }

  private void warnings(List<Diagnostic> warnings) throws IOException {
    json.writeArrayFieldStart("warnings");
    for (Diagnostic warning : warnings) {
      problem(Problem.of(warning));
    }
    json.writeEndArray();
  }

  private void material(Material material) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", material.name());
    json.writeBooleanField("defined", material.isDefined());
    json.writeArrayFieldStart("diffuse");
    for (float channel : Summary.diffuse(material)) {
      number(Summary.asWritten(channel));
    }
    json.writeEndArray();
    numberField("opacity", Summary.asWritten(material.opacity()));
    maps("maps", material, map -> Optional.of(map.normalizedName()));
    maps("found", material, TextureMap::foundName);
    json.writeEndObject();
  }

  private void maps(String field, Material material, Function<TextureMap, Optional<String>> values)
      throws IOException {
    json.writeObjectFieldStart(field);
    int reflections = 0;
    for (TextureMap map : material.textures()) {
      TextureKey key = map.key();
      String name =
          key == TextureKey.OTHER ? map.keyword().text() : key.name().toLowerCase(Locale.ROOT);
      // A cube map has six, and the keys of an object must differ.
      boolean repeated = key == TextureKey.REFLECTION && ++reflections > 1;
      Optional<String> value = values.apply(map);
      if (value.isPresent()) {
        json.writeStringField(repeated ? name + reflections : name, value.get());
      }
    }
    json.writeEndObject();
  }

  private void problem(Problem problem) throws IOException {
    json.writeStartObject();
    json.writeStringField("file", problem.source());
    json.writeNumberField("line", problem.location().line());
    json.writeNumberField("column", problem.location().column());
    json.writeStringField("code", problem.code());
    json.writeStringField("message", problem.message());
    json.writeNumberField("count", problem.count());
    json.writeEndObject();
  }

  private void numberField(String name, double value) throws IOException {
    json.writeFieldName(name);
    number(value);
  }

  private void number(double value) throws IOException {
    if (Double.isFinite(value)) {
      json.writeNumber(value);
    } else {
      json.writeNull();
    }
  }
}
