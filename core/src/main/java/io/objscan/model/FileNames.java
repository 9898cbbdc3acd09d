package io.objscan.model;

/** File names as OBJ and MTL files hold them, written on any system. No file is looked at. */
public final class FileNames {
  private FileNames() {}

  /**
   * Returns the name with single {@code /} separators and no {@code ./} steps. A leading {@code //}
   * names a server and is kept, and so are {@code ..} steps.
   */
  public static String normalize(String name) {
    String slashed = name.replace('\\', '/');
    StringBuilder result = new StringBuilder(slashed.length());
    result.append(slashed.startsWith("//") ? "//" : slashed.startsWith("/") ? "/" : "");
    int rootLength = result.length();
    for (String step : slashed.split("/", -1)) {
      if (!step.isEmpty() && !step.equals(".")) {
        result.append(result.length() > rootLength ? "/" : "").append(step);
      }
    }
    return result.toString();
  }

  /** Returns whether the name starts with a separator, or with a drive such as {@code C:}. */
  public static boolean isAbsolute(String name) {
    if (name.startsWith("/") || name.startsWith("\\")) {
      return true;
    }
    return name.startsWith(":", 1) && name.charAt(0) < 0x80 && Character.isLetter(name.charAt(0));
  }
}
