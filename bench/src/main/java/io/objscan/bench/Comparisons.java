package io.objscan.bench;

import static io.objscan.bench.Goal.atLeast;
import static io.objscan.bench.Goal.eachAtMost;
import static io.objscan.bench.Load.MESH;
import static io.objscan.bench.Load.MODEL;
import static io.objscan.bench.Options.MB;
import static io.objscan.bench.Peer.JAVAGL;
import static io.objscan.bench.Peer.JAVAGL_MESH;
import static io.objscan.bench.Unit.MEMORY;
import static io.objscan.bench.Unit.SHARE;
import static io.objscan.bench.Unit.SPEED;
import static io.objscan.bench.Unit.TIME;

import io.objscan.corpus.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What one suite compares, and the targets. */
final class Comparisons {
  private static final long TINY = 2_000;
  private static final long SMALL = 300_000;
  private static final long MEDIUM = 3 * MB;
  private static final long SCENE_OBJECTS = 2_000;
  private static final int START_UP_FILES = 100;

  /** Fewer, since the built-in loaders take seconds over them. */
  private static final int ENGINE_FILES = 40;

  // These scale the counts with the size: a million, 100,000 and 10,000 at the default.
  private static final long BYTES_A_REPEAT = 200;
  private static final long BYTES_A_CORNER = 2_000;
  private static final long BYTES_A_MATERIAL = 20_000;
  private static final long MOST_CORNERS = 100_000;

  private static final Goal NO_LOSS = atLeast(Double.NaN, 0.95);

  private final Options options;
  private final Lab lab;
  private final Inputs inputs;
  private final Sheet sheet;
  private final long large;

  private Comparisons(Options options, Lab lab, Sheet sheet) {
    this.options = options;
    this.lab = lab;
    this.sheet = sheet;
    inputs = new Inputs(options);
    large = options.size();
  }

  static List<Row> measure(Suite suite, Options options, Lab lab) throws IOException {
    Sheet sheet = new Sheet(suite.section);
    new Comparisons(options, lab, sheet).run(suite);
    return sheet.rows();
  }

  private void run(Suite suite) throws IOException {
    switch (suite) {
      case STARTUP -> startUp();
      case REAL -> real();
      case SPACING -> spacing();
      case SMALL -> small();
      case FIRST -> first();
      case MODEL -> versusNative(MODEL, options.allLoaders(), inputs.five(large), atLeast(2, 1.5));
      case MESH -> mesh();
      case THREADS -> threads();
      case VECTOR -> vector();
      case CONVERT -> convert();
      case ENGINES -> engines();
      case PEERS -> peers();
      case TOOLS -> tools();
      case SOURCES -> sources();
      case WRITE -> inRound(Load.WRITE, Peer.JAVAGL_WRITE, inputs.five(MEDIUM), atLeast(5));
      case MEMORY -> memory();
      case JAVAGL -> javagl();
      case OPTIONS -> mesherOptions();
      case INTERFACES -> interfaces();
      case SHAPES -> shapes();
      case HUGE -> huge();
    }
  }

  private void startUp() throws IOException {
    firstLoad(MODEL, JAVAGL, inputs.five(TINY), atLeast(1));
    firstLoad(MODEL, JAVAGL, inputs.five(SMALL), atLeast(3));
    firstLoad(MODEL, JAVAGL, inputs.five(MEDIUM), atLeast(4));
    List<Input> sample = lab.loadable(realSample(START_UP_FILES), JAVAGL_MESH);
    firstLoad(MESH, JAVAGL_MESH, together(sample), atLeast(4));
  }

  private void real() throws IOException {
    List<Input> files = lab.loadable(realFiles(), MODEL, MESH);
    if (!files.isEmpty()) {
      realVersusNative(MODEL, options.allLoaders(), files, atLeast(2, 0.8));
      realVersusNative(MESH, options.meshLoaders, files, atLeast(3, 0.8));
    }
  }

