package io.objscan.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringReader;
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
    return new Row(title, Unit.SPEED, goal, CELLS);
  }

  @Test
  void tableJudgesEachKindOfGoalAndPutsTheWorstFirst() {
    List<Row> rows =
        List.of(
            new Row(
                "failed", Unit.TIME, Goal.atLeast(1), List.of(new Row.Cell("a", 1, Double.NaN, 1))),
            speed("free", Goal.NONE),
            speed("met", Goal.atLeast(3, 1.5)),
            speed("floor", Goal.atLeast(3, 2.5)),
            new Row("ceiling", Unit.TIME, Goal.eachAtMost(0.3), CELLS),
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
  void savedRunsAreJoinedAndARepeatedOneIsReplaced(@TempDir Path folder) throws IOException {
    Row first = speed("first", Goal.atLeast(2, 1.5));
    Row second = speed("second", Goal.eachAtMost(12));
    Results.save(folder, "a, JDK 17", "here", List.of(speed("old", Goal.NONE)));
    Results.save(folder, "a, JDK 17", "here", List.of(first));
    Results.save(folder, "b/../c", "here", List.of(second));
    assertEquals(new Results(List.of("here"), List.of(first, second)), Results.load(folder));
  }

  @Test
  void chartKeepsTitlesAsText() throws Exception {
    String svg = Chart.of(new Results(List.of(), List.of(speed("<a> & b", Goal.atLeast(1)))));
    Document chart =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(svg)));
    assertTrue(chart.getDocumentElement().getTextContent().contains("<a> & b: 4x"), svg);
  }
}
