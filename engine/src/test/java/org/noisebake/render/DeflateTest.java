package org.noisebake.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.concurrent.Futures;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.image.Shape;
import org.noisebake.image.write.Deflated;
import org.noisebake.image.write.PngWriter;
import org.noisebake.spirv.Shader;
import org.noisebake.submit.Completion;
import org.noisebake.submit.Pass;
import org.noisebake.submit.Submission;
import org.noisebake.submit.SubmissionRing;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.submit.memory.Box;
import org.noisebake.testing.Driver;
import org.noisebake.vulkan.BufferRole;

class DeflateTest {
  @RegisterExtension static final TestRenderer LAVAPIPE = new TestRenderer(Driver.LAVAPIPE, 0);

  @RegisterExtension
  static final TestRenderer SWIFTSHADER = new TestRenderer(Driver.SWIFTSHADER, 0);

  @Test
  void anyBytesComeBackAndBothDriversWriteTheSameStream() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 240; round++) {
      int size = round < 40 ? round + 1 : 1 + random.nextInt(round % 8 == 0 ? 700_000 : 9_000);
      byte[] plain = bytes(random, size, round % 5);
      byte[] stream = deflate(LAVAPIPE, plain);

      assertThat(inflate(stream)).as("round %d", round).isEqualTo(plain);
      assertThat(deflate(SWIFTSHADER, plain)).as("round %d", round).isEqualTo(stream);
    }
  }

  @Test
  void runsOfEveryLengthAndAlignmentComeBack() throws IOException {
    ByteArrayOutputStream plain = new ByteArrayOutputStream();
    for (int length = 1; length < 800; length++) {
      for (int gap = 1; gap <= 4; gap++) {
        plain.write(new byte[length]);
        plain.write(new byte[] {1, 2, 3, 4}, 0, gap);
      }
    }

    assertThat(inflate(deflate(LAVAPIPE, plain.toByteArray()))).isEqualTo(plain.toByteArray());
  }

  @Test
  void aFullSegmentOfOneByteKeepsItsAdlerSumsInRange() throws IOException {
    byte[] plain = new byte[256 << 10];
    Arrays.fill(plain, (byte) 0xFF);

    assertThat(inflate(deflate(LAVAPIPE, plain))).isEqualTo(plain);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fbm(simplex(8), octaves=6)                 | U16 | 1.05
          fbm(perlin(4), octaves=8)                  | U8  | 1.05
          normal(fbm(simplex(8), octaves=6))         | U8  | 1.05
          step(0.5, fbm(simplex(4)))                 | U8  | 1.4
          smoothstep(0.45, 0.55, simplex(6))         | U8  | 1.4
          ramp(worley(9, feature=id), "#7a2e1d", 1)  | U8  | 1.75
          "#336699"                                  | U8  | 1.4
          white()                                    | U8  | 1.01
          """,
      quoteCharacter = '`')
  void pngsAreNearTheSizeOfZlibsDefault(String expression, Depth depth, double most)
      throws IOException {
    byte[] ours =
        dataOf(LAVAPIPE.file(TestRenderer.recipe("size: 1024", expression), Format.PNG, depth));
    ByteArrayOutputStream theirs = new ByteArrayOutputStream();
    try (DeflaterOutputStream zlib = new DeflaterOutputStream(theirs)) {
      zlib.write(inflate(ours));
    }

    assertThat((double) ours.length / theirs.size()).isLessThanOrEqualTo(most);
  }

  /**
   * Noise; runs; few symbols; a spread steep enough to need limiting; noise with a quiet sample.
   */
  private static byte[] bytes(Random random, int size, int kind) {
    byte[] bytes = new byte[size];
    random.nextBytes(bytes);
    for (int i = 1; i < size; i++) {
      bytes[i] =
          switch (kind) {
            case 1 -> random.nextInt(1 + i % 300) == 0 ? bytes[i] : bytes[i - 1];
            case 2 -> (byte) (bytes[i] & 1);
            case 3 -> (byte) Long.numberOfTrailingZeros(random.nextLong());
            case 4 -> i % 1024 < 900 ? (byte) (i & 1) : bytes[i];
            default -> bytes[i];
          };
    }
    return bytes;
  }

  private static final Shader COPY =
      Shader.of(
          List.of(),
          """
          #include "buffers.glsl"
          layout(local_size_x = 64) in;
          layout(push_constant) uniform Arguments { uint from, to, quads; };
          void main() {
            uint quad = gl_GlobalInvocationID.x;
            if (quad < quads) workQuads[to + quad] = inputQuads[from + quad];
          }
          """,
          0,
          0,
          false);

  /** A zlib stream, framed by the PNG writer and taken out again. */
  private static byte[] deflate(TestRenderer rig, byte[] plain) {
    JobPlanner planner = rig.renderer.planner();
    SubmissionRing ring = planner.context.ring();
    TestRenderer.Memory file = new TestRenderer.Memory();
    PngWriter writer =
        new PngWriter(file, Shape.flat(1, 1, 1, Depth.U8), false, PngWriter.Animation.NONE);
    Completion completion = new Completion();
    int size = plain.length;
    ring.add(
        submission -> {
          Allocation upload = submission.allocate(BufferRole.INPUT, size);
          submission.input(upload, size).put(plain);
          Allocation stream = submission.allocate(BufferRole.WORK, size);
          int quads = Box.pieces(size, Submission.QUAD);
          submission.add(
              new Pass(planner.context.pipelines().of(COPY))
                  .writes(stream)
                  .dispatch(
                      () -> new int[] {upload.quad(), stream.quad(), quads},
                      Box.pieces(quads, 64),
                      1,
                      1,
                      0));
          List<Supplier<Deflated>> segments =
              planner.deflate.add(submission, stream, 0, size, true);
          submission.onCompletion(
              completion,
              tasks ->
                  tasks.run(
                      writer.place(
                          new ArrayList<>(segments.stream().map(Supplier::get).toList()))));
        });
    completion.release();
    ring.flush();
    Futures.join(completion.future);
    return dataOf(file.bytes());
  }

  private static byte[] dataOf(byte[] png) {
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    ByteBuffer chunks = ByteBuffer.wrap(png);
    for (int at = 8; at < png.length; at += 12 + chunks.getInt(at)) {
      if (chunks.getInt(at + 4) == 0x49444154) {
        data.write(png, at + 8, chunks.getInt(at));
      }
    }
    return data.toByteArray();
  }

  private static byte[] inflate(byte[] stream) throws IOException {
    try (InflaterInputStream in = new InflaterInputStream(new ByteArrayInputStream(stream))) {
      return in.readAllBytes();
    }
  }
}