  private void realVersusNative(Subject ours, List<Path> programs, List<Input> files, Goal goal) {
    Meter time = lab.time(ours, files);
    Meter fastest = lab.fastest(programs, files);
    sheet.add(ours.label() + " vs native", SPEED, goal.forSums(), files, time, fastest);
  }

  private void spacing() throws IOException {
    List<Input> spaced = inputs.spacings(MEDIUM);
    List<Input> switching = inputs.workloads(List.of(Workload.MATERIAL_SWITCH), MEDIUM);
    List<Input> round = new ArrayList<>(spaced);
    round.addAll(switching);
    Meter time = lab.time(MODEL, round);
    Input plain = spaced.get(Spacing.PLAIN.ordinal());
    List<Input> odd = spaced.stream().filter(file -> !file.equals(plain)).toList();
    Goal half = atLeast(Double.NaN, 0.5);
    sheet.byTheByte("Odd blanks and comments vs plain text", half, odd, plain, time);
    sheet.byTheByte("A usemtl on each face vs plain text", half, switching, plain, time);
  }

  private void small() throws IOException {
    inRound(Load.BYTES, Peer.JAVAGL_BYTES, inputs.five(TINY), atLeast(3));
    inRound(MODEL, JAVAGL, inputs.five(SMALL), atLeast(6));
    inRound(MODEL, JAVAGL, inputs.five(MEDIUM), atLeast(10));
  }

  private void first() throws IOException {
    Meter fastest = lab.fastestFirstLoad(options.allLoaders());
    String title = "First load: Model vs native";
    sheet.add(title, TIME, atLeast(0.8), inputs.five(large), lab.firstLoad(MODEL), fastest);
    sheet.limit("objscan info, whole process", TIME, inputs.one(SMALL), lab.info(), file -> 500);
  }

  private void mesh() throws IOException {
    versusNative(MESH, options.meshLoaders, inputs.five(large), atLeast(6, 4));
    List<Input> scan = inputs.workloads(List.of(Workload.SCAN), large);
    overDefaultMesh(MeshOption.REGENERATE, scan, eachAtMost(3));
  }

  private void threads() throws IOException {
    List<Input> files = inputs.five(large);
    versusNative(Load.ONE_THREAD, options.serialLoaders, files, atLeast(1.1));
    Meter most = file -> .05;
    sheet.limit("Serial share, from the speed-up", SHARE, files, lab.serialShareBySpeedUp(), most);
    sheet.limit("Serial share, from idle time", SHARE, files, lab.serialShareByIdleTime(), most);
  }

  private void vector() throws IOException {
    versusNative(Load.VECTOR, options.allLoaders(), inputs.five(large), atLeast(3));
    versus(Load.VECTOR, MODEL, inputs.five(large), NO_LOSS);
  }

  private void convert() throws IOException {
    List<Input> files =
        inputs.workloads(List.of(Workload.SMOOTH, Workload.SCAN, Workload.SCENE), large);
    String title = "objscan convert to GLB vs gltfpack, whole process";
    sheet.add(title, TIME, atLeast(1.5, 1), files, lab.convert(), lab.gltfpack());
  }

  private void engines() throws IOException {
    engine(EngineLoad.GDX, EngineLoad.GDX_BUILT_IN);
    engine(EngineLoad.JME, EngineLoad.JME_BUILT_IN);
  }

  private void engine(Subject ours, Subject builtIn) throws IOException {
    List<Input> real = lab.loadable(realSample(ENGINE_FILES), builtIn, ours);
    List<Input> scene = inputs.shapes(List.of(Shape.PATCHES), SCENE_OBJECTS);
    inRound(ours, builtIn, real, atLeast(8).forSums());
    firstLoad(ours, builtIn, together(real), atLeast(2));
    String title = ours.label() + " vs " + builtIn.label() + ", 2,000 objects";
    sheet.add(title, TIME, atLeast(8), scene, lab.time(ours), lab.time(builtIn));
    Meter first = lab.firstLoad(ours);
    sheet.add("First load: " + title, TIME, atLeast(2), scene, first, lab.firstLoad(builtIn));
  }

