package io.objscan.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class ReportTest {
  /** Ours is 8 and 2 times as fast, so 4 times in the geometric mean. */
  private static final List<Row.Cell> CELLS =
      List.of(new Row.Cell("a", 1_000_000, 1, 8), new Row.Cell("b", 1_000_000, 4, 8));

  private static Row speed(String title, Goal goal) {
    return new Row(Section.PEERS, title, Unit.SPEED, goal, CELLS);
  }

  @Test
  void tableJudgesEachKindOfGoalAndPutsTheWorstFirst() {
    List<Row> rows =
        List.of(
            new Row(
                Section.PEERS,
                "failed",
                Unit.TIME,
                Goal.atLeast(1),
                List.of(new Row.Cell("a", 1, Double.NaN, 1))),
            speed("free", Goal.NONE),
            speed("met", Goal.atLeast(3, 1.5)),
            speed("floor", Goal.atLeast(3, 2.5)),
            new Row(Section.PEERS, "ceiling", Unit.TIME, Goal.eachAtMost(0.3), CELLS),
            speed("mean", Goal.atLeast(8)));
    assertEquals(
        List.of(
            "| mean | 500 MB/s | 125 MB/s | 4x | b 2x | at least 8x | **no** |",
            "| ceiling | 2 ms | 8 ms | 0.25x | b 0.5x | each at most 0.3x | **no** |",
            "| floor | 500 MB/s | 125 MB/s | 4x | b 2x | at least 3x, each at least 2.5x | **no** |",
            "| met | 500 MB/s | 125 MB/s | 4x | b 2x | at least 3x, each at least 1.5x | yes |",
            "| free | 500 MB/s | 125 MB/s | 4x | b 2x |  |  |",
            "| failed | - | 1 ms | - | - | at least 1x | not measured |"),
        Table.of(new Results(List.of(), rows))
            .lines()
            .filter(line -> line.startsWith("|"))
            .skip(2)
            .limit(rows.size())
            .toList());
  }

  @Test
  void realFilesAreSummedAndOnlyLargeOnesAreJudgedAlone() {
    Row.Cell tiny = new Row.Cell("tiny.obj", 1000, 5, 1);
    List<Row.Cell> cells = List.of(CELLS.get(0), CELLS.get(1), tiny);
    Row row = new Row(Section.REAL_FILES, "real", Unit.SPEED, Goal.atLeast(1, 1).forSums(), cells);
    assertEquals(17.0 / 10, row.meanRatio(), 1e-12);
    assertEquals(List.of(CELLS.get(1), CELLS.get(0)), row.worstFirst());
  }

  @Test
  void aPauseThatFallsOnOneFileIsSharedByAll() {
    assertEquals(List.of(2.0, 6.0), WarmRun.share(8, List.of("1 3", "50 3", "1 3")));
  }

  @Test
  void thePerformancePageTakesEachSmallTable(@TempDir Path folder) throws IOException {
    Path page = Files.copy(Path.of("../docs/performance.md"), folder.resolve("performance.md"));
    Page.fill(page, new Results(List.of("before"), List.of(speed("old row", Goal.NONE))));
    Page.fill(page, new Results(List.of("here"), List.of(speed("new row", Goal.NONE))));
    List<String> rows =
        Files.readAllLines(page).stream().filter(l -> l.contains(" row |")).toList();
    assertEquals(List.of("| new row | 500 MB/s | 125 MB/s | 4x | b 2x |"), rows);
    assertTrue(Files.readString(folder.resolve("performance.svg")).contains("new row"));
  }

  @Test
  void savedRunsAreJoinedAndARepeatedOneIsReplaced(@TempDir Path folder) throws IOException {
    Row first = speed("first", Goal.atLeast(2, 1.5));
    Row second = speed("second", Goal.eachAtMost(12));
    Results.save(folder, "a", "here", List.of(speed("old", Goal.NONE)));
    Results.save(folder, "a", "here", List.of(first));
    Results.save(folder, "b", "here", List.of(second));
    assertEquals(new Results(List.of("here"), List.of(first, second)), Results.load(folder));
  }

  @Test
  void resultsOfAnotherSettingAreKeptApart() {
    Options options = new Options();
    assertEquals(options.results.resolve("default"), options.resultsOfSetting());
    options.megabytes = 20;
    options.jvmFlags.add("-Dx=../y");
    assertEquals(options.results.resolve("-Dx=..-y_size-20"), options.resultsOfSetting());
  }

  @Test
  void chartKeepsTitlesAsText() throws Exception {
    String svg = Chart.of(new Results(List.of(), List.of(speed("<a> & b", Goal.atLeast(1)))));
    Document chart =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(svg)));
    assertTrue(chart.getDocumentElement().getTextContent().contains("<a> & b"), svg);
  }
}
