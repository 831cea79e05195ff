package org.noisebake.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.noisebake.analysis.Space;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.FilterChain;
import org.noisebake.compiler.Kernel;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.encode.Deflate;
import org.noisebake.field.Field;
import org.noisebake.raster.RasterCache;
import org.noisebake.recipe.Normalization;
import org.noisebake.reduce.LevelMeter;
import org.noisebake.reduce.SeamTest;
import org.noisebake.strip.RasterSource;
import org.noisebake.strip.RenderContext;
import org.noisebake.strip.SampleGrid;
import org.noisebake.strip.SeededProgram;
import org.noisebake.submit.DeviceGuard;
import org.noisebake.submit.PipelineCache;
import org.noisebake.submit.RenderResult;
import org.noisebake.submit.SubmissionRing;
import org.noisebake.vulkan.Device;

/** Turns jobs into passes for an open device. One thread uses it. */
final class JobPlanner implements AutoCloseable {
  final Device device;
  final RenderContext context;
  final Deflate deflate;
  private final RasterCache rasters;
  private final AtomicLong texelsDone;

  /**
   * The levels of the job at hand, which all its files share, by the outputs that were measured.
   */
  private final Map<List<String>, CompletableFuture<List<List<float[]>>>> levels = new HashMap<>();

  private @Nullable RenderJob measured;
  private @Nullable CompiledRecipe compiledAhead;

  JobPlanner(Device device, DeviceGuard guard, Renderer.Settings settings, AtomicLong texelsDone) {
    this.device = device;
    this.texelsDone = texelsDone;
    int threads =
        settings.threads() > 0 ? settings.threads() : Runtime.getRuntime().availableProcessors();
    PipelineCache pipelines = new PipelineCache(device, guard);
    deflate = new Deflate(pipelines);
    SubmissionRing ring = new SubmissionRing(device, guard, threads, deflate::plan);
    context = RenderContext.of(ring, pipelines, guard, settings.tileSize());
    rasters = new RasterCache(context);
  }

  @SuppressWarnings("ReferenceEquality") // The jobs of a recipe share one instance.
  List<CompletableFuture<RenderResult>> render(RenderJob job, List<OutputRequest> requests) {
    catchUp();
    List<OutputWriter> writers = new ArrayList<>();
    List<CompletableFuture<RenderResult>> results = new ArrayList<>();
    for (OutputRequest request : requests) {
      writers.add(new OutputWriter(job, request, context, deflate, texelsDone));
      results.add(writers.get(results.size()).result);
    }
    List<List<Integer>> groups = groups(job, requests);
    if (job.recipe() != compiledAhead) {
      compileAhead(job, specs(requests), groups);
    }
    for (List<Integer> members : groups) {
      List<OutputSpec> specs = specs(pick(requests, members));
      OutputRequest first = requests.get(members.get(0));
      SeededProgram program = seeded(job, specs);
      SampleGrid grid = job.points(first.part(), first.spec());
      render(job, specs, new OutputGroup(context, program, grid, pick(writers, members)));
    }
    return results;
  }

  private void render(RenderJob job, List<OutputSpec> specs, OutputGroup group) {
    boolean fixed = true;
    for (OutputSpec spec : specs) {
      fixed &= spec.levels() == Normalization.FIXED;
    }
    CompletableFuture<Void> planned =
        fixed
            ? group.render(List.of())
            : context.continuations().then(levels(job, specs), group::render);
    if (fixed && planned.isDone() && !planned.isCompletedExceptionally()) {
      group.finish(null); // The usual case, which is spared a lambda's cost at start-up.
    } else {
      var unused = planned.whenComplete((done, failure) -> group.finish(failure));
    }
  }

  @SuppressWarnings("ReferenceEquality") // The files of a job share one instance.
  private CompletableFuture<List<List<float[]>>> levels(RenderJob job, List<OutputSpec> specs) {
    if (job != measured) {
      levels.clear();
      measured = job;
    }
    List<String> key = new ArrayList<>();
    for (OutputSpec spec : specs) {
      key.add(spec.output() + " " + spec.levels() + spec.green());
    }
    return levels.computeIfAbsent(
        key,
        unused -> LevelMeter.measure(context, withoutAtlas(job, specs), job.pointsForLevels()));
  }

