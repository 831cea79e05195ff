package org.noisebake.encode;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;
import org.noisebake.image.Compression;
import org.noisebake.image.Shape;
import org.noisebake.spirv.Shader;
import org.noisebake.submit.Pass;
import org.noisebake.submit.PipelineCache;
import org.noisebake.submit.Submission;
import org.noisebake.submit.SubmissionRing;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.submit.memory.Box;
import org.noisebake.submit.memory.Surface;
import org.noisebake.vulkan.BufferRole;

/**
 * Compresses strips of 8-bit samples to BC4, BC5 or BC7, with the shaders in {@code compress/}. The
 * blocks stand in for the samples from then on: in the file, the digest and a comparison.
 */
public final class BlockEncoder {
  private static final int WORKGROUP = 64;

  /** The work for one block, in simplex noises. */
  private static final int BLOCK_WORK = 512;

  /** A dispatch has at most 65,535 workgroups a side. */
  private static final int MOST_BLOCKS = WORKGROUP << 15;

  private final Shape shape;
  private final Shader shader;
  private final PipelineCache pipelines;
  private final SubmissionRing ring;

  /** As in {@code compress/block.glsl}. */
  private record BlockRange(Surface strip, int firstBlock, int endBlock, int target)
      implements Pass.PushConstants {
    @Override
    public int[] words() {
      Box box = strip.box();
      return new int[] {
        strip.start(),
        strip.rowPitch(),
        strip.texelBytes(),
        box.width(),
        box.rows(),
        firstBlock,
        endBlock,
        target
      };
    }
  }

  /** {@code hasAlpha} is false if the output has no fourth channel of its own. */
  public BlockEncoder(Shape shape, boolean hasAlpha, PipelineCache pipelines, SubmissionRing ring) {
    this.shape = shape;
    shader =
        shape.compression() == Compression.BC7
            ? Shader.ofFile("compress/bc7.comp", hasAlpha ? List.of() : List.of("OPAQUE"), 0, 0)
            : Shader.ofFile("compress/bc4.comp", List.of(), 0, 0);
    this.pipelines = pipelines;
    this.ring = ring;
  }

  /**
   * Plans the blocks of a strip that starts at a multiple of 4 rows. The result gives them once the
   * submission has run.
   */
  Supplier<ByteBuffer> encode(Submission submission, Surface strip) {
    Compression compression = shape.compression();
    Box box = strip.box();
    int blocks = compression.blocks(box.width()) * compression.blocks(box.rows()) * box.layers();
    Allocation target = submission.allocate(BufferRole.WORK, blocks * shape.blockBytes());
    Pass pass = new Pass(pipelines.of(shader));
    if (compression == Compression.BC7) {
      pass.table(Bc7Partitions.upload(submission));
    }
    int halves = compression == Compression.BC5 ? 2 : 1;
    int most = (int) Math.min(MOST_BLOCKS, Math.max(WORKGROUP, ring.workLimit() / BLOCK_WORK));
    for (int first = 0; first < blocks; first += most) {
      int count = Math.min(most, blocks - first);
      pass.dispatch(
          new BlockRange(strip, first, first + count, target.quad()),
          Box.pieces(count, WORKGROUP),
          halves,
          1,
          (long) count * BLOCK_WORK);
    }
    submission.add(pass.reads(strip.memory()).writes(target));
    return submission.readBack(BufferRole.WORK, target.start(), blocks * shape.blockBytes());
  }
}
