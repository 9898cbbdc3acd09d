package io.objscan.format;

import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.diagnostic.Code;
import io.objscan.model.ColorKey;
import io.objscan.model.ScalarKey;
import io.objscan.model.TextureKey;
import io.objscan.model.TextureOption;
import io.objscan.read.Limit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the lists in the docs complete. */
class FormatPageTest {
  @Test
  void everyCodeLimitAndKeywordIsListed() throws IOException {
    String page =
        Files.readString(Path.of("..", "docs", "diagnostics.md"))
            + Files.readString(Path.of("..", "docs", "materials.md"));
    Arrays.stream(Code.values()).forEach(code -> assertLists(page, "\n| `" + code.id() + "` |"));
    Arrays.stream(Limit.values()).forEach(limit -> assertLists(page, "\n| `" + limit + "` |"));
    Stream.of(
            Arrays.stream(ColorKey.values()).map(ColorKey::keyword),
            Arrays.stream(ScalarKey.values()).map(ScalarKey::keyword),
            Arrays.stream(TextureKey.values()).map(TextureKey::keyword),
            Arrays.stream(TextureOption.values()).map(TextureOption::keyword))
        .flatMap(keywords -> keywords)
        .forEach(keyword -> assertLists(page, "`" + keyword + "`"));
  }

  private static void assertLists(String page, String entry) {
    assertTrue(page.contains(entry), entry);
  }
}
