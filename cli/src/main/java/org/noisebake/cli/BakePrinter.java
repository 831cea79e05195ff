package org.noisebake.cli;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Baked;
import org.noisebake.bake.Baked.Status;
import org.noisebake.bake.BlockFormat;
import org.noisebake.bake.ImageShape;
import org.noisebake.bake.Listener;
import org.noisebake.bake.Progress;
import org.noisebake.bake.TextureFinish;
import org.noisebake.error.NoisebakeException;

/** Prints what a bake does: a path or a JSON line for each file, or a JSON line for each line. */
public final class BakePrinter implements Listener, AutoCloseable {
  private final Console console;
  private final boolean json;
  private final boolean quiet;
  private final boolean batch;
  private final ProgressBar bar;
  private final Set<String> warned = new HashSet<>();
  private StringJoiner files = list();
  private int exitCode;

  public BakePrinter(Console console, boolean json, boolean quiet, boolean batch) {
    this.console = console;
    this.json = json;
    this.quiet = quiet;
    this.batch = batch;
    this.bar = new ProgressBar(console, !quiet);
  }

  /** That of the first line of a batch that failed, else 0. */
  public int exitCode() {
    return exitCode;
  }

  @Override
  public void started(Progress progress) {
    bar.follow(progress);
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

  @Override
  public void watching(@Nullable NoisebakeException failure) {
    if (failure != null) {
      console.note(String.valueOf(failure.getMessage()));
    }
    bar.follow(null);
    warned.clear();
    console.flush();
    if (!quiet) {
      console.note("watching for changes; Ctrl-C stops");
    }
  }

  @Override
  public void close() {
    bar.close();
  }

  private static StringJoiner list() {
    return new StringJoiner(",", "[", "]");
  }

  private static String describe(Baked baked) {
    ImageShape shape = baked.shape();
    TextureFinish finish = baked.finish();
    String seed = baked.seed();
    Json params = new Json();
    for (Map.Entry<String, String> param : baked.params().entrySet()) {
      params.put(param.getKey(), param.getValue());
    }
    Json line =
        new Json()
            .put("path", baked.path().toString())
            .put("status", baked.status())
            .put("recipe", baked.recipe())
            .put("output", baked.output())
            .raw("seed", isSafeNumber(seed) ? seed : Json.quote(seed))
            .raw("params", params)
            .put("type", baked.type())
            .put("format", baked.format())
            .put("depth", shape.depth().toString())
            .put("width", shape.width())
            .put("height", shape.height())
            .put("channels", shape.channels())
            .put("slices", shape.slices())
            .put("faces", shape.faces())
            .put("frames", shape.frames())
            .put("mips", shape.levels())
            .put("col", baked.column())
            .put("row", baked.row())
            .raw("frame", String.valueOf(baked.frame()))
            .raw("slice", String.valueOf(baked.slice()));
    if (finish.compress() != BlockFormat.NONE) {
      line.put("compress", finish.compress());
    }
    if (finish.coverage() > 0) {
      line.raw("coverage", finish.coverage());
    }
    if (finish.padding() > 0) {
      line.put("padding", finish.padding());
    }
    if (finish.dither()) {
      line.raw("dither", true);
    }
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