  private void peers() throws IOException {
    for (Path loader : options.allLoaders()) {
      versusNative(MODEL, List.of(loader), inputs.five(large), Goal.NONE);
    }
    inRound(MESH, JAVAGL_MESH, inputs.five(MEDIUM), Goal.NONE);
    inRound(MESH, Peer.ASSIMP, inputs.five(MEDIUM), Goal.NONE);
  }

  private void tools() throws IOException {
    for (long size : new long[] {SMALL, large}) {
      for (Tool tool : Tool.values()) {
        Goal goal = eachAtMost(tool == Tool.OPTIMIZE ? Double.NaN : 2);
        overDefaultMesh(tool, inputs.workloads(List.of(tool.workload()), size), goal);
      }
    }
  }

  private void sources() throws IOException {
    versus(Load.STREAM, MODEL, inputs.fiveUnlessQuick(large), atLeast(0.8));
    versus(Load.BYTES, MODEL, inputs.fiveUnlessQuick(large), atLeast(0.8));
  }

  private void memory() throws IOException {
    List<Input> files = inputs.fiveUnlessQuick(large);
    List<Input> tenths = inputs.fiveUnlessQuick(large / 10);
    Meter heap = lab.smallestHeap(MODEL);
    Meter allowed = file -> 1.75 * lab.modelBytes().read(file) + 32 * MB;
    sheet.limit("Smallest heap for a model", MEMORY, files, heap, allowed);
    visitorHeap(files);
    sheet.growth("Model, time", TIME, files, tenths, lab.time(MODEL));
    sheet.growth("Model, smallest heap", MEMORY, files, tenths, heap);
  }

  private void javagl() throws IOException {
    List<Input> files = inputs.five(large);
    versus(MODEL, JAVAGL, files, atLeast(20));
    versus(MESH, JAVAGL_MESH, files, atLeast(25));
    allocation(MODEL, JAVAGL, files);
    allocation(MESH, JAVAGL_MESH, files);
    List<Input> real = lab.loadable(realFiles(), JAVAGL, JAVAGL_MESH, MODEL, MESH);
    inRound(MODEL, JAVAGL, real, Goal.NONE.forSums());
    inRound(MESH, JAVAGL_MESH, real, Goal.NONE.forSums());
    firstLoad(MESH, JAVAGL_MESH, inputs.five(SMALL), Goal.NONE);
    inRound(MODEL, Peer.REFERENCE, inputs.five(MEDIUM), Goal.NONE);
  }

  private void mesherOptions() throws IOException {
    for (long size : new long[] {SMALL, large}) {
      for (MeshOption option : MeshOption.values()) {
        // The load itself, and then twice as much again; for tangents, four times.
        Goal goal = eachAtMost(option == MeshOption.TANGENTS ? 5 : 3);
        overDefaultMesh(option, inputs.one(size), goal);
      }
    }
    long corners = Math.min(MOST_CORNERS, count(BYTES_A_CORNER));
    List<Input> faces = inputs.shapes(List.of(Shape.COMB, Shape.SPIRAL), corners);
    String title = "Mesh of a face of " + corners + " corners";
    sheet.limit(title, TIME, faces, lab.time(MESH), file -> 2000);
  }

