package org.noisebake.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.noisebake.field.Checker;
import org.noisebake.field.Field;
import org.noisebake.field.Type;
import org.noisebake.image.Format;
import org.noisebake.recipe.Green;
import org.noisebake.recipe.Recipe;
import org.noisebake.schedule.LatticeCounts;
import org.noisebake.schedule.Space;
import org.noisebake.spirv.ShaderCompiler;
import org.noisebake.vulkan.Dialect;

/** A recipe that has passed every check that needs no device, and its kernels. */
public final class CompiledRecipe {
  private final Recipe recipe;
  private final Map<String, Field> outputs;
  private final Map<String, Kernel> plain = new HashMap<>();
  private final Map<String, Kernel> kernels = new ConcurrentHashMap<>();

  private CompiledRecipe(Recipe recipe) {
    this.recipe = recipe;
    this.outputs = Checker.check(recipe);
    for (String output : outputs.keySet()) {
      plain.put(
          output, compile(List.of(output), List.of(SampleFormat.floats(type(output))), false));
    }
  }

  /**
   * Checks a recipe whose params and overrides are settled.
   *
   * @throws org.noisebake.error.InputException at the first error
   */
  public static CompiledRecipe of(Recipe recipe) {
    return DeepStack.call(() -> new CompiledRecipe(recipe));
  }

  public Recipe recipe() {
    return recipe;
  }

  public Type type(String output) {
    return field(output).type();
  }

  /** Whether every device gives the same bytes, as all do unless a filter is the hardware's. */
  public boolean exact(String output) {
    return floats(output).findings().exact();
  }

  /** Whether the output must wrap on some axis on which it may not. */
  public boolean probed(String output) {
    return !probedAxes(output).isEmpty();
  }

  public Explanation explain(String output) {
    Kernel kernel = floats(output);
    Set<String> lattices = new LinkedHashSet<>();
    for (LatticeCounts lattice : kernel.findings().lattices()) {
      lattices.add(lattice.toString());
    }
    return new Explanation(List.copyOf(lattices), kernel.evaluations(), kernel.iterations());
  }

  /** The whole shader that a GPU runs for a texture. */
  public String glsl(OutputSpec texture) {
    Kernel kernel =
        kernel(List.of(texture.output()), List.of(target(texture)), texture.atlas() != null);
    return ShaderCompiler.expand(kernel.source(), new Dialect(false, false, false));
  }

  public Space space() {
    return new Space(recipe.canvas());
  }

  Field field(String output) {
    return Objects.requireNonNull(outputs.get(output), output);
  }

  public List<Integer> probedAxes(String output) {
    List<Integer> axes = new ArrayList<>();
    for (int axis = 0; axis <= Space.TIME; axis++) {
      if (space().wraps(axis) && floats(output).findings().breaker(axis) != null) {
        axes.add(axis);
      }
    }
    return axes;
  }

  public SampleFormat target(OutputSpec texture) {
    Type type = type(texture.output());
    return new SampleFormat(
        type,
        texture.depth(),
        texture.format().channels(type.size()),
        type.isSigned() && texture.green() == Green.UP,
        type.isColour() && type.size() == 4 && texture.format() == Format.EXR,
        texture.levels(),
        texture.mips());
  }

  /** The kernel that gives an output's own numbers. */
  public Kernel floats(String output) {
    return Objects.requireNonNull(plain.get(output), output);
  }

  public Kernel kernel(List<String> names, List<SampleFormat> targets, boolean atlas) {
    StringBuilder key = new StringBuilder().append(atlas);
    for (int i = 0; i < names.size(); i++) {
      key.append('\n').append(names.get(i)).append(' ').append(targets.get(i).key());
    }
    return kernels.computeIfAbsent(
        key.toString(), unused -> DeepStack.call(() -> compile(names, targets, atlas)));
  }

  private Kernel compile(List<String> names, List<SampleFormat> targets, boolean atlas) {
    List<Field> fields = new ArrayList<>();
    for (String name : names) {
      fields.add(field(name));
    }
    return KernelBuilder.render(recipe.canvas(), fields, targets, atlas);
  }
}
