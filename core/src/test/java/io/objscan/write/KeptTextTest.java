package io.objscan.write;

import static io.objscan.write.Models.WRITER;
import static io.objscan.write.Models.assertReadsBack;
import static io.objscan.write.Models.parse;
import static io.objscan.write.Models.text;
import static io.objscan.write.Models.triangle;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.Obj;
import io.objscan.corpus.Cases;
import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.Diagnostic;
import io.objscan.model.FreeForm;
import io.objscan.model.Material;
import io.objscan.model.Name;
import io.objscan.model.ObjModel;
import io.objscan.model.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a file holds besides polygons and material values is written too. */
class KeptTextTest {
  @TempDir Path folder;

  @Test
  void bothFilesKeepTheirHeaders() throws IOException {
    ObjModel model = Obj.read(Cases.copyTo("header-comments", folder));
    List<Path> files = WRITER.write(model, folder.resolve("copy.obj"));
    String head = "# Units: millimetres\n# (c) Example Ltd, CC BY 4.0\nmtllib copy.mtl\n";
    assertTrue(Files.readString(files.get(0)).startsWith(head));
    assertEquals("# Textures: CC BY 4.0\nnewmtl m\nKd 1 0 0\n", Files.readString(files.get(1)));
    assertEquals(model.header(), Obj.read(files.get(0)).header());
    assertEquals(
        List.of(Code.IGNORED_STATEMENT),
        ObjWriter.builder().build().losses(model).stream().map(Diagnostic::code).toList());
  }

  @Test
  void aHeaderNeverBecomesAStatement() throws IOException {
    Name header = Name.of("mine\rv 9 9 9\n#\ff 1 1 1\n#MRGB ff000000\n# C:\\");
    assertEquals(
        "# mine\n# v 9 9 9\n# f 1 1 1\n# C:\\\n\n" + text(triangle(null)),
        text(triangle(null).toBuilder().header(header).build()));
  }

  @Test
  void librariesBecomeOneUnlessThatChangesALook() throws IOException {
    Files.writeString(folder.resolve("a.mtl"), "# Licence A\nnewmtl a\nNs 250\n");
    Files.writeString(folder.resolve("b.mtl"), "# Licence B\nnewmtl b\nNs 250\n");
    Files.writeString(folder.resolve("c.mtl"), "# Blender 4.2\nnewmtl c\nNs 250\n");
    ObjModel model =
        Obj.read(Files.writeString(folder.resolve("in.obj"), "mtllib a.mtl b.mtl c.mtl"));
    List<Path> files = WRITER.write(model, folder.resolve("out.obj"));
    assertEquals(3, files.size());
    assertTrue(Files.readString(files.get(1)).startsWith("# Licence A\n# Licence B\nnewmtl a\n"));
    assertEquals(
        model.materials().stream().map(Material::appearance).toList(),
        Obj.read(files.get(0)).materials().stream().map(Material::appearance).toList());
  }

  @Test
  void mapsKeepTheirSpelling() throws IOException {
    String library = "newmtl m\nmap_Bump a.png\nmap_refl b.png\nMAP_KD c.png\n";
    byte[] written = Models.bytes(Models.readMaterials(library.getBytes(UTF_8)));
    assertEquals(library, new String(written, UTF_8));
  }

  @Test
  void freeFormStatementsKeepTheirNames() throws IOException {
    ObjModel model =
        parse(
            """
            v 0 0 0
            v 1 0 0
            o wire
            usemtl copper
            cstype bezier
            deg 1
            curv 0 1 -2 -1
            end
            g a b
            usemtl tin
            vp 0.5 0.25
            curv 0 1 2 1
            end
            o stick
            l 1 2
            """);
    assertEquals(2, model.freeForm().parts().size());
    assertReadsBack(model);
    assertReadsBack(Models.READER.read(Cases.model("surface-kept")));
  }

  @Test
  void aFreeFormStatementIsOneLine() {
    List<Part> parts = List.of(new Part(Name.EMPTY, List.of(), null, 0, 1));
    FreeForm two = new FreeForm(List.of("end\nf 1 2 3"), List.of(1L), parts);
    ObjModel model = triangle(null).toBuilder().freeForm(two).build();
    assertThrows(UnwritableException.class, () -> text(model));
  }

  @Test
  void aTinyModelKeepsItsDigits() throws IOException {
    String written = new String(Cases.model("longitude-latitude"), UTF_8);
    assertEquals(written, text(parse(written)));
    float[] floats = {151.2153f, 0, 1, 151.2154f, 0, 1};
    assertReadsBack(ObjModel.builder().positions(floats).build());
  }
}
