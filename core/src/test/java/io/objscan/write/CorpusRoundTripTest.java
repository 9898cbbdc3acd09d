package io.objscan.write;

import static io.objscan.write.Models.WRITER;
import static io.objscan.write.Models.assertSameModel;

import io.objscan.Obj;
import io.objscan.corpus.Samples;
import io.objscan.corpus.Workload;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole files are written again, and read back. */
class CorpusRoundTripTest {
  @TempDir Path in;
  @TempDir Path out;

  @ParameterizedTest
  @MethodSource("io.objscan.corpus.Samples#names")
  void samples(String name) throws IOException {
    Samples.copyTo(in);
    check(in.resolve(name));
  }

  @ParameterizedTest
  @EnumSource
  void workloads(Workload workload) throws IOException {
    workload.write(in.resolve("in.obj"), 200_000, 1);
    check(in.resolve("in.obj"));
  }

  @ParameterizedTest
  @MethodSource
  @EnabledIfSystemProperty(named = "objscan.realFiles", matches = ".+")
  void realFiles(Path file) throws IOException {
    check(file);
  }

  static List<Path> realFiles() throws IOException {
    Path folder = Path.of(System.getProperty("objscan.realFiles"));
    return Files.readAllLines(folder.resolve("expected.tsv")).stream()
        .skip(1)
        .filter(row -> !row.contains("\terror"))
        .map(row -> folder.resolve(row.substring(0, row.indexOf('\t'))))
        .toList();
  }

  private void check(Path original) throws IOException {
    ObjModel model = Obj.read(original);
    List<Path> files = WRITER.write(model, out.resolve("written.obj"));
    assertSameModel(model, Obj.read(files.get(0)));
  }
}