  CompletableFuture<Void> testSeams(RenderJob job, List<OutputSpec> all) {
    catchUp();
    CompletableFuture<Void> verdicts = CompletableFuture.allOf();
    for (List<Integer> members : job.programs().groups(all)) {
      List<OutputSpec> specs = pick(all, members);
      for (int axis = 0; axis <= Space.TIME; axis++) {
        List<SeamTest.Suspect> suspects = new ArrayList<>();
        for (int i = 0; i < specs.size(); i++) {
          Field cause = job.recipe().seamSuspect(specs.get(i).output(), axis);
          if (cause != null && specs.get(i).testsSeams()) {
            suspects.add(new SeamTest.Suspect(i, specs.get(i).output(), cause));
          }
        }
        if (!suspects.isEmpty()) {
          CompletableFuture<Void> verdict =
              SeamTest.start(
                  context, withoutAtlas(job, specs), job.pointsForSeams(axis), axis, suspects);
          verdicts = verdicts.thenCompose(passed -> verdict);
        }
      }
    }
    return verdicts;
  }

  /** Starts to compile the kernels that a job will need. */
  void prepare(RenderJob job, List<OutputSpec> all) {
    compileAhead(job, all, job.programs().groups(all));
  }

  private void compileAhead(RenderJob job, List<OutputSpec> all, List<List<Integer>> groups) {
    compiledAhead = job.recipe();
    FilterChain filters = new FilterChain(job.programs());
    for (List<Integer> members : groups) {
      for (Kernel kernel : filters.kernelsFor(job.programs().program(pick(all, members)))) {
        var unused = context.pipelines().of(kernel.shader());
      }
    }
  }

  /** Plans and submits all that is queued. */
  void flush() {
    context.continuations().planAll();
    context.ring().flush();
  }

  private void catchUp() {
    context.pipelines().trim(context.ring());
    context.continuations().planReady();
  }

  /** The program that measures some outputs. As a rule it is the one that renders them. */
  private SeededProgram withoutAtlas(RenderJob job, List<OutputSpec> specs) {
    List<OutputSpec> plain = new ArrayList<>();
    for (OutputSpec spec : specs) {
      plain.add(spec.withoutAtlas());
    }
    return seeded(job, plain);
  }

  private SeededProgram seeded(RenderJob job, List<OutputSpec> specs) {
    RasterSource source = rasters.forJob(job.recipe(), job.seed(), job.grid());
    return new SeededProgram(job.programs().program(specs), job.seed(), source);
  }

  /** The indices of requests that show the same points and should share a program. */
  private static List<List<Integer>> groups(RenderJob job, List<OutputRequest> requests) {
    Map<List<Integer>, List<Integer>> byPart = new LinkedHashMap<>();
    for (int i = 0; i < requests.size(); i++) {
      Subresource part = requests.get(i).part();
      List<Integer> key =
          List.of(
              part.column(),
              part.row(),
              part.frame(),
              part.slice(),
              requests.get(i).spec().finish().padding());
      byPart.putIfAbsent(key, new ArrayList<>());
      Objects.requireNonNull(byPart.get(key)).add(i);
    }
    List<List<Integer>> groups = new ArrayList<>();
    for (List<Integer> alike : byPart.values()) {
      for (List<Integer> members : job.programs().groups(specs(pick(requests, alike)))) {
        groups.add(pick(alike, members));
      }
    }
    return groups;
  }

  static List<OutputSpec> specs(List<OutputRequest> requests) {
    List<OutputSpec> specs = new ArrayList<>();
    for (OutputRequest request : requests) {
      specs.add(request.spec());
    }
    return specs;
  }

  private static <T> List<T> pick(List<T> all, List<Integer> indices) {
    List<T> picked = new ArrayList<>(indices.size());
    for (int index : indices) {
      picked.add(all.get(index));
    }
    return picked;
  }

  @Override
  public void close() {
    context.ring().close();
    context.pipelines().close();
    device.close();
  }
}
