package org.noisebake.run.bake;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Baked;
import org.noisebake.bake.BlockFormat;
import org.noisebake.bake.ImageShape;
import org.noisebake.bake.TextureFinish;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.image.Shape;
import org.noisebake.plan.Job;
import org.noisebake.plan.PlannedFile;
import org.noisebake.render.Subresource;
import org.noisebake.syntax.Values;

/** A file of a plan, as the API shows it. */
public record BakedFile(Job job, PlannedFile file, Baked.Status status, @Nullable String digest)
    implements Baked {
  /** The API's form of a shape. */
  public static ImageShape describe(Shape shape) {
    return new ImageShape(
        shape.width(),
        shape.height(),
        shape.slices(),
        shape.faces(),
        shape.frames(),
        shape.levels(),
        shape.channels(),
        ImageShape.BitDepth.valueOf(shape.depth().name()));
  }

  @Override
  public Path path() {
    return file.path();
  }

  @Override
  public String recipe() {
    return job.recipe();
  }

  @Override
  public String output() {
    return file.spec().output();
  }

  @Override
  public String seed() {
    return job.seed().label();
  }

  @Override
  public Map<String, String> params() {
    return job.params();
  }

  @Override
  public String type() {
    return job.type(file).toString();
  }

  @Override
  public String format() {
    return Values.name(file.spec().format());
  }

  @Override
  public ImageShape shape() {
    return describe(job.shape(file));
  }

  @Override
  public TextureFinish finish() {
    OutputSpec.Finish finish = file.spec().finish();
    return new TextureFinish(
        BlockFormat.valueOf(finish.compression().name()),
        finish.coverage(),
        finish.padding(),
        finish.dither());
  }

  @Override
  public int column() {
    return file.part().column();
  }

  @Override
  public int row() {
    return file.part().row();
  }

  @Override
  public @Nullable Integer frame() {
    return file.part().frame() == Subresource.ALL ? null : file.part().frame();
  }

  @Override
  public @Nullable Integer slice() {
    return file.part().slice() == Subresource.ALL ? null : file.part().slice();
  }

  @Override
  public String toString() {
    return path() + ": " + Values.name(status);
  }
}
