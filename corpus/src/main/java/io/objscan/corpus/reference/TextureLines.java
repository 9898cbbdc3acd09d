package io.objscan.corpus.reference;

import io.objscan.corpus.reference.ReferenceMaterial.Texture;
import io.objscan.corpus.reference.ReferenceMaterial.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a texture statement: options, a file name that may hold blanks, and more options. */
final class TextureLines {
  private static final Set<String> SWITCHES = Set.of("-blendu", "-blendv", "-cc", "-clamp");
  private static final Set<String> WORDS = Set.of("-imfchan", "-type", "-colorspace");
  private static final Map<String, Integer> MOST_NUMBERS =
      Map.of("-bm", 1, "-boost", 1, "-texres", 1, "-mm", 2, "-o", 3, "-s", 3, "-t", 3);

  private TextureLines() {}

  /** Returns the texture, or null if the line is malformed. */
  static @Nullable Texture read(Statement statement, Findings findings) throws Refusal {
    String keyword = findings.name(statement.words().get(0));
    List<Word> words = statement.arguments();
    int last = words.size() - 1;
    List<List<Word>> options = new ArrayList<>();
    int nameStart = 0;
    while (nameStart < last && words.get(nameStart).text().matches("(?s)-[a-zA-Z].*")) {
      List<Word> option = firstOption(words.subList(nameStart, last));
      if (option.isEmpty()) {
        return null;
      }
      options.add(option);
      nameStart += option.size();
    }
    if (words.isEmpty()) {
      return null;
    }
    int nameEnd = closingQuote(words, nameStart) + 1;
    // The name runs to the last word that is neither an option nor the value of one.
    List<List<Word>> trailing = new ArrayList<>();
    for (int at = nameEnd; at <= last; ) {
      List<Word> option = firstOption(words.subList(at, last + 1));
      if (option.isEmpty()) {
        nameEnd = ++at;
        trailing.clear();
      } else {
        at += option.size();
        trailing.add(option);
      }
    }
    options.addAll(trailing);
    Word file = unquote(statement.join(words.subList(nameStart, nameEnd)));
    if (file.text().isEmpty()) {
      return null;
    }
    Map<String, Value> values = new HashMap<>();
    for (List<Word> option : options) {
      values.put(option.get(0).lowerCase(), value(option, findings));
    }
    return new Texture(keyword, findings.name(file), values);
  }

  static Word unquote(Word name) {
    String text = name.text();
    boolean quoted = text.length() >= 2 && text.startsWith("\"") && text.endsWith("\"");
    return quoted ? new Word(text.substring(1, text.length() - 1), 0, name.line()) : name;
  }

  /** Returns the word that closes a quote opened at {@code start}, or else {@code start}. */
  private static int closingQuote(List<Word> words, int start) {
    if (words.get(start).text().startsWith("\"")) {
      for (int i = start; i < words.size(); i++) {
        String text = words.get(i).text();
        if (text.endsWith("\"") && (i > start || text.length() > 1)) {
          return i;
        }
      }
    }
    return start;
  }

  /** Returns the keyword and values of the option that the words start with; or nothing. */
  private static List<Word> firstOption(List<Word> words) {
    String keyword = words.get(0).lowerCase();
    int end = 1;
    if (words.size() > 1 && WORDS.contains(keyword)) {
      end++;
    }
    if (words.size() > 1 && SWITCHES.contains(keyword)) {
      end += words.get(1).lowerCase().matches("on|off") ? 1 : 0;
    }
    int most = Math.min(MOST_NUMBERS.getOrDefault(keyword, 0), words.size() - 1);
    while (end <= most && Numbers.isNumber(words.get(end).text())) {
      end++;
    }
    return end == 1 ? List.of() : words.subList(0, end);
  }

  private static Value value(List<Word> option, Findings findings) throws Refusal {
    String keyword = option.get(0).lowerCase();
    if (SWITCHES.contains(keyword)) {
      return new Value(option.get(1).lowerCase(), List.of());
    }
    if (WORDS.contains(keyword)) {
      return new Value(findings.name(option.get(1)), List.of());
    }
    List<Float> numbers = new ArrayList<>();
    for (Word number : option.subList(1, option.size())) {
      findings.checkNumberLength(number);
      numbers.add(findings.keep(number));
    }
    return new Value("", numbers);
  }
}
