package io.objscan.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Patterns for a {@link Repetition} of every statement, each as short as it can be written. */
final class Repetitions {
  /** Stands for a name in a statement. */
  private static final String NAME = "%";

  /** Repeated and distinct, short and long, one word and many. */
  private static final List<String> NAMES = List.of("a", "$", "<a>", "<a>$", "<a >", "<$ >");

  static final List<String> OBJ_STATEMENTS =
      statements(
          """
          v 0 0 0;v ? ? ?;v 1 2;v 0 0 0 2;v 0 0 0 1 1 1 1;v 1e9 .1 @;v 9.@ 9 9;v nan 0 0 0 0;vt;vt ?
          vt 0 0 1;vn 0 0 0;f 1 2 3;f 1/1/1 2 3;f 1/9 2//9 3;f -1 -2 -3;f 1.0, 2 3/1/1/1;f 1;fo 1 2 3
          f< 1 2 3>;f< 1>;l 1 2;l< 1>;l 1;p 1;p< 1>;p< 1/1/1>;o %;g %;g;usemtl %;mtllib %;s @;s x
          #%;#MRGB ff102030;#MRGB <ff102030>;call %;csh %;x;x%;\\;;vp 0;cstype bezier;deg 1;bmat u 1
          step 1;curv 0 1 1 2;curv 0 1< -1>;curv2 1 2;surf 0 1 0 1 1;parm u 0 1;trim 0 1 1;hole 0 1 1
          scrv 0 1 1;sp;end;con 1;ctech cparm 1;stech cparma 1 1;mg 1;bevel on;c_interp on;d_interp on
          lod 1;maplib %;usemap %;shadow_obj %;trace_obj %;endmtl\
          """);

  static final List<String> MTL_STATEMENTS =
      statements(
          """
          newmtl %;Ka 1;Kd 1 1 1;Ks xyz 1;Ke 2;Tf spectral %;Ns 1;Ni 1;d 0;d -halo 1;Tr 1;illum 2
          sharpness 1;Pr 1;Pm 1;Ps 1;Pc 1;Pcr 1;aniso 1;anisor 1;map_Kd %;map_Ka -s 1 -o 1 %;map_d ../%
          map_% a;map_aat on;bump %;norm %;disp %;decal %;refl -type sphere %;bump< -bm 1> a;%;x %;Kd
          #%\
          """);

  /** Statements that cost more together than alone. */
  static final List<String> COMBINED =
      List.of(
          "{g< a>\np 1\n}",
          "{g< $>\np 1\n}",
          "g< $>\ng< $>\n{usemtl a\np 1\nusemtl b\np 1\n}",
          "g< a>\ng< a>\n{usemtl $\nf 1 2 3\n}",
          "o <a>\n{g $\nf 1 2 3\n}",
          "{o $\np 1\ng $\np 1\n}",
          "{g a\np 1\ng\np 1\n}",
          "{usemtl $\np 1\n}|{newmtl $\n}",
          "{usemtl $\nf 1 2 3\n}|{newmtl $\nmap_Kd $\n}",
          "{s @\nf 1 2 3\n}f 1//1 2 3\n",
          "f 1/1/1 2 3\n{f< 1 2 3>\n}",
          "v 0 0 0 1 1 1 1\nv 0 0 0 2\nv 1e9 .1 1.1e30\n{v 0 0 0\n}",
          "{v ? ? 0\n}{f< ?>\n}",
          "{v ? ? ?\n}{f ? ? ?\n}f 1//1 2 3\n",
          "{v ? ? 0\n}{f 1/1 2/1 @\n}f 1//1 2 3\n",
          "{vt 0\n}{vt 1\n}{p 1/@\n}",
          "l 1/1/1 2\n{l< 1 2>\n}",
          "f 1/1/1 2 3\n{p< 1>\n}",
          "{f 1 2 ?\n}{v 0 0 0\n}",
          "^{v 1 2\n}",
          "^{#\n}",
          "^{v 0 0 0\n}",
          "p{ 1}\n",
          "l{ 1}\n",
          "v{ 0}\n",
          "g{ a}\np 1\n",
          "p {1 \\\n}1\n",
          "cstype bezier\ndeg 2\n{curv 0 1 1 2 3\nparm u 0 1\nend\n}",
          "cstype bspline\ndeg 3\n{curv 0 9999< 1 2 3>\nparm u< @>\nend\n}",
          "|newmtl a\n{$\n}",
          "|{newmtl $\n<a\n>}",
          "|newmtl a\nKd{ 1}\n",
          "|newmtl a\nbump{ -s 1} a\n",
          "{newmtl $\n}",
          "newmtl a\n{d 1\n}");

  private Repetitions() {}

  /** Returns each statement with each kind of name, in each setting. */
  static List<String> all() {
    List<String> patterns = new ArrayList<>(COMBINED);
    for (List<String> variants : byStatement()) {
      patterns.addAll(variants);
    }
    return patterns;
  }

  /** Returns the patterns of each statement. */
  static List<List<String>> byStatement() {
    return Stream.concat(
            OBJ_STATEMENTS.stream().map(each -> variants(each, "{%s}", "{%sp 1\n}")),
            MTL_STATEMENTS.stream()
                .map(
                    each -> variants(each, "|newmtl a\n{%s}", "|{newmtl $\n%s}", "{newmtl $\n%s}")))
        .toList();
  }

  /** Returns some statements of each file that are said once, then some that are repeated. */
  static String mixed(Random random) {
    return "%s{%s}|newmtl a\n%s{%s}"
        .formatted(
            some(OBJ_STATEMENTS, random),
            some(OBJ_STATEMENTS, random),
            some(MTL_STATEMENTS, random),
            some(MTL_STATEMENTS, random));
  }

  /** Returns a statement's line with one kind of name. */
  static String line(String statement, int kindOfName) {
    return statement.replace(NAME, NAMES.get(kindOfName % NAMES.size())) + "\n";
  }

  private static String some(List<String> statements, Random random) {
    StringBuilder lines = new StringBuilder();
    for (int left = random.nextInt(1, 5); left > 0; left--) {
      String statement = statements.get(random.nextInt(statements.size()));
      lines.append(line(statement, random.nextInt(NAMES.size())));
    }
    return lines.toString();
  }

  private static List<String> variants(String statement, String... settings) {
    List<String> patterns = new ArrayList<>();
    for (int name = 0; name < (statement.contains(NAME) ? NAMES.size() : 1); name++) {
      for (String setting : settings) {
        patterns.add(setting.replace("%s", line(statement, name)));
      }
    }
    return patterns;
  }

  private static List<String> statements(String text) {
    return List.of(text.split("[;\n]", -1));
  }
}
