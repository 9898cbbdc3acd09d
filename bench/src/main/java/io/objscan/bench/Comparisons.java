package io.objscan.bench;

import static io.objscan.bench.Goal.atLeast;
import static io.objscan.bench.Goal.eachAtMost;
import static io.objscan.bench.Options.MB;
import static io.objscan.bench.Subject.JAVAGL;
import static io.objscan.bench.Subject.JAVAGL_MESH;
import static io.objscan.bench.Subject.MESH;
import static io.objscan.bench.Subject.MODEL;
import static io.objscan.bench.Subject.VECTOR;
import static io.objscan.bench.Unit.MEMORY;
import static io.objscan.bench.Unit.SHARE;
import static io.objscan.bench.Unit.SPEED;
import static io.objscan.bench.Unit.TIME;

import io.objscan.corpus.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What each suite compares, and the targets. */
final class Comparisons {
  private static final long TINY = 2_000;
  private static final long SMALL = 300_000;
  private static final long MEDIUM = 3 * MB;

  // These scale the counts with the size: a million, 100,000 and 10,000 at the default.
  private static final long BYTES_A_REPEAT = 200;
  private static final long BYTES_A_CORNER = 2_000;
  private static final long BYTES_A_MATERIAL = 20_000;
  private static final long MOST_CORNERS = 100_000;

  private final Options options;
  private final Lab lab;
  private final Inputs inputs;
  private final String setting;
  private final long large;
  private final List<Row> rows = new ArrayList<>();

  Comparisons(Options options, Lab lab, String setting) {
    this.options = options;
    this.lab = lab;
    this.setting = setting;
    inputs = new Inputs(options);
    large = options.size();
  }

  List<Row> measure(Suite suite) throws IOException {
    rows.clear();
    switch (suite) {
      case MODEL -> model();
      case MESH -> mesh();
      case THREADS -> threads();
      case VECTOR -> vector();
      case FIRST -> first();
      case SMALL -> small();
      case SOURCES -> sources();
      case INTERFACES -> interfaces();
      case OPTIONS -> mesherOptions();
      case WRITE -> write();
      case MEMORY -> memory();
      case SHAPES -> shapes();
      case HUGE -> huge();
      case PEERS -> peers();
      case REAL -> real();
    }
    return List.copyOf(rows);
  }

  private void model() throws IOException {
    List<Input> files = inputs.five(large);
    versusNative(MODEL, options.allLoaders(), files, atLeast(2, 1.5));
    if (options.allLoaders().size() > 1) {
      options.allLoaders().forEach(each -> versusNative(MODEL, List.of(each), files, Goal.NONE));
    }
    versus(MODEL, JAVAGL, files, atLeast(20));
    allocation(MODEL, JAVAGL, files);
  }

  private void mesh() throws IOException {
    List<Input> files = inputs.five(large);
    versusNative(MESH, options.meshLoaders, files, atLeast(5, 3));
    versus(MESH, JAVAGL_MESH, files, atLeast(25));
    allocation(MESH, JAVAGL_MESH, files);
  }

  private void threads() throws IOException {
    List<Input> files = inputs.five(large);
    versusNative(Subject.ONE_THREAD, options.serialLoaders, files, atLeast(1.1));
    limit("Serial share, from the speed-up", SHARE, files, lab.serialShareBySpeedUp(), file -> .05);
    limit("Serial share, from idle time", SHARE, files, lab.serialShareByIdleTime(), file -> .05);
  }

  private void vector() throws IOException {
    List<Input> files = inputs.five(large);
    Goal noLoss = atLeast(Double.NaN, 0.95);
    versusNative(VECTOR, options.allLoaders(), files, atLeast(3));
    versus(VECTOR, MODEL, files, noLoss);

    firstLoad(VECTOR, MODEL, inputs.one(large), noLoss);
    firstLoad(VECTOR, MODEL, inputs.one(SMALL), noLoss);
  }

