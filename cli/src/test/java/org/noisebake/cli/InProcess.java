package org.noisebake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.noisebake.testing.Result;

/** Runs command lines in the test's own JVM. In an argument, {@code @/} is the scratch folder. */
public record InProcess(Path folder) {
  /** A small recipe with one param and one output. */
  public static final String RECIPE = "size: 16\nparams: {k: 4}\noutputs:\n  a: value(k)\n";

  public Result run(Object... arguments) {
    return piped(new byte[0], arguments);
  }

  /** Runs arguments that have no spaces in them. */
  public Result line(String arguments) {
    return run((Object[]) arguments.split(" +"));
  }

  public Result piped(byte[] input, Object... arguments) {
    List<String> words = Arrays.stream(arguments).map(word -> expand(word.toString())).toList();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit =
        Main.run(
            words.toArray(String[]::new),
            new ByteArrayInputStream(input),
            out,
            new PrintStream(err, true, UTF_8));
    return new Result(words, exit, out.toByteArray(), err.toString(UTF_8));
  }

  public String expand(String text) {
    return text.replace("@/", folder + "/");
  }

  /** The lines that a successful run printed, without the scratch folder. */
  public List<String> printed(Result result) {
    return result.succeeded().lines().stream().map(line -> line.replace(folder + "/", "")).toList();
  }

  public Path write(String name, String text) {
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      return Files.writeString(folder.resolve(name), expand(text));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Every file in the scratch folder, hidden ones too, but for recipes. */
  public List<String> files() {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths
          .filter(Files::isRegularFile)
          .map(path -> folder.relativize(path).toString())
          .filter(name -> !name.endsWith(".yaml"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
