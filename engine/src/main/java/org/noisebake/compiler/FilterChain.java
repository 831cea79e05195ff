package org.noisebake.compiler;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.noisebake.analysis.Use;
import org.noisebake.compiler.lower.stored.CanvasReads;
import org.noisebake.compiler.lower.stored.RasterInput;

/**
 * Follows programs back through the rasters that they read, to the filters and the programs that
 * make those. It gives each once, however many others need it.
 */
public final class FilterChain {
  private final ProgramBuilder programs;
  private final Set<RenderProgram> seenPrograms =
      Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<List<Object>> seenFilters = new HashSet<>();

  /** Something that makes rasters. */
  public sealed interface Link {}

  /** A program that stores fields in rasters: a filter's input, or else a canvas pass. */
  public record Rendering(RenderProgram program, boolean isForAFilter) implements Link {}

  /** One run of a filter. */
  public record Filtering(RasterInput filter) implements Link {}

  public FilterChain(ProgramBuilder programs) {
    this.programs = programs;
  }

  /** What must run before a program, in an order in which it can. */
  public List<Link> before(RenderProgram program) {
    List<Link> links = new ArrayList<>();
    follow(program, links);
    return links;
  }

  /** The kernels of a program, after those of the programs that must run before it. */
  public List<Kernel> kernelsFor(RenderProgram program) {
    List<Kernel> kernels = new ArrayList<>();
    for (Link link : before(program)) {
      if (link instanceof Rendering rendering) {
        kernels.addAll(rendering.program().kernels());
      }
    }
    kernels.addAll(program.kernels());
    return kernels;
  }

  private void follow(RenderProgram program, List<Link> links) {
    for (Kernel kernel : program.kernels()) {
      for (CanvasReads.SharedRaster raster : kernel.shared()) {
        render(programs.canvasProgram(raster.pass()), false, links);
      }
      for (RasterInput filter : kernel.rasters()) {
        if (seenFilters.add(filter.runIdentity(programs.graph))) {
          for (Use use : programs.graph.node(filter.call()).uses) {
            boolean means = filter.wantsMeans(use.field());
            render(programs.rasterProgram(use.field(), filter.copy(), means), true, links);
          }
          links.add(new Filtering(filter));
        }
      }
    }
  }

  private void render(RenderProgram program, boolean isForAFilter, List<Link> links) {
    if (seenPrograms.add(program)) {
      follow(program, links);
      links.add(new Rendering(program, isForAFilter));
    }
  }
}
