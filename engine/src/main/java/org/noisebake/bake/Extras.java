package org.noisebake.bake;

import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a bake does besides writing textures. Start from {@link #none}.
 *
 * @param incremental whether to skip the files that are up to date
 * @param dryRun whether to list the paths and write nothing
 * @param standardOutput takes the file whose path is {@code -}
 * @param prune whether to drop the lock's lines for the files that this run does not make
 * @param depfileFor the one program that will read the depfile; null if it must suit both
 * @param material the name of each job's glTF file, which may be a pattern
 */
public record Extras(
    @Nullable Path lock,
    @Nullable Path depfile,
    @Nullable Path sheet,
    boolean incremental,
    boolean dryRun,
    OutputStream standardOutput,
    boolean prune,
    @Nullable BuildTool depfileFor,
    @Nullable String material) {
  /** The programs that read depfiles. Each can read some names that the other cannot. */
  public enum BuildTool {
    MAKE,
    NINJA
  }

  /** Extras that prune nothing and write no material, and whose depfile suits both programs. */
  public Extras(
      @Nullable Path lock,
      @Nullable Path depfile,
      @Nullable Path sheet,
      boolean incremental,
      boolean dryRun,
      OutputStream standardOutput) {
    this(lock, depfile, sheet, incremental, dryRun, standardOutput, false, null, null);
  }

  public static Extras none() {
    return new Extras(null, null, null, false, false, System.out);
  }

  /** Whether an output's path stands for {@link #standardOutput}. */
  public static boolean isStandardOutput(String path) {
    return path.equals("-") || path.equals("/dev/stdout");
  }

  public Extras withLock(Path file) {
    return new Extras(
        file, depfile, sheet, incremental, dryRun, standardOutput, prune, depfileFor, material);
  }

  public Extras withPrune(boolean wanted) {
    return new Extras(
        lock, depfile, sheet, incremental, dryRun, standardOutput, wanted, depfileFor, material);
  }

  public Extras withDepfile(Path file, @Nullable BuildTool reader) {
    return new Extras(
        lock, file, sheet, incremental, dryRun, standardOutput, prune, reader, material);
  }

  public Extras withSheet(Path page) {
    return new Extras(
        lock, depfile, page, incremental, dryRun, standardOutput, prune, depfileFor, material);
  }

  /** Also writes a glTF material for each job, under a name such as {@code {recipe}.gltf}. */
  public Extras withMaterial(String pattern) {
    return new Extras(
        lock, depfile, sheet, incremental, dryRun, standardOutput, prune, depfileFor, pattern);
  }

  public Extras withIncremental(boolean wanted) {
    return new Extras(
        lock, depfile, sheet, wanted, dryRun, standardOutput, prune, depfileFor, material);
  }
}
