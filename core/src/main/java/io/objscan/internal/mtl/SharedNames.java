package io.objscan.internal.mtl;

import io.objscan.diagnostic.Code;
import io.objscan.diagnostic.ObjException;
import io.objscan.internal.text.Statement;
import io.objscan.model.Name;
import io.objscan.model.TextureKey;
import io.objscan.model.UnknownKey;
import java.util.HashMap;
import java.util.Map;

/**
 * One object for each name or statement that the libraries of a read repeat. With two limits that
 * no real file comes near, it keeps the shortest statements from costing many times their text.
 */
final class SharedNames {
  private static final int MOST_UNKNOWN_STATEMENTS = 100_000;
  private static final int MOST_OTHER_MAP_KEYWORDS = 100;

  /** More names cannot all be so short that sharing them matters. */
  private static final int MOST_FILE_NAMES = 1 << 16;

  private final Map<Name, UnknownKey> unknownStatements = new HashMap<>();
  private final Map<Name, Name> mapKeywords = new HashMap<>();
  private final Map<Name, Name> fileNames = new HashMap<>();
  private int otherMapKeywords;

  /** Returns the current statement, which has no effect. */
  UnknownKey unknownKey(MtlCursor cursor) throws ObjException {
    Statement statement = cursor.statement;
    Name key = cursor.name(statement.start(), statement.keywordEnd());
    Name value = cursor.name(statement.restStart(), statement.end());
    Name whole = cursor.wholeStatement();
    UnknownKey known = unknownStatements.get(whole);
    if (known == null) {
      requireRoom(cursor, unknownStatements.size(), MOST_UNKNOWN_STATEMENTS, "statements");
      known = new UnknownKey(key, value.isEmpty() ? Name.EMPTY : value);
      unknownStatements.put(whole, known);
    }
    return known;
  }

  /** Returns the keyword of the current statement, which is a texture's. */
  Name mapKeyword(MtlCursor cursor, TextureKey key) throws ObjException {
    Name keyword = cursor.name(cursor.statement.start(), cursor.statement.keywordEnd());
    Name known = mapKeywords.putIfAbsent(keyword, keyword);
    if (known == null && key == TextureKey.OTHER) {
      requireRoom(cursor, otherMapKeywords++, MOST_OTHER_MAP_KEYWORDS, "'map_' keywords");
    }
    return known == null ? keyword : known;
  }

  Name fileName(Name name) {
    Name known =
        fileNames.size() < MOST_FILE_NAMES
            ? fileNames.putIfAbsent(name, name)
            : fileNames.get(name);
    return known == null ? name : known;
  }

  private static void requireRoom(MtlCursor cursor, int count, int most, String what)
      throws ObjException {
    if (count == most) {
      String message =
          "the material libraries have more than "
              + most
              + " different "
              + what
              + " that are not known";
      throw cursor.statement.error(Code.LIMIT_EXCEEDED, cursor.statement.start(), message);
    }
  }
}