  private void first() throws IOException {
    List<Input> files = inputs.five(large);
    Meter nativeLoad = lab.fastest(options.allLoaders(), true);
    add("First load: Model vs native", SPEED, atLeast(1), files, lab.firstLoad(MODEL), nativeLoad);
    firstLoad(MODEL, JAVAGL, inputs.five(SMALL), atLeast(1));
    firstLoad(MESH, JAVAGL_MESH, inputs.five(SMALL), Goal.NONE);
    Meter command = lab.commandLine();
    limit("objscan info, whole process", TIME, inputs.one(SMALL), command, file -> 500);
    String title = "objscan info, whole process, vs the first load of a mesh";
    add(title, TIME, Goal.NONE, inputs.one(large), command, lab.firstLoad(MESH));
  }

  private void small() throws IOException {
    versus(Subject.BYTES, Subject.JAVAGL_BYTES, inputs.five(TINY), atLeast(3));
    versus(MODEL, JAVAGL, inputs.five(SMALL), atLeast(6));
    versus(MODEL, JAVAGL, inputs.five(MEDIUM), atLeast(10));
  }

  private void sources() throws IOException {
    versus(Subject.STREAM, MODEL, inputs.five(large), atLeast(0.8));
    versus(Subject.BYTES, MODEL, inputs.five(large), atLeast(0.8));
  }

  private void interfaces() throws IOException {
    for (Subject subject : Subject.OTHER_READS) {
      versus(subject, MODEL, inputs.one(large), Goal.NONE);
    }
    versus(Subject.GZIP, Subject.INFLATE, inputs.one(large / 10), Goal.NONE);
    List<Workload> odd = List.of(Workload.COLORS, Workload.SURVEY, Workload.MATERIAL_SWITCH);
    Input usual = inputs.one(large).get(0);
    Meter time = lab.time(MODEL);
    Meter atUsualSpeed = file -> time.read(usual) * file.bytes() / usual.bytes();
    String title = "Model of odd files vs " + usual.name();
    add(title, SPEED, Goal.NONE, inputs.workloads(odd, large), time, atUsualSpeed);
    List<Input> library = List.of(inputs.library(count(BYTES_A_MATERIAL)));
    versus(Subject.MTL, Subject.JAVAGL_MTL, library, Goal.NONE);
  }

  private void mesherOptions() throws IOException {
    for (long size : new long[] {SMALL, large}) {
      for (Subject option : Subject.MESHER_OPTIONS) {
        // The load itself, and then twice as much again; for tangents, four times.
        Goal goal = eachAtMost(option == Subject.TANGENTS ? 5 : 3);
        String title = option.label + ", time over the default mesh's";
        add(title, TIME, goal, inputs.one(size), lab.time(option), lab.time(MESH));
      }
    }
    List<Input> scan = inputs.workloads(List.of(Workload.SCAN), large);
    String shuffled = "Mesh with new normals on shuffled faces, time over the default mesh's";
    add(shuffled, TIME, eachAtMost(3), scan, lab.time(Subject.REGENERATE), lab.time(MESH));
    long corners = Math.min(MOST_CORNERS, count(BYTES_A_CORNER));
    List<Input> faces = inputs.shapes(List.of(Shape.COMB, Shape.SPIRAL), corners);
    limit("Mesh of a face of " + corners + " corners", TIME, faces, lab.time(MESH), file -> 2000);
  }

  private void write() throws IOException {
    versus(Subject.WRITE, Subject.JAVAGL_WRITE, inputs.five(large / 10), atLeast(5));
  }

  private void memory() throws IOException {
    List<Input> files = inputs.five(large);
    List<Input> tenths = inputs.five(large / 10);
    Meter heap = lab.smallestHeap(MODEL);
    Meter allowed = file -> 1.75 * lab.modelBytes().read(file) + 32 * MB;
    limit("Smallest heap for a model", MEMORY, files, heap, allowed);
    visitorHeap(files);
    growth("Model, time", TIME, files, tenths, lab.time(MODEL));
    growth("Model, smallest heap", MEMORY, files, tenths, heap);
  }

  private void shapes() throws IOException {
    long count = count(BYTES_A_REPEAT);
    List<Input> files = inputs.shapes(Shape.HURTFUL, count);
    List<Input> tenths = inputs.shapes(Shape.HURTFUL, count / 10);
    String title = "Mesh of a shape repeated " + count + " times, ";
    growth(title + "time", TIME, files, tenths, lab.time(MESH));
    growth(title + "allocation", MEMORY, files, tenths, lab.allocation(MESH));
  }

