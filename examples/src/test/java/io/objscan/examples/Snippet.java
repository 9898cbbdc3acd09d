package io.objscan.examples;

import java.util.ArrayList;
import java.util.List;

/**
 * A Java block of a Markdown page: imports, then plain statements.
 *
 * @param line the line of the opening fence, counted from 1
 * @param runs false for a block fenced as {@code java compile-only}
 */
record Snippet(String page, int line, boolean runs, List<String> code) {
  static List<Snippet> in(String page, List<String> lines) {
    List<Snippet> snippets = new ArrayList<>();
    List<String> stripped = lines.stream().map(String::strip).toList();
    for (int at = 0; at < lines.size(); at++) {
      String fence = stripped.get(at);
      if (fence.equals("```java") || fence.startsWith("```java ")) {
        List<String> rest = stripped.subList(at + 1, lines.size());
        if (!rest.contains("```")) {
          throw new IllegalArgumentException(page + ":" + (at + 1) + ": the block does not end");
        }
        List<String> code = lines.subList(at + 1, at + 1 + rest.indexOf("```"));
        snippets.add(new Snippet(page, at + 1, !fence.equals("```java compile-only"), code));
      }
    }
    return snippets;
  }

  /** Returns a class with the statements in {@code main}, each on the line it has on the page. */
  String asClass(String name) {
    int statements = 0;
    for (int i = 0; i < code.size(); i++) {
      if (code.get(i).strip().startsWith("import ")) {
        statements = i + 1;
      }
    }
    StringBuilder source = new StringBuilder("\n".repeat(line));
    code.subList(0, statements).forEach(text -> source.append(text).append('\n'));
    source.append("public class " + name);
    source.append(" { public static void main(String[] args) throws Exception { ");
    code.subList(statements, code.size()).forEach(text -> source.append(text).append('\n'));
    return source.append("}}\n").toString();
  }

  @Override
  public String toString() {
    return page + ":" + line;
  }
}