  private void interfaces() throws IOException {
    for (Subject subject : Load.OTHER_READS) {
      versus(subject, MODEL, inputs.one(large), Goal.NONE);
    }
    versus(Load.GZIP, Peer.INFLATE, inputs.one(large / 10), Goal.NONE);
    List<Input> odd =
        inputs.workloads(
            List.of(Workload.COLORS, Workload.SURVEY, Workload.MATERIAL_SWITCH), large);
    Input usual = inputs.one(large).getFirst();
    String title = "Model of odd files vs " + usual.name();
    sheet.byTheByte(title, Goal.NONE, odd, usual, lab.time(MODEL));
    versus(Load.MTL, Peer.JAVAGL_MTL, List.of(inputs.library(count(BYTES_A_MATERIAL))), Goal.NONE);
    firstLoad(Load.VECTOR, MODEL, inputs.one(SMALL), NO_LOSS);
    firstLoad(Load.VECTOR, MODEL, inputs.one(large), NO_LOSS);
    String info = "objscan info, whole process, vs the first load of a mesh";
    sheet.add(info, TIME, Goal.NONE, inputs.one(large), lab.info(), lab.firstLoad(MESH));
  }

  private void shapes() throws IOException {
    long count = count(BYTES_A_REPEAT);
    List<Input> files = inputs.shapes(Shape.HURTFUL, count);
    List<Input> tenths = inputs.shapes(Shape.HURTFUL, count / 10);
    String title = "Mesh of a statement repeated " + count + " times, ";
    sheet.growth(title + "time", TIME, files, tenths, lab.time(MESH));
    sheet.growth(title + "allocation", MEMORY, files, tenths, lab.allocation(MESH));
  }

  private void huge() throws IOException {
    List<Input> files = inputs.one(10 * large);
    versusNative(MODEL, options.allLoaders(), files, Goal.NONE);
    sheet.growth("Model, time", TIME, files, inputs.one(large), lab.time(MODEL));
    visitorHeap(files);
  }

  private List<Input> realFiles() throws IOException {
    if (options.realFolders.isEmpty()) {
      System.err.println("leaving out the rows of real files, which need --real");
    }
    return RealFiles.under(options.realFolders);
  }

  private List<Input> realSample(int count) throws IOException {
    return lab.loadable(RealFiles.sample(realFiles(), count), MODEL, MESH);
  }

  /** Returns one input of all the files, or none. */
  private static List<Input> together(List<Input> files) {
    return files.isEmpty() ? files : List.of(Input.all(files));
  }

  private long count(long bytesEach) {
    return Math.max(10, large / bytesEach);
  }

  private void versus(Subject ours, Subject other, List<Input> files, Goal goal) {
    sheet.add(title(ours, other), SPEED, goal, files, lab.time(ours), lab.time(other));
  }

  private void inRound(Subject ours, Subject other, List<Input> files, Goal goal) {
    if (!files.isEmpty()) {
      Meter time = lab.time(ours, files);
      sheet.add(title(ours, other), SPEED, goal, files, time, lab.time(other, files));
    }
  }

  private void versusNative(Subject ours, List<Path> programs, List<Input> files, Goal goal) {
    String other = programs.size() == 1 ? programs.getFirst().getFileName().toString() : "native";
    String title = ours.label() + " vs " + other;
    sheet.add(title, SPEED, goal, files, lab.time(ours), lab.fastest(programs));
  }

  private void overDefaultMesh(Subject subject, List<Input> files, Goal goal) {
    String title = subject.label() + " of " + files.getFirst().name() + ", over Obj.loadMesh";
    sheet.add(title, TIME, goal, files, lab.time(subject), lab.time(MESH));
  }

  private void firstLoad(Subject ours, Subject other, List<Input> files, Goal goal) {
    String title = "First load: " + title(ours, other);
    sheet.add(title, TIME, goal, files, lab.firstLoad(ours), lab.firstLoad(other));
  }

  private void allocation(Subject ours, Subject other, List<Input> files) {
    String title = "Allocation: " + title(ours, other);
    sheet.add(title, MEMORY, Goal.NONE, files, lab.allocation(ours), lab.allocation(other));
  }

  private void visitorHeap(List<Input> files) {
    Meter heap = lab.smallestHeap(Load.VISITOR);
    sheet.limit("Smallest heap for the visitor", MEMORY, files, heap, file -> 64 * MB);
  }

  private static String title(Subject ours, Subject other) {
    return ours.label() + " vs " + other.label();
  }
}
