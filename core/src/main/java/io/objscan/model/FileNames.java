package io.objscan.model;

import java.util.ArrayList;
import java.util.List;

/** File names as OBJ and MTL files hold them, written on any system. No file is looked at. */
public final class FileNames {
  private FileNames() {}

  /**
   * Returns the name with single {@code /} separators and no {@code ./} steps. A leading {@code //}
   * names a server and is kept, and so are {@code ..} steps.
   */
  public static String normalize(String name) {
    String slashed = name.replace('\\', '/');
    String enclosed = slashed + "/";
    if (!enclosed.contains("//") && !enclosed.contains("./")) {
      return slashed;
    }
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

  /**
   * Returns the normalized name of a file from where the folder is named, such as {@code
   * maps/a.png} for {@code models} and {@code ../maps/a.png}. Only steps that climb above that
   * place stay as {@code ..}, and an absolute name does not depend on the folder.
   */
  public static String resolve(String folder, String name) {
    String joined = normalize(folder.isEmpty() || isAbsolute(name) ? name : folder + "/" + name);
    if (!joined.contains("..")) {
      return joined;
    }
    int top = joined.startsWith("//") ? 2 : isAbsolute(joined) ? joined.indexOf('/') + 1 : 0;
    List<String> steps = new ArrayList<>();
    for (String step : joined.substring(top).split("/", -1)) {
      if (step.equals("..") && !steps.isEmpty() && !steps.get(steps.size() - 1).equals("..")) {
        steps.remove(steps.size() - 1);
      } else {
        steps.add(step);
      }
    }
    return joined.substring(0, top) + String.join("/", steps);
  }

  /**
   * Returns whether a name with {@code /} separators is of what macOS leaves in zips and on foreign
   * disks: it has a step that is {@code __MACOSX} or starts with {@code ._}. Readers skip those.
   */
  public static boolean isMacMetadata(String name) {
    String steps = "/" + name + "/";
    return steps.contains("/._") || steps.contains("/__MACOSX/");
  }

  /** Returns whether the name starts with a separator, or with a drive such as {@code C:}. */
  public static boolean isAbsolute(String name) {
    if (name.startsWith("/") || name.startsWith("\\")) {
      return true;
    }
    return name.startsWith(":", 1) && name.charAt(0) < 0x80 && Character.isLetter(name.charAt(0));
  }
}
