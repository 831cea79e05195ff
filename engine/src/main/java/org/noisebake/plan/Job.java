package org.noisebake.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.field.Type;
import org.noisebake.image.Shape;
import org.noisebake.recipe.Seed;
import org.noisebake.render.RenderJob;
import org.noisebake.syntax.Text;

/** The files that are rendered together: the outputs of one seed, tile, frame and slice. */
public final class Job {
  private final Variant variant;
  private final Seed seed;
  private final List<PlannedFile> targets;

  Job(Variant variant, Seed seed, List<PlannedFile> targets) {
    this.variant = variant;
    this.seed = seed;
    this.targets = targets;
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
    return targets;
  }

  public CompiledRecipe compiled() {
    return variant.scene();
  }

  public RenderJob take() {
    return variant.take(seed.bits());
  }

  public Shape shape(PlannedFile target) {
    return take().shape(target.spec(), target.part());
  }

  public Type type(PlannedFile target) {
    return variant.scene().type(target.spec().output());
  }

  public Variant variant() {
    return variant;
  }
}
