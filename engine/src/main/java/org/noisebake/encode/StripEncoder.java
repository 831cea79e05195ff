package org.noisebake.encode;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.noisebake.file.Sink;
import org.noisebake.image.Container;
import org.noisebake.image.Deflated;
import org.noisebake.image.DeflatedWriter;
import org.noisebake.image.ExrWriter;
import org.noisebake.image.Format;
import org.noisebake.image.PngWriter;
import org.noisebake.image.PngWriter.Animation;
import org.noisebake.image.SampleSink;
import org.noisebake.image.Shape;
import org.noisebake.render.KernelDispatcher;
import org.noisebake.render.OutputRequest;
import org.noisebake.render.RenderJob;
import org.noisebake.submit.Box;
import org.noisebake.submit.Completion;
import org.noisebake.submit.PipelineCache;
import org.noisebake.submit.Submission;
import org.noisebake.submit.Surface;
import org.noisebake.vulkan.BufferRole;
import org.noisebake.vulkan.Pipeline;

/** Takes one order's rendered boxes to its file and to its sink of samples. */
public final class StripEncoder {
  private static final int PNG_WORKGROUP_BYTES = 64 * 8 * Submission.QUAD;
  private static final int EXR_WORKGROUP_BYTES = 64 * Submission.QUAD;

  public final Completion delivery = new Completion();
  private final Shape shape;
  private final @Nullable SampleSink samples;
  private final List<Layout> layouts = new ArrayList<>();
  private final @Nullable DeflatedWriter writer;

  /** A file of plain samples. */
  private record Layout(Container container, Sink sink) {}

  /** An outlet for samples alone. */
  public StripEncoder(Shape shape, @Nullable SampleSink samples) {
    this.shape = shape;
    this.samples = samples;
    this.writer = null;
  }

  public StripEncoder(RenderJob take, OutputRequest order, @Nullable SampleSink samples) {
    this.shape = take.shape(order.texture(), order.part());
    this.samples = samples;
    Sink file = order.file();
    Format format = order.texture().format();
    boolean colour = take.scene().type(order.texture().output()).isColour();
    Animation animation = take.canvas().loop() ? Animation.LOOP : Animation.ONCE;
    writer =
        file == null
            ? null
            : switch (format) {
              case PNG -> new PngWriter(file, shape, colour, Animation.NONE);
              case APNG -> new PngWriter(file, shape, colour, animation);
              case EXR -> new ExrWriter(file, shape);
              case RAW, KTX2, DDS -> null;
            };
    if (file != null && writer == null) {
      alsoTo(Container.of(format, shape, colour), file);
    }
  }

  public void alsoTo(Container container, Sink sink) {
    layouts.add(new Layout(container, sink));
  }

  public Shape shape() {
    return shape;
  }

  /** A box starts at a multiple of this many rows. Above 1, it has one layer. */
  public int bandRows() {
    return writer == null ? 1 : writer.bandRows();
  }

  /** Whether a box must come with the row above it, which PNG predicts from. */
  public boolean needsRowAbove() {
    return writer instanceof PngWriter;
  }

  /**
   * Plans the way out for a surface of one mip level, whose layers count on from the file's first.
   */
  public void take(
      Submission batch, PipelineCache pipelines, int level, Surface surface, int clampCounter) {
    List<Supplier<Deflated>> segments =
        writer == null ? List.of() : compress(batch, pipelines, writer, surface);
    Supplier<ByteBuffer> plain =
        samples == null && layouts.isEmpty() ? null : batch.readBack(surface);
    batch.results.add(
        new Submission.Result(
            delivery,
            tasks -> {
              if (level == 0) {
                delivery.count(surface.box().texels(), batch.count(clampCounter));
              }
              if (writer != null) {
                List<Deflated> deflated = new ArrayList<>();
                for (Supplier<Deflated> segment : segments) {
                  deflated.add(segment.get());
                }
                tasks.run(writer.place(deflated));
              }
              if (plain != null && samples == null) {
                tasks.run(() -> write(level, surface.box(), plain.get()));
              } else if (plain != null) {
                tasks.runInTurn(() -> write(level, surface.box(), plain.get()));
              }
            }));
  }

