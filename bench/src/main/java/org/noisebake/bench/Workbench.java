package org.noisebake.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.noisebake.vulkan.driver.DeviceInfo;
import org.noisebake.vulkan.driver.Devices;

/** The program being timed, and a scratch folder that holds its caches and its latest output. */
final class Workbench implements AutoCloseable {
  private static final int REPEATS = 3;
  private static final double ENOUGH_SECONDS = 5;

  private final Path launcher;
  private final Path scratch;
  private final boolean quick;
  private final String device;
  private final int images;

  /** With {@code images} at 0, a long batch suits the device. */
  Workbench(Path launcher, Path parent, boolean quick, int images) throws IOException {
    this.launcher = launcher;
    this.quick = quick;
    scratch = Files.createTempDirectory(parent, "noisebake-bench").toAbsolutePath();
    DeviceInfo chosen = Devices.choose(Devices.list(), System.getenv("NOISEBAKE_DEVICE"));
    device = chosen.name() + ", " + chosen.driver();
    int usual = chosen.isCpu() ? 64 : 1024;
    this.images = images > 0 ? images : quick ? usual / 4 : usual;
  }

  String describe() {
    return "%s; %s cores; Java %s"
        .formatted(device, Runtime.getRuntime().availableProcessors(), Runtime.version());
  }

  boolean quick() {
    return quick;
  }

  /** How many images of 2048x2048 a long batch has. */
  int images() {
    return images;
  }

  /** The folder that timed commands write to. It is emptied before each of them. */
  Path out() {
    return scratch.resolve("out");
  }

  /** A place for a case's own files. */
  Path path(String name) {
    return scratch.resolve(name);
  }

  /** Noisebake with these arguments; a string that starts with a dash is split at its spaces. */
  ProcessBuilder noisebake(Object... arguments) {
    List<String> words = new ArrayList<>(List.of(launcher.toString()));
    for (Object argument : arguments) {
      String text = argument.toString();
      words.addAll(text.startsWith("-") ? List.of(text.split(" ")) : List.of(text));
    }
    ProcessBuilder process = new ProcessBuilder(words).directory(scratch.toFile());
    process.environment().put("XDG_CACHE_HOME", path("cache").toString());
    return process;
  }

  /** A bake of one expression into {@link #out}. */
  ProcessBuilder bake(String expression, String options) {
    return noisebake("bake", "-e", expression, options, "-o", out() + "/");
  }

  Run once(ProcessBuilder process) throws IOException {
    empty(out());
    return Run.of(process, out());
  }

  /** The median of three runs, or the better of fewer once they have taken five seconds. */
  Run time(ProcessBuilder process) throws IOException {
    List<Run> runs = new ArrayList<>();
    do {
      runs.add(once(process));
    } while (!quick
        && runs.size() < REPEATS
        && runs.stream().mapToDouble(Run::seconds).sum() < ENOUGH_SECONDS);
    runs.sort(Comparator.comparingDouble(Run::seconds));
    return runs.get((runs.size() - 1) / 2);
  }

  /** As {@link #time}, after a run that fills the shader caches. */
  Run warm(ProcessBuilder process) throws IOException {
    once(process);
    return time(process);
  }

  static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(Files::isRegularFile).sorted().toList();
    }
  }

  /** Leaves {@code folder} there and empty. */
  static void empty(Path folder) throws IOException {
    files(Files.createDirectories(folder)).parallelStream().forEach(file -> file.toFile().delete());
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path inner : paths.skip(1).sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(inner);
      }
    }
  }

  @Override
  public void close() throws IOException {
    empty(scratch);
    Files.delete(scratch);
  }
}
