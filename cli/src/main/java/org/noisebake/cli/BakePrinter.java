package org.noisebake.cli;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Baked;
import org.noisebake.bake.Baked.Status;
import org.noisebake.bake.Listener;
import org.noisebake.bake.Progress;
import org.noisebake.error.NoisebakeException;
import org.noisebake.image.Shape;
import org.noisebake.render.Subresource;
import org.noisebake.syntax.Values;

/** Prints what a bake does: a path or a JSON line for each file, or a JSON line for each line. */
public final class BakePrinter implements Listener, AutoCloseable {
  private final Console console;
  private final boolean json;
  private final boolean quiet;
  private final boolean batch;
  private final ProgressBar ticker;
  private final Set<String> warned = new HashSet<>();
  private StringJoiner files = list();
  private int exitCode;

  public BakePrinter(Console console, boolean json, boolean quiet, boolean batch) {
    this.console = console;
    this.json = json;
    this.quiet = quiet;
    this.batch = batch;
    this.ticker = new ProgressBar(console, !quiet);
  }

  /** That of the first line of a batch that failed, else 0. */
  public int exitCode() {
    return exitCode;
  }

  @Override
  public void started(Progress progress) {
    ticker.follow(progress);
  }

  @Override
  public void file(Baked baked) {
    String path = baked.path().toString();
    if (batch) {
      files.add(json ? describe(baked) : Json.quote(path));
    } else if (json) {
      console.println(describe(baked));
    } else if (baked.status() == Status.PLANNED
        || (!quiet && baked.status() != Status.SKIPPED && !path.equals("-"))) {
      console.println(path);
    }
  }

  @Override
  public void warning(String message) {
    if (!quiet && warned.add(message)) {
      console.warn(message);
    }
  }

  @Override
  public void sheet(Path page) {
    if (json && !batch) {
      console.println(new Json().put("path", page.toString()).put("format", "html").toString());
    } else if (!quiet && !batch) {
      console.println(page.toString());
    }
  }

  @Override
  public void line(long number, @Nullable NoisebakeException failure) {
    Json line = new Json().put("line", number).raw("ok", failure == null).raw("files", files);
    files = list();
    if (failure != null) {
      int code = Main.exitCode(failure);
      exitCode = exitCode == 0 ? code : exitCode;
      line.put("exit", code).put("error", String.valueOf(failure.getMessage()));
      if (code != 3) {
        console.note(String.valueOf(failure.getMessage()));
      }
    }
    console.println(line.toString());
  }

  @Override
  public void idle() {
    console.flush();
  }

  /** A watch has baked, and waits for the next save. */
  public void waiting() {
    ticker.follow(null);
    warned.clear();
    console.flush();
    if (!quiet) {
      console.note("watching for changes; Ctrl-C stops");
    }
  }

  @Override
  public void close() {
    ticker.close();
  }

  private static StringJoiner list() {
    return new StringJoiner(",", "[", "]");
  }

  private static String describe(Baked baked) {
    Shape shape = baked.job().shape(baked.target());
    Subresource part = baked.target().part();
    String seed = baked.job().seed().label();
    Json params = new Json();
    for (Map.Entry<String, String> param : baked.job().params().entrySet()) {
      params.put(param.getKey(), param.getValue());
    }
    Json line =
        new Json()
            .put("path", baked.path().toString())
            .put("status", Values.name(baked.status()))
            .put("recipe", baked.job().recipe())
            .put("output", baked.target().spec().output())
            .raw("seed", isSafeNumber(seed) ? seed : Json.quote(seed))
            .raw("params", params)
            .put("type", baked.job().type(baked.target()).toString())
            .put("format", Values.name(baked.target().spec().format()))
            .put("depth", shape.depth().toString())
            .put("width", shape.width())
            .put("height", shape.height())
            .put("channels", shape.channels())
            .put("slices", shape.slices())
            .put("faces", shape.faces())
            .put("frames", shape.frames())
            .put("mips", shape.levels())
            .put("col", part.column())
            .put("row", part.row())
            .raw("frame", part.frame() == Subresource.ALL ? "null" : part.frame())
            .raw("slice", part.slice() == Subresource.ALL ? "null" : part.slice());
    String digest = baked.digest();
    return (digest == null ? line : line.put("digest", digest)).toString();
  }

  /** Whether a reader that keeps numbers as doubles gets this seed back. */
  private static boolean isSafeNumber(String seed) {
    String digits = seed.startsWith("-") ? seed.substring(1) : seed;
    return !digits.isEmpty()
        && digits.length() <= 15
        && digits.chars().allMatch(c -> c >= '0' && c <= '9');
  }
}