  private void write(int level, Box box, ByteBuffer rows) {
    Shape mip = shape.level(level);
    int layerBytes = box.rows() * mip.rowBytes();
    for (Layout layout : layouts) {
      if (level == 0 && box.y() == 0 && box.layer() == 0) {
        layout.sink().write(0, layout.container().header());
      }
      int done = 0;
      while (done < box.layers()) {
        int image = (box.layer() + done) / mip.slices();
        int slice = (box.layer() + done) % mip.slices();
        int together =
            box.rows() < mip.height() ? 1 : Math.min(box.layers() - done, mip.slices() - slice);
        long start = layout.container().offset(level, image / mip.faces(), image % mip.faces());
        layout
            .sink()
            .write(
                start + ((long) slice * mip.height() + box.y()) * mip.rowBytes(),
                rows.slice(done * layerBytes, together * layerBytes));
        done += together;
      }
    }
    if (samples != null) {
      samples.accept(rows);
    }
  }

  private List<Supplier<Deflated>> compress(
      Submission batch, PipelineCache pipelines, DeflatedWriter format, Surface surface) {
    Box box = surface.box();
    int line = format.predictedRowBytes();
    int stream = batch.allocate(BufferRole.WORK, line * box.rows());
    predict(batch, pipelines, format, surface, stream);
    List<Supplier<Deflated>> segments = new ArrayList<>();
    for (int y = 0; y < box.rows(); y += format.bandRows()) {
      int rows = Math.min(format.bandRows(), box.rows() - y);
      boolean ends = format.streamsEachBand() || box.y() + y + rows == shape.height();
      segments.addAll(Deflate.add(batch, stream + y * line, rows * line, ends));
    }
    return segments;
  }

  private void predict(
      Submission batch,
      PipelineCache pipelines,
      DeflatedWriter format,
      Surface surface,
      int stream) {
    int rows = surface.box().rows();
    int source = surface.start() / Submission.QUAD;
    int pitch = surface.rowPitch() / Submission.QUAD;
    int sampleBytes = shape.depth().bytes();
    if (needsRowAbove()) {
      Pipeline pipeline = pipelines.encoder("predict_png");
      int top = surface.box().y() == 0 ? 1 : 0;
      int[] arguments = {
        source,
        pitch,
        shape.rowBytes(),
        rows,
        shape.texelBytes(),
        sampleBytes - 1,
        top,
        stream / Submission.QUAD
      };
      int groups = KernelDispatcher.groups(rows * format.predictedRowBytes(), PNG_WORKGROUP_BYTES);
      batch.add(
          Submission.PREDICT,
          0,
          commands -> commands.dispatch(pipeline, 0, arguments, groups, 1, 1));
    } else {
      int blockBytes = format.bandRows() * shape.rowBytes();
      int groups = KernelDispatcher.groups(blockBytes, EXR_WORKGROUP_BYTES);
      int blocks = KernelDispatcher.groups(rows, format.bandRows());
      IntFunction<int[]> arguments =
          target ->
              new int[] {
                source,
                pitch,
                shape.width(),
                rows,
                shape.channels(),
                sampleBytes,
                target,
                Deflate.segments(blockBytes)
              };
      Pipeline predict = pipelines.encoder("predict_exr");
      batch.add(
          Submission.PREDICT,
          0,
          commands ->
              commands.dispatch(
                  predict, 0, arguments.apply(stream / Submission.QUAD), groups, blocks, 1));
      Pipeline store = pipelines.encoder("store_exr");
      int first = batch.segments.size();
      batch.add(
          Submission.STORE,
          0,
          commands ->
              commands.dispatch(
                  store,
                  0,
                  arguments.apply(batch.segmentList / Submission.QUAD + first),
                  groups,
                  blocks,
                  1));
    }
  }
}