  private void huge() throws IOException {
    List<Input> files = inputs.one(10 * large);
    versusNative(MODEL, options.allLoaders(), files, Goal.NONE);
    growth("Model, time", TIME, files, inputs.one(large), lab.time(MODEL));
    visitorHeap(files);
  }

  private void peers() throws IOException {
    List<Input> files = inputs.five(large / 10);
    versus(MODEL, Subject.REFERENCE, files, Goal.NONE);
    for (Subject peer : List.of(Subject.JMONKEY, Subject.LIBGDX, Subject.ASSIMP)) {
      List<Input> loaded = files.stream().filter(f -> lab.time(peer).read(f) > 0).toList();
      List<Input> shown = loaded.isEmpty() ? files : loaded;
      String failures = shown.equals(files) ? "" : ", on the " + shown.size() + " that it loads";
      String title = MESH.label + " vs " + peer.label + failures;
      add(title, SPEED, Goal.NONE, shown, lab.time(MESH), lab.time(peer));
    }
  }

  private void real() throws IOException {
    if (options.realFiles == null) {
      throw new IOException("the suite 'real' needs --real");
    }
    Input loadable;
    try (Stream<Path> all = Files.walk(options.realFiles.toRealPath())) {
      Stream<Path> models = all.filter(f -> f.toString().toLowerCase(Locale.ROOT).endsWith(".obj"));
      loadable = lab.loadableByAll(models.filter(Files::isRegularFile).sorted().toList());
    }
    if (loadable.files().isEmpty()) {
      throw new IOException("no OBJ file under " + options.realFiles + " loads in every loader");
    }
    List<Input> files = List.of(loadable);
    versusNative(MODEL, options.allLoaders(), files, Goal.NONE);
    versus(MODEL, JAVAGL, files, Goal.NONE);
    versusNative(MESH, options.meshLoaders, files, Goal.NONE);
    versus(MESH, JAVAGL_MESH, files, Goal.NONE);
  }

  private long count(long bytesEach) {
    return Math.max(10, large / bytesEach);
  }

  private void versus(Subject ours, Subject other, List<Input> files, Goal goal) {
    add(ours.label + " vs " + other.label, SPEED, goal, files, lab.time(ours), lab.time(other));
  }

  private void versusNative(Subject ours, List<Path> programs, List<Input> files, Goal goal) {
    String other = programs.size() == 1 ? programs.get(0).getFileName().toString() : "native";
    add(
        ours.label + " vs " + other,
        SPEED,
        goal,
        files,
        lab.time(ours),
        lab.fastest(programs, false));
  }

  private void firstLoad(Subject ours, Subject other, List<Input> files, Goal goal) {
    String title = "First load: " + ours.label + " vs " + other.label;
    add(title, TIME, goal, files, lab.firstLoad(ours), lab.firstLoad(other));
  }

  private void allocation(Subject ours, Subject other, List<Input> files) {
    String title = "Allocation: " + ours.label + " vs " + other.label;
    add(title, MEMORY, Goal.NONE, files, lab.allocation(ours), lab.allocation(other));
  }

  private void visitorHeap(List<Input> files) {
    Meter heap = lab.smallestHeap(Subject.VISITOR);
    limit("Smallest heap for the visitor", MEMORY, files, heap, file -> 64 * MB);
  }

  private void limit(String title, Unit unit, List<Input> files, Meter cost, Meter limit) {
    add(title + ", over its limit", unit, eachAtMost(1), files, cost, limit);
  }

  private void growth(String title, Unit unit, List<Input> files, List<Input> tenths, Meter cost) {
    Meter atATenth = file -> cost.read(tenths.get(files.indexOf(file)));
    add(title + " over that at a tenth", unit, eachAtMost(12), files, cost, atATenth);
  }

  private void add(String title, Unit unit, Goal goal, List<Input> files, Meter ours, Meter other) {
    List<Row.Cell> cells = new ArrayList<>();
    for (Input file : files) {
      cells.add(new Row.Cell(file.name(), file.bytes(), ours.read(file), other.read(file)));
    }
    double bytes = files.stream().mapToLong(Input::bytes).average().orElseThrow();
    rows.add(new Row(title + " (" + Table.size(bytes) + ", " + setting + ")", unit, goal, cells));
  }
}
