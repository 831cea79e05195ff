package org.noisebake.render;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.noisebake.encode.StripEncoder;
import org.noisebake.render.KernelDispatcher.Brush;
import org.noisebake.render.KernelDispatcher.Painted;
import org.noisebake.submit.Box;
import org.noisebake.submit.PipelineCache;
import org.noisebake.submit.Submission;
import org.noisebake.submit.SubmissionRing;

/** Cuts a view into strips that fit a batch, and sends each through a kernel to its outlets. */
final class StripRenderer {
  private static final int MOST_LAYERS = 65_535;

  /** Each EXR block needs scratch space of its own, however narrow its rows. */
  private static final int LEAST_ROW_BYTES = 256;

  final SubmissionRing ring;
  final PipelineCache pipelines;
  final KernelDispatcher painter;
  private final AtomicLong texelsDone;

  StripRenderer(SubmissionRing ring, PipelineCache pipelines, int tileSize, AtomicLong texelsDone) {
    this.ring = ring;
    this.pipelines = pipelines;
    this.painter = new KernelDispatcher(pipelines, tileSize, ring.workLimit());
    this.texelsDone = texelsDone;
  }

  /** {@code outlets} has one for each of the brush's targets. */
  void render(SampleGrid view, Brush brush, List<StripEncoder> outlets, boolean countsAsProgress) {
    int y = 0;
    int layer = 0;
    while (layer < view.layers() && isWanted(outlets)) {
      Box box = next(view, brush, outlets, y, layer);
      if (ring.add(batch -> plan(batch, view, brush, outlets, box, countsAsProgress))) {
        y = (y + box.rows()) % view.height();
        layer += y == 0 ? box.layers() : 0;
      }
    }
  }

  private static boolean isWanted(List<StripEncoder> outlets) {
    for (StripEncoder outlet : outlets) {
      if (!outlet.delivery.hasFailed()) {
        return true;
      }
    }
    return false;
  }

  private Box next(SampleGrid view, Brush brush, List<StripEncoder> outlets, int y, int layer) {
    int band = 1;
    for (StripEncoder outlet : outlets) {
      band = Math.max(band, outlet.bandRows());
    }
    int room =
        ring.plainLimit()
            / Math.max(brush.rowBytes(view.width()), LEAST_ROW_BYTES * outlets.size());
    if (y == 0 && room >= view.height()) {
      int layers = band > 1 ? 1 : Math.min(MOST_LAYERS, room / view.height());
      return new Box(
          view.width(), 0, view.height(), layer, Math.min(layers, view.layers() - layer));
    }
    return new Box(
        view.width(), y, Math.min(Math.max(1, room / band) * band, view.height() - y), layer, 1);
  }

  private void plan(
      Submission batch,
      SampleGrid view,
      Brush brush,
      List<StripEncoder> outlets,
      Box box,
      boolean countsAsProgress) {
    int overlap = 0;
    for (StripEncoder outlet : outlets) {
      overlap = box.y() > 0 && outlet.needsRowAbove() ? 1 : overlap;
    }
    Box wider = box.withRowsAbove(overlap);
    List<Painted> painted =
        painter.paint(
            batch,
            Submission.RENDER,
            brush,
            wider,
            overlap,
            header -> view.describe(header, wider));
    for (int i = 0; i < outlets.size(); i++) {
      outlets
          .get(i)
          .take(
              batch,
              pipelines,
              0,
              painted.get(i).samples().below(overlap),
              painted.get(i).clampCounter());
    }
    if (countsAsProgress) {
      countProgress(batch, outlets.get(0), box.texels() * outlets.size());
    }
  }

  void countProgress(Submission batch, StripEncoder outlet, long texels) {
    batch.results.add(
        new Submission.Result(outlet.delivery, tasks -> texelsDone.addAndGet(texels)));
  }
}
