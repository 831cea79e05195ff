package org.noisebake.render;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.error.DeviceException;
import org.noisebake.file.Sink;
import org.noisebake.file.cache.Cache;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.recipe.RecipeLoader;
import org.noisebake.submit.RenderResult;
import org.noisebake.syntax.Grid;
import org.noisebake.vulkan.driver.DeviceInfo;

/**
 * Bakes a small PNG, and a blurred image with mips, the first time that a device and driver are
 * seen, and refuses them if a byte is wrong.
 */
final class KnownAnswer {
  /**
   * {@code random} turns a change in any bit of its key into another sample. Sides that stay odd
   * give mips weights that are no powers of two, so a fused multiply and add shows in their floats.
   */
  private static final String RECIPE =
      """
      size: 47x31
      seamless: x
      fields:
        noise: vec2(simplex(5) + worley(3, feature=f2, metric=manhattan), texture_noise(7, evolve=1))
        maths: vec2(sin(40 * u) / sqrt(v), exp(9 * v * u - u) + 0.1 * 0.3 / 0.7)
      outputs:
        answer: select(v < 0.5, random(vec4(noise, maths)), floor(3 * u) / 4)
        means: blur(fract(40 * u * v), 0.03)
      """;

  private static final long CRC = 0x8E5421B7L;
  private static final int MOST_BYTES = 1 << 14;

  private final JobPlanner planner;
  private final byte[] files = new byte[2 * MOST_BYTES];
  private final List<CompletableFuture<RenderResult>> rendered;

  /** Plans the check, which starts its kernels compiling; null if this device has passed before. */
  static @Nullable KnownAnswer startIfDue(JobPlanner planner) {
    return Cache.get(key(planner)).isEmpty() ? new KnownAnswer(planner) : null;
  }

  private static String key(JobPlanner planner) {
    DeviceInfo device = planner.device.info();
    return "known answer " + CRC + " from " + device.name() + ", " + device.driver();
  }

  KnownAnswer(JobPlanner planner) {
    this.planner = planner;
    RenderJob job =
        new RenderJob(
            CompiledRecipe.of(RecipeLoader.parse("known answer", RECIPE)), 1, 0.25, null, Grid.ONE);
    List<OutputRequest> requests =
        List.of(
            request(OutputSpec.of("answer", Format.PNG, Depth.U16), files, 0),
            request(
                OutputSpec.of("means", Format.DDS, Depth.FLOAT).withMips(true), files, MOST_BYTES));
    rendered = planner.render(job, requests);
  }

  /** Runs the check, and throws if it fails. */
  void finish() {
    planner.flush();
    CRC32 crc = new CRC32();
    try {
      rendered.forEach(CompletableFuture::join);
      crc.update(files);
    } catch (CompletionException e) {
      // Anything but the device's own failure comes of results that make no sense.
      if (e.getCause() instanceof DeviceException failure) {
        throw failure;
      }
    }
    if (crc.getValue() != CRC) {
      DeviceInfo device = planner.device.info();
      throw new DeviceException(
          device.name()
              + " ("
              + device.driver()
              + ") baked a known recipe wrongly (CRC "
              + Long.toHexString(crc.getValue())
              + "), so its files would differ from every other device's. Update the driver, or choose another --device.");
    }
    Cache.put(key(planner), new byte[0]);
  }

  /** An output whose file goes into {@code files}, from {@code start} on. */
  private static OutputRequest request(OutputSpec spec, byte[] files, int start) {
    Sink file = (position, bytes) -> bytes.get(files, start + (int) position, bytes.remaining());
    return new OutputRequest(spec, new Subresource(0, 0, 0, 0), file, null);
  }
}
