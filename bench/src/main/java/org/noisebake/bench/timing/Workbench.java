package org.noisebake.bench.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.noisebake.Noisebake;
import org.noisebake.bake.Request;

/** The program being timed, and a scratch folder that holds its caches and its latest output. */
public final class Workbench implements AutoCloseable {
  private static final int REPEATS = 3;
  private static final double ENOUGH_SECONDS = 5;

  private static final List<String> CACHE_VARIABLES =
      List.of("XDG_CACHE_HOME", "MESA_SHADER_CACHE_DIR", "__GL_SHADER_DISK_CACHE_PATH");

  private final Path launcher;
  private final @Nullable Path baseline;
  private final Path scratch;
  private final boolean quick;
  private final String device;
  private final int images;

  /** With {@code images} at 0, a long batch suits the device. */
  public Workbench(Path launcher, @Nullable Path baseline, Path parent, boolean quick, int images)
      throws IOException {
    this.launcher = launcher;
    this.baseline = baseline;
    this.quick = quick;
    scratch = Files.createTempDirectory(parent, "noisebake-bench").toAbsolutePath();
    Files.createDirectory(path("cache"));
    device = chosenDevice();
    int usual = device.contains("  CPU  ") ? 64 : 1024;
    this.images = images > 0 ? images : quick ? usual / 4 : usual;
  }

  /** As the program sees it, which gives lavapipe more lanes than this process does. */
  private String chosenDevice() throws IOException {
    Process devices = noisebake("devices").redirectError(Redirect.INHERIT).start();
    try (BufferedReader lines = devices.inputReader(UTF_8)) {
      return lines
          .lines()
          .filter(line -> line.endsWith("(chosen)"))
          .findFirst()
          .orElseThrow(() -> new IOException("there is no device"));
    }
  }

  public String describe() {
    return "%s; %s cores; Java %s"
        .formatted(device, Runtime.getRuntime().availableProcessors(), Runtime.version());
  }

  public boolean quick() {
    return quick;
  }

  /** How many images of 2048x2048 a long batch has. */
  public int images() {
    return images;
  }

  /** The folder that timed commands write to. It is emptied before each of them. */
  public Path out() {
    return scratch.resolve("out");
  }

  /** A place for a case's own files. */
  public Path path(String name) {
    return scratch.resolve(name);
  }

  /** Noisebake with these arguments; a string that starts with a dash is split at its spaces. */
  public ProcessBuilder noisebake(Object... arguments) {
    List<String> words = new ArrayList<>(List.of(launcher.toString()));
    for (Object argument : arguments) {
      String text = argument.toString();
      words.addAll(text.startsWith("-") ? List.of(text.split(" ")) : List.of(text));
    }
    ProcessBuilder process = new ProcessBuilder(words).directory(scratch.toFile());
    return withCaches(process, "cache");
  }

  /** Gives the program, and the drivers, a folder of the scratch space for their caches. */
  private ProcessBuilder withCaches(ProcessBuilder process, String folder) {
    for (String variable : CACHE_VARIABLES) {
      process.environment().put(variable, path(folder).toString());
    }
    return process;
  }

  /** A bake of one expression into {@link #out}. */
  public ProcessBuilder bake(String expression, String options) {
    return noisebake("bake", "-e", expression, options, "-o", out() + "/");
  }

  public Run once(ProcessBuilder process) throws IOException {
    empty(out());
    return Run.of(process, out());
  }

  /** The median of three runs, or the better of fewer once they have taken five seconds. */
  public Run time(ProcessBuilder process) throws IOException {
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
  public Run warm(ProcessBuilder process) throws IOException {
    once(process);
    return time(process);
  }

  /** One run with every cache empty. Later runs of the same process find what it has left. */
  public Run cold(ProcessBuilder process) throws IOException {
    Path caches = Files.createTempDirectory(scratch, "cache");
    return once(withCaches(process, caches.getFileName().toString()));
  }

  /** The seconds that a request takes through the API, once its kernels are compiled. */
  public double warm(Noisebake api, Request request) throws IOException {
    double best = Double.MAX_VALUE;
    for (int run = 0; run < (quick ? 2 : REPEATS); run++) {
      empty(out());
      long start = System.nanoTime();
      api.bake(request);
      best = Math.min(best, (System.nanoTime() - start) / 1e9);
    }
    return best;
  }

  /** One of this class's ways to time a process. */
  public interface Timing {
    Run of(ProcessBuilder process) throws IOException;
  }

  /**
   * A cell of a table: how many times {@code seconds} the baseline takes for the same command. It
   * is empty if there is no baseline, and says so if the baseline cannot do the work.
   */
  public Object gain(double seconds, ProcessBuilder process, Timing timing) {
    if (baseline == null) {
      return "";
    }
    process.command().set(0, baseline.toString());
    try {
      return timing.of(process).seconds() / seconds;
    } catch (IOException refused) {
      return "it fails";
    } finally {
      process.command().set(0, launcher.toString());
    }
  }

  public static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(Files::isRegularFile).sorted().toList();
    }
  }

  /** Leaves {@code folder} there and empty. */
  public static void empty(Path folder) throws IOException {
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
