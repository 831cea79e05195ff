package org.noisebake.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.field.Type;
import org.noisebake.image.Shape;
import org.noisebake.image.read.ImageTags;
import org.noisebake.recipe.Seed;
import org.noisebake.render.RenderJob;
import org.noisebake.syntax.Text;

/** The files that are rendered together: the outputs of one seed, tile, frame and slice. */
public final class Job {
  private final Variant variant;
  private final Seed seed;
  private final List<PlannedFile> files;

  Job(Variant variant, Seed seed, List<PlannedFile> files) {
    this.variant = variant;
    this.seed = seed;
    this.files = files;
  }

  /** The recipe's name. */
  public String recipe() {
    return variant.recipe().name();
  }

  public Seed seed() {
    return seed;
  }

  /** The params that were set or swept, with their values as typed. */
  public Map<String, String> params() {
    Map<String, String> params = new LinkedHashMap<>();
    for (Map.Entry<String, Text> change : variant.changes().entrySet()) {
      params.put(change.getKey(), change.getValue().value());
    }
    return params;
  }

  public List<PlannedFile> files() {
    return files;
  }

  public CompiledRecipe compiled() {
    return variant.compiled();
  }

  public RenderJob renderJob() {
    return variant.renderJob(seed.bits());
  }

  public Shape shape(PlannedFile file) {
    return renderJob().shape(file.spec(), file.part());
  }

  /** What the file says about its samples, beyond their shape. */
  public ImageTags tags(PlannedFile file) {
    return ImageTags.baked(
        file.spec().format(), shape(file), type(file).isColour(), variant.recipe().canvas().loop());
  }

  /** What a part of a pattern, such as {@code seed}, stands for in a file's name. */
  public String part(String name, PlannedFile file) {
    return RecipePlan.part(name, variant, seed, file.outputFiles(), file.part());
  }

  public Type type(PlannedFile file) {
    return variant.compiled().type(file.spec().output());
  }

  public Variant variant() {
    return variant;
  }
}
