package io.objscan.cli;

import static io.objscan.cli.Run.TRIANGLE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class InfoTest {
  @TempDir Path folder;

  private Path lid() throws IOException {
    Run.write(folder.resolve("maps/a.png"), "");
    Run.write(folder.resolve("a.mtl"), "newmtl clay\nKd 0.5 0.25 0.1\nd 0.5\nmap_Kd maps\\a.png\n");
    return Run.write(
        folder.resolve("lid.obj"),
        """
        mtllib a.mtl
        v 0 0 0
        v 2 0 0
        v 2 0.1 0
        v 0 0.1 0
        vt 0 0
        o box
        g lid top
        usemtl clay
        f 1/1 2/1 3/1 4/1
        what
        """);
  }

  @Test
  void jsonHasEveryKey() throws IOException {
    Path file = lid();
    Run run = Expect.status(0, Run.of("info", "--json", file));
    ObjectNode json = (ObjectNode) run.json();
    assertEquals("", run.err());
    assertEquals(file.toString(), json.remove("file").asString());
    assertEquals(0.2, json.remove("area").asDouble(), 1e-7);
    assertEquals(Files.size(file), json.remove("bytes").asLong());
    for (String key : List.of("readSeconds", "meshSeconds", "megabytesPerSecond")) {
      assertTrue(json.remove(key).asDouble() > 0, key);
    }
    JsonNode warning = json.remove("warnings").get(0);
    assertEquals(file.toString(), warning.get("file").asString());
    assertEquals(11, warning.get("line").asInt());
    assertEquals("unknown-statement", warning.get("code").asString());
    Expect.contains(warning.get("message").asString(), "what");
    Expect.json(
        """
        {'positions':4,'texCoords':1,'normals':0,'colors':0,'faces':1,'polylines':0,'points':0,
         'triangles':2,'vertices':4,'bounds':[0.0,0.0,0.0,2.0,0.1,0.0],
         'parts':[{'object':'box','groups':['lid','top'],'material':'clay','faces':1}],
         'materials':[{'name':'clay','defined':true,'diffuse':[0.5,0.25,0.1],'opacity':0.5,
                       'maps':{'diffuse':'maps/a.png'},'found':{'diffuse':'maps/a.png'}}]}
        """,
        json);
  }

  @Test
  void textIsTheSameInEveryLocale() throws IOException {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
    try {
      Expect.contains(
          Expect.status(0, Run.of("info", "--limit", "line-bytes=1k", lid())).out(),
          "triangles   2",
          "bounds      (0, 0, 0) to (2, 0.1, 0)",
          "area        0.2",
          " MB/s",
          "1 face, object box, group lid top, material clay",
          "clay: diffuse 0.5 0.25 0.1, opacity 0.5, map_Kd maps/a.png (found)",
          "lid.obj:11:1: ");
      assertTrue(Run.of("info", "--json", lid()).json().at("/materials/0/maps").has("diffuse"));
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void boundsAreInTheFilesCoordinates() throws IOException {
    String survey = "v 500000.01 4000000.02 1\nv 500001 4000000.125 1\nv 500000.5 4000001 2.1\n";
    Expect.json(
        "[500000.01,4000000.02,1.0,500001.0,4000001.0,2.1]",
        Run.withInput(survey + "f 1 2 3", "info", "--json", "-").json().get("bounds"));
  }

  @Test
  void whatIsNotFiniteAddsToNeitherAreaNorBounds() throws IOException {
    JsonNode json = Run.withInput(TRIANGLE + "v nan 9 9\nf 1 2 4\n", "info", "--json", "-").json();
    assertEquals(0.5, json.get("area").asDouble());
    Expect.json("[0.0,0.0,0.0,1.0,1.0,0.0]", json.get("bounds"));
  }

  @Test
  void anEmptyModelHasEmptyLists() throws IOException {
    JsonNode json = Expect.status(0, Run.of("info", "--json", "-")).json();
    Expect.json("[null,null,null,null,null,null]", json.get("bounds"));
    for (String key : List.of("parts", "materials", "warnings")) {
      Expect.json("[]", json.get(key));
    }
    Expect.contains(Run.of("info", "-").out(), "bounds      none");
  }

  @Test
  void oneBadFileDoesNotStopTheRest() throws IOException {
    Path bad = Run.write(folder.resolve("bad.obj"), "v 0 0 0\nv 1 x 0\n");
    Path missing = folder.resolve("missing.obj");
    List<JsonNode> lines =
        Expect.status(1, Run.of("info", "--json", bad, missing, "\0", "", lid())).jsonLines();
    assertEquals(
        List.of("bad-number", "io-error", "io-error", "io-error", ""),
        lines.stream().map(line -> line.at("/error/code").asString()).toList());
    assertEquals(2, lines.get(0).at("/error/line").asInt());
    assertEquals(5, lines.get(0).at("/error/column").asInt());

    Run text = Expect.status(1, Run.of("info", bad, missing, lid()));
    Expect.contains(text.err(), bad + ":2:5: error: ", missing + ": error: no such file");
    assertTrue(text.out().startsWith(lid().toString()), text.out());
  }

  @Test
  void aFolderGivesItsObjFilesInOrder() throws IOException {
    for (String name : List.of("b.obj", "a/z.OBJ", "c.obj/d.obj.gz", "notes.txt")) {
      Run.write(folder.resolve(name), TRIANGLE);
    }
    Files.createSymbolicLink(folder.resolve("a/loop"), folder);
    List<Path> found =
        Expect.status(0, Run.of("info", "--json", folder)).jsonLines().stream()
            .map(line -> folder.relativize(Path.of(line.get("file").asString())))
            .toList();
    assertEquals(List.of(Path.of("a/z.OBJ"), Path.of("b.obj"), Path.of("c.obj/d.obj.gz")), found);
  }

  @Test
  void aFolderWithoutModelsIsAnError() {
    Expect.contains(Expect.status(1, Run.of("info", folder)).err(), "no .obj or .obj.gz file");
  }

  @Test
  void controlCharactersAreNeverRaw() throws IOException {
    String name = "a\033[2J\177\u009b\u202e\"é";
    Run.write(folder.resolve("m.mtl"), "newmtl " + name + "\nmap_Kd " + name + "\nmap_\033 x\n");
    String model = "mtllib m.mtl\no " + name + "\ng " + name + "\nusemtl " + name + "\n";
    Path file = Run.write(folder.resolve("\033[1m\n.obj"), model + TRIANGLE + name + "\n");
    Run json = Run.of("info", "--json", file);
    assertTrue(json.out().matches("[ -~]+\n"), json.out());
    assertEquals(name, json.json().at("/parts/0/object").asString());
    assertEquals(file.toString(), json.json().get("file").asString());
    for (Run run :
        List.of(
            Run.of("info", file, file + "x"),
            Run.of("check", file),
            Run.of("info", "--" + name, file),
            Run.of("convert", file, file + ".glb"))) {
      String all = (run.out() + run.err()).replace(System.lineSeparator(), "");
      assertFalse(all.matches("(?s).*[\\p{Cc}\\p{Cf}].*"), all);
      Expect.contains(all, "\\u001b");
    }
  }

  @Test
  void mapsOfOneKindGetKeysOfTheirOwn() throws IOException {
    Run.write(folder.resolve("m.mtl"), "newmtl m\nrefl a.png\nrefl b.png\nmap_ao c.png\n");
    Expect.json(
        "{'reflection':'a.png','reflection2':'b.png','map_ao':'c.png'}",
        Run.of("info", "--json", Run.write(folder.resolve("m.obj"), "mtllib m.mtl\n"))
            .json()
            .at("/materials/0/maps"));
  }

  @Test
  void aLongNameIsNotRepeatedWithoutEnd() throws IOException {
    String name = "n".repeat(60_000);
    String model =
        "o "
            + name
            + "\ng"
            + " g".repeat(30_000)
            + "\n"
            + TRIANGLE
            + "usemtl a\nf 1 2 3\nusemtl b\nf 1 2 3\n".repeat(2000);
    Run run = Expect.status(0, Run.withInput(model, "info", "--json", "-"));
    assertTrue(run.bytes().length < 25 * model.length(), () -> run.bytes().length + " bytes");
    JsonNode parts = run.json().get("parts");
    assertEquals(4001, parts.size());
    assertEquals(name, parts.at("/1/object").asString());
    assertFalse(parts.get(1).has("cut"));
    assertEquals("n".repeat(64) + "...", parts.at("/4000/object").asString());
    assertTrue(parts.at("/4000/cut").asBoolean());
  }

  @Test
  void aMissingMapIsMarked() throws IOException {
    Path file = lid();
    Files.delete(folder.resolve("maps/a.png"));
    Expect.contains(Run.of("info", file).out(), "map_Kd maps/a.png (missing)");
    Expect.json("{}", Run.of("info", "--json", file).json().at("/materials/0/found"));
  }

  @Test
  void longListsAreCutForPeople() {
    StringBuilder model = new StringBuilder(TRIANGLE);
    for (int i = 0; i < 30; i++) {
      model.append("o ").append(i).append("\nf 1 2 3\n");
    }
    Expect.contains(Run.withInput(model.toString(), "info", "-").out(), "and 11 more");
  }

  @Test
  void flagsReachTheReader() throws IOException {
    Run.write(folder.resolve("a.mtl"), "newmtl m\n");
    Path file = Files.createDirectory(folder.resolve("in")).resolve("a.obj");
    String model = "mtllib ../a.mtl\nusemtl m\no é\nv -0.123456789012 0 0\n" + TRIANGLE;
    Files.writeString(file, model, ISO_8859_1);

    JsonNode plain = Run.of("info", "--json", file).json();
    assertFalse(plain.at("/materials/0/defined").asBoolean());
    assertEquals(-0.12345679, plain.at("/bounds/0").asDouble());
    JsonNode flagged =
        Run.of(
                "info",
                "--json",
                "--root=" + folder,
                "--charset=latin1",
                "--double-precision",
                "--no-memory-mapping",
                "--threads=1",
                file)
            .json();
    assertTrue(flagged.at("/materials/0/defined").asBoolean());
    assertEquals("é", flagged.at("/parts/0/object").asString());
    assertEquals(-0.123456789012, flagged.at("/bounds/0").asDouble());

    Expect.contains(Run.of("info", "--no-materials", "--root", folder, file).out(), "m: undefined");
    Expect.status(1, Run.of("info", "--strict", file));
    Expect.contains(
        Expect.status(1, Run.of("info", "--limit", "INPUT_BYTES=10", file)).err(), "INPUT_BYTES");
  }
}
