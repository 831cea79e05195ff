package org.noisebake.material;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.InputException;
import org.noisebake.file.AtomicFile;
import org.noisebake.file.TypedPath;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.request.PathTemplate;
import org.noisebake.syntax.Names;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.expression.Expr;

/** The glTF files of a bake: one for each job that has any of a material's textures. */
public final class Materials {
  private static final String NAMES = "albedo, normal, emission, orm, ao, roughness or metallic";

  private final Text pattern;

  /** {@code pattern} may have the parts of a file's pattern that tell jobs apart. */
  public Materials(String pattern) {
    this.pattern = Text.of("--material", pattern);
    if (!pattern.toLowerCase(Locale.ROOT).endsWith(".gltf")) {
      throw this.pattern.error("a material's name ends in .gltf, as in '{recipe}.gltf'");
    }
  }

  /** Refuses a plan whose textures make no material, or a wrong one. */
  public void require(Plan plan, Consumer<String> warnings) {
    List<String> without = new ArrayList<>();
    List<Job> jobs = plan.firstJobs();
    for (Job job : jobs) {
      Map<TextureSlot, PlannedFile> files = TextureSlot.filesOf(job);
      PlannedFile first = firstTexture(job);
      if (first == null) {
        without.add(job.recipe());
        continue;
      }
      for (Map.Entry<TextureSlot, PlannedFile> entry : files.entrySet()) {
        PlannedFile file = entry.getValue();
        entry.getKey().require(job, file);
        if (!file.outputFiles().layout().equals(first.outputFiles().layout())) {
          throw TextureSlot.error(
              file,
              "and "
                  + first.spec().output()
                  + " must share one atlas in a material; choose it with --atlas or --no-atlas");
        }
        Gltf.uri(path(job, first), file.path());
      }
    }
    String lack = String.join(", ", without) + " writes no output named " + NAMES;
    if (without.size() == jobs.size()) {
      throw new InputException("--material has no texture to use: " + lack);
    } else if (!without.isEmpty()) {
      warnings.accept("no material is written where a recipe has none: " + lack);
    }
  }

  /** A texture of the job's material, all of which are laid out alike; null if it has none. */
  public static @Nullable PlannedFile firstTexture(Job job) {
    Map<TextureSlot, PlannedFile> files = TextureSlot.filesOf(job);
    return files.isEmpty() ? null : files.values().iterator().next();
  }

  /** Where the job's material goes; null if it has none. */
  public @Nullable Path path(Job job) {
    PlannedFile texture = firstTexture(job);
    return texture == null ? null : path(job, texture);
  }

  /** Writes the job's material. Returns false if an older file had the same bytes. */
  public static boolean write(Job job, Path path) {
    byte[] text = Gltf.of(job, path).getBytes(UTF_8);
    AtomicFile file = AtomicFile.of(path);
    try {
      file.write(0, ByteBuffer.wrap(text));
      return file.commit();
    } finally {
      file.abort();
    }
  }

  private Path path(Job job, PlannedFile texture) {
    Map<String, Expr> params = job.variant().recipe().params();
    List<String> parts = new ArrayList<>(Names.PATTERN_PARTS);
    parts.removeAll(List.of("output", "ext"));
    parts.addAll(params.keySet());
    return TypedPath.of(PathTemplate.parse(pattern, parts).fill(name -> job.part(name, texture)));
  }
}
