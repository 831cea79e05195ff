package org.noisebake.compiler;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.noisebake.analysis.Use;
import org.noisebake.compiler.lower.stored.RasterInput;

/**
 * Follows programs back through the filters that they read, to the programs that render those
 * filters' inputs. It gives each program and each filter once, however many others need it.
 */
public final class FilterChain {
  private final CompiledRecipe recipe;
  private final Set<RenderProgram> seenPrograms =
      Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<List<Object>> seenFilters = new HashSet<>();

  /**
   * One run of a filter.
   *
   * @param inputs the programs that render those of its inputs that no earlier link has
   */
  public record Link(RasterInput filter, List<RenderProgram> inputs) {}

  public FilterChain(CompiledRecipe recipe) {
    this.recipe = recipe;
  }

  /** The filters that must run before a program, in an order in which they can. */
  public List<Link> before(RenderProgram program) {
    List<Link> links = new ArrayList<>();
    for (Kernel kernel : program.kernels()) {
      for (RasterInput filter : kernel.rasters()) {
        if (seenFilters.add(List.of(recipe.graph().numberOf(filter.call()), filter.copy()))) {
          follow(filter, links);
        }
      }
    }
    return links;
  }

  /** The kernels of a program, after those that render the inputs of its filters. */
  public List<Kernel> kernelsFor(RenderProgram program) {
    List<Kernel> kernels = new ArrayList<>();
    for (Link link : before(program)) {
      for (RenderProgram input : link.inputs()) {
        kernels.addAll(input.kernels());
      }
    }
    kernels.addAll(program.kernels());
    return kernels;
  }

  private void follow(RasterInput filter, List<Link> links) {
    List<RenderProgram> inputs = new ArrayList<>();
    for (Use use : recipe.graph().node(filter.call()).uses) {
      RenderProgram input =
          recipe
              .programs()
              .rasterProgram(use.field(), filter.copy(), filter.wantsMeans(use.field()));
      if (seenPrograms.add(input)) {
        links.addAll(before(input));
        inputs.add(input);
      }
    }
    links.add(new Link(filter, inputs));
  }
}
