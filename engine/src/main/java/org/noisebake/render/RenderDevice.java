package org.noisebake.render;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.compiler.SampleFormat;
import org.noisebake.encode.Deflate;
import org.noisebake.encode.StripEncoder;
import org.noisebake.file.Spool;
import org.noisebake.image.Container;
import org.noisebake.image.Format;
import org.noisebake.image.SampleSink;
import org.noisebake.image.Shape;
import org.noisebake.image.Strip;
import org.noisebake.recipe.Normalization;
import org.noisebake.render.KernelDispatcher.Brush;
import org.noisebake.submit.DeviceGuard;
import org.noisebake.submit.PipelineCache;
import org.noisebake.submit.RenderResult;
import org.noisebake.submit.SubmissionRing;
import org.noisebake.vulkan.Device;

/** Turns orders into work for an open device. */
final class RenderDevice implements AutoCloseable {
  private static final int MOST_WAITING = 32;

  final Device device;
  final StripRenderer strips;

  /** The levels of the take at hand, which all its parts share. */
  private final Map<String, List<float[]>> quantiles = new HashMap<>();

  private @Nullable RenderJob measured;

  /** Chains between two rounds. They wait together, since each wait empties the ring. */
  private final List<MipChain> waiting = new ArrayList<>();

  RenderDevice(Device device, DeviceGuard gate, Renderer.Settings settings, AtomicLong texelsDone) {
    this.device = device;
    int threads =
        settings.threads() > 0 ? settings.threads() : Runtime.getRuntime().availableProcessors();
    PipelineCache pipelines = new PipelineCache(device, gate);
    SubmissionRing ring = new SubmissionRing(device, gate, threads, new Deflate(pipelines)::plan);
    strips = new StripRenderer(ring, pipelines, settings.tileSize(), texelsDone);
  }

  List<CompletableFuture<RenderResult>> render(RenderJob take, List<OutputRequest> orders) {
    strips.pipelines.trim(strips.ring);
    List<CompletableFuture<RenderResult>> futures =
        new ArrayList<>(Collections.nCopies(orders.size(), new CompletableFuture<>()));
    for (List<Integer> group : KernelFusion.groups(take, orders)) {
      OutputRequest first = orders.get(group.get(0));
      SampleGrid view = SampleGrid.of(take, first.part(), first.texture().atlas());
      Brush brush = brush(take, orders, group);
      if (first.texture().mips()) {
        futures.set(group.get(0), renderWithMips(take, first, view, brush));
        continue;
      }
      List<StripEncoder> outlets = new ArrayList<>();
      for (int index : group) {
        StripEncoder outlet =
            new StripEncoder(take, orders.get(index), orders.get(index).samples());
        outlets.add(outlet);
        futures.set(index, outlet.delivery.future);
      }
      strips.render(view, brush, outlets, true);
      for (StripEncoder outlet : outlets) {
        outlet.delivery.release();
      }
    }
    return futures;
  }

  /** Submits all that is queued. */
  void flush() {
    while (!waiting.isEmpty()) {
      strips.ring.drain();
      waiting.removeIf(MipChain::advance);
    }
    strips.ring.flush();
  }

  private Brush brush(RenderJob take, List<OutputRequest> orders, List<Integer> group) {
    List<SampleFormat> targets = new ArrayList<>();
    List<List<float[]>> levels = new ArrayList<>();
    for (int index : group) {
      OutputSpec texture = orders.get(index).texture();
      targets.add(take.scene().target(texture));
      levels.add(texture.levels() == Normalization.FIXED ? List.of() : levels(take, texture));
    }
    return new Brush(
        KernelFusion.kernel(take.scene(), orders, group), targets, levels, take.seed());
  }

  private List<float[]> levels(RenderJob take, OutputSpec texture) {
    if (!take.equals(measured)) {
      quantiles.clear();
      measured = take;
    }
    return quantiles.computeIfAbsent(
        texture.output() + " " + texture.levels(), key -> Quantiles.measure(strips, take, texture));
  }

  /** Levels are not made in the order in which a sink takes them, so its samples are spooled. */
  private CompletableFuture<RenderResult> renderWithMips(
      RenderJob take, OutputRequest order, SampleGrid view, Brush brush) {
    StripEncoder outlet = new StripEncoder(take, order, null);
    SampleSink samples = order.samples();
    CompletableFuture<RenderResult> future = outlet.delivery.future;
    if (samples != null) {
      Spool spool = new Spool();
      outlet.alsoTo(Container.of(Format.RAW, outlet.shape(), false), spool);
      future =
          future
              .thenApply(rendered -> replay(spool, outlet.shape(), samples, rendered))
              .whenComplete((rendered, failure) -> spool.close());
    }
    for (int image = 0; image < outlet.shape().frames() * outlet.shape().faces(); image++) {
      MipChain chain = new MipChain(strips, view, brush, outlet, image);
      if (!chain.advance()) {
        waiting.add(chain);
      }
      if (waiting.size() >= MOST_WAITING) {
        flush();
      }
    }
    outlet.delivery.release();
    return future;
  }

  private static RenderResult replay(
      Spool spool, Shape shape, SampleSink samples, RenderResult rendered) {
    ByteBuffer rows = Strip.buffer(shape);
    long position = 0;
    for (Strip strip = Strip.first(shape); strip != null; strip = strip.next()) {
      spool.read(position, rows.clear().limit(strip.bytes()));
      samples.accept(rows.flip());
      position += strip.bytes();
    }
    return rendered;
  }

  @Override
  public void close() {
    strips.ring.close();
    device.close();
  }
}
