package org.noisebake.guard;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.RecipeSource;
import org.noisebake.error.InputException;
import org.noisebake.file.Failures;
import org.noisebake.image.read.Images;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;

/**
 * Decides whether one run may write a file. Everything that the run reads or writes is named to it
 * before any work, and it throws an {@code InputException} unless all of these hold:
 *
 * <ul>
 *   <li>No file is both read and written, or written twice. Paths are compared as real paths.
 *   <li>A side file replaces only a file of its own kind, and has no image's or recipe's name.
 *   <li>A texture under a name that is not an image's replaces no text.
 * </ul>
 */
public final class OverwriteGuard {
  private static final int SAMPLED_BYTES = 4096;

  private final Set<String> inputs = new HashSet<>();
  private final Set<String> sideFiles = new HashSet<>();

  /** Notes a file, if there is one, that is read throughout the run. */
  public void reads(@Nullable Path file) {
    if (file != null) {
      inputs.add(apartFromSideFiles(file));
    }
  }

  /** Notes the recipes' files, which must be safe even if they turn out to be broken. */
  public void reads(List<RecipeSource> sources) {
    for (RecipeSource source : sources) {
      if (source instanceof RecipeSource.RecipeFile recipe) {
        reads(recipe.path());
      }
    }
  }

  /** Allows a side file, if one is asked for. */
  public void writes(@Nullable Path file, SideFile kind) {
    if (file == null || PathSet.isNullDevice(file)) {
      return;
    }
    requireSideFileName(file, kind);
    String real = RealPaths.of(file);
    if (inputs.contains(real) || !sideFiles.add(real)) {
      throw twoPurposes(file);
    }
    requireSameKind(file, kind);
  }

  /** Allows a side file for each job of a plan, in all its shards, for which there is a path. */
  public void writesForEachJob(Plan plan, Function<Job, @Nullable Path> paths, SideFile kind) {
    Set<String> taken = taken(plan);
    RealPaths realPaths = new RealPaths();
    Map<String, Job> owners = new HashMap<>();
    plan.forEachInAllShards(
        job -> {
          Path file = paths.apply(job);
          if (file == null) {
            return;
          }
          String real = realPaths.ofMany(file);
          Job earlier = owners.put(real, job);
          if (earlier != null) {
            throw new InputException(
                "two results would be written to "
                    + file
                    + "; "
                    + DistinctPaths.remedy(earlier, job));
          } else if (taken.contains(real)) {
            throw twoPurposes(file);
          }
          requireSideFileName(file, kind);
          requireSameKind(file, kind);
        });
    DistinctPaths.require(plan, owners.keySet(), file -> {});
  }

  private static void requireSideFileName(Path file, SideFile kind) {
    if (Files.isDirectory(file)) {
      throw new InputException("'" + file + "' is a folder; give " + kind + " a file's name");
    } else if (Images.isImage(file) || isRecipeName(file)) {
      String owner = isRecipeName(file) ? "a recipe's" : "an image's";
      throw new InputException(
          file + " is " + owner + " name; give " + kind + " a name of its own");
    }
  }

  private static void requireSameKind(Path file, SideFile kind) {
    try {
      if (isReplaced(file) && !kind.isKindOf(file)) {
        throw new InputException(
            file
                + " is not "
                + kind
                + ", so it is not replaced by one; choose another name, or delete it");
      }
    } catch (IOException e) {
      throw Failures.reading(file, e);
    }
  }

  /** Allows the textures of a plan, in all its shards. */
  public void writes(Plan plan) {
    DistinctPaths.require(plan, taken(plan), OverwriteGuard::requireNoText);
  }

  /** Allows a plan whose textures are not written, but must still be told apart by their paths. */
  public void names(Plan plan) {
    DistinctPaths.require(plan, taken(plan), file -> {});
  }

  static InputException twoPurposes(Path file) {
    return new InputException(file + " is named for two purposes in this run; rename one");
  }

  /** The real paths at which no texture of the plan may be. */
  private Set<String> taken(Plan plan) {
    Set<String> taken = new HashSet<>(inputs);
    taken.addAll(sideFiles);
    for (Path input : plan.inputs()) {
      taken.add(apartFromSideFiles(input));
    }
    return taken;
  }

  private String apartFromSideFiles(Path input) {
    String real = RealPaths.of(input);
    if (sideFiles.contains(real)) {
      throw twoPurposes(input);
    }
    return real;
  }

  /** With {@code --format}, {@code -o} takes any name: a recipe's too, if its own is forgotten. */
  private static void requireNoText(Path texture) {
    if (!Images.isImage(texture)
        && isReplaced(texture)
        && (isRecipeName(texture) || isText(texture))) {
      throw new InputException(
          texture
              + " is a text file, so it is not replaced by a texture; choose another name, or delete it");
    }
  }

  /** Whether a file starts with lines that hold no control character. */
  private static boolean isText(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      boolean lines = false;
      for (byte b : in.readNBytes(SAMPLED_BYTES)) {
        if (b >= 0 && b < ' ' && b != '\n' && b != '\r' && b != '\t') {
          return false;
        }
        lines |= b == '\n';
      }
      return lines;
    } catch (IOException e) {
      throw Failures.reading(file, e);
    }
  }

  private static boolean isReplaced(Path file) {
    return !RealPaths.isDescriptor(file) && Files.isRegularFile(file);
  }

  private static boolean isRecipeName(Path file) {
    return List.of("yaml", "yml").contains(Images.extension(file));
  }
}
