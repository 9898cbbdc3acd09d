package io.objscan.internal.mtl;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.locate.FileSearch;
import io.objscan.internal.locate.FileTree;
import io.objscan.internal.text.Statement;
import io.objscan.internal.text.Text;
import io.objscan.model.FileNames;
import io.objscan.model.Name;
import io.objscan.model.TextureMap;
import io.objscan.model.TextureOption;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads a texture statement: options, a file name that may hold blanks, and more options. */
final class TextureParser {
  private final MtlCursor cursor;
  private final Statement statement;
  private final SharedNames shared;
  private final @Nullable FileSearch search;
  private final String folder;
  private @Nullable Path realFolder;

  /** Creates the parser of one library, whose folder is named from the model's. */
  TextureParser(MtlCursor cursor, SharedNames shared, @Nullable FileSearch search, String folder) {
    this.cursor = cursor;
    statement = cursor.statement;
    this.shared = shared;
    this.search = search;
    this.folder = folder;
  }

  /** Returns the map, or null after a warning. */
  @Nullable TextureMap parse(Name keyword) throws IOException {
    int nameStart = readOptions(statement.keywordEnd(), true, null);
    statement.seek(nameStart);
    if (statement.nextWord() && looksLikeOption() && !cursor.isAtLastWord()) {
      String fault = currentOption() == null ? " is not known" : " has no valid value";
      cursor.leaveOut(nameStart, "the option " + statement.quoteWord() + fault);
      return null;
    }
    int nameEnd = findNameEnd(nameStart);
    if (!cursor.holdsFileName(nameStart, nameEnd)) {
      cursor.leaveOut(statement.start(), "it has no file name");
      return null;
    }
    Name file = shared.fileName(cursor.fileName(nameStart, nameEnd));
    TextureMap.Builder map = TextureMap.builder(keyword, file);
    if (search != null) {
      realFolder = realFolder == null ? search.realPath(folder) : realFolder;
      map.folder(realFolder).image(search.asImage(find(search, cursor.textOf(file), nameStart)));
    }
    readOptions(statement.keywordEnd(), true, map);
    readOptions(nameEnd, false, map);
    return map.build();
  }

  /** Finds a texture, with a warning if that fails or takes a guess. */
  private FileTree.Entry find(FileSearch search, String written, int offset) throws IOException {
    String name = FileNames.normalize(written);
    FileTree.Entry entry = search.texture(folder, name);
    if (entry.isFound() || isGameResource(written)) {
      return entry;
    }
    entry = search.guess(name, true, entry);
    Code code = FileSearch.codeOf(entry, Code.TEXTURE_MISSING);
    if (cursor.isFirst(code)) {
      cursor.warn(code, offset, search.explain("texture", written, entry));
    }
    return entry;
  }

  /**
   * Returns whether a name is Minecraft's {@code #name} or {@code space:name}, and so no file's.
   */
  private static boolean isGameResource(String name) {
    int colon = name.indexOf(':');
    boolean hasNamespace =
        colon > 1
            && !FileNames.isAbsolute(name.substring(colon + 1))
            && name.lastIndexOf('/', colon) < 0
            && name.lastIndexOf('\\', colon) < 0;
    return name.startsWith("#") || hasNamespace;
  }

  /** Returns the end of the last word that is neither an option nor the value of one. */
  private int findNameEnd(int nameStart) throws ObjException {
    int nameEnd = endOfFirstWordOrQuotes(nameStart);
    while (true) {
      statement.seek(readOptions(nameEnd, false, null));
      if (!statement.nextWord()) {
        return nameEnd;
      }
      nameEnd = statement.wordEnd();
    }
  }

  private int endOfFirstWordOrQuotes(int nameStart) {
    byte[] text = statement.text();
    statement.seek(nameStart);
    boolean more = statement.nextWord();
    int firstWordEnd = statement.wordEnd();
    for (; more && text[nameStart] == '"'; more = statement.nextWord()) {
      if (statement.wordEnd() - 1 > nameStart && text[statement.wordEnd() - 1] == '"') {
        return statement.wordEnd();
      }
    }
    return firstWordEnd;
  }

  /**
   * Reads options, into the map if there is one, and returns the offset of the first word that is
   * not part of a valid option. Leading options leave the last word, which must be the name.
   */
  private int readOptions(int from, boolean leading, TextureMap.@Nullable Builder map)
      throws ObjException {
    statement.seek(from);
    while (statement.nextWord()) {
      int start = statement.wordStart();
      TextureOption option = currentOption();
      if (option == null || !nextValue(leading) || !readValues(option, leading, map)) {
        return start;
      }
    }
    return statement.end();
  }

  private boolean readValues(
      TextureOption option, boolean leading, TextureMap.@Nullable Builder map) throws ObjException {
    if (option.kind() == TextureOption.Kind.NUMBERS) {
      return readNumbers(option, leading, map);
    }
    if (option.kind() == TextureOption.Kind.WORD) {
      if (map != null) {
        map.word(option, cursor.name(statement.wordStart(), statement.wordEnd()));
      }
      return true;
    }
    boolean on = statement.wordIs("on");
    boolean valid = on || statement.wordIs("off");
    if (valid && map != null) {
      map.on(option, on);
    }
    return valid;
  }

  private boolean readNumbers(
      TextureOption option, boolean leading, TextureMap.@Nullable Builder map) throws ObjException {
    float[] numbers = new float[option.maxValues()];
    int count = 0;
    int end = statement.wordStart();
    for (boolean more = true; more && cursor.isNumber(); ) {
      numbers[count++] = map == null ? 0 : cursor.keep(cursor.number());
      end = statement.wordEnd();
      more = count < numbers.length && nextValue(leading);
    }
    statement.seek(end);
    if (count > 0 && map != null) {
      map.numbers(option, Arrays.copyOf(numbers, count));
    }
    return count > 0;
  }

  private boolean nextValue(boolean leading) {
    return statement.nextWord() && !(leading && cursor.isAtLastWord());
  }

  private @Nullable TextureOption currentOption() {
    if (looksLikeOption()) {
      for (TextureOption option : TextureOption.values()) {
        if (statement.wordIs(option.keyword())) {
          return option;
        }
      }
    }
    return null;
  }

  private boolean looksLikeOption() {
    int start = statement.wordStart();
    if (statement.wordEnd() - start < 2 || statement.text()[start] != '-') {
      return false;
    }
    int second = Text.lowerCase(statement.text()[start + 1]);
    return second >= 'a' && second <= 'z';
  }
}
