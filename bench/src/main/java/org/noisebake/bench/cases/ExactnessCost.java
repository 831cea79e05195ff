package org.noisebake.bench.cases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.noisebake.bench.timing.Table;
import org.noisebake.recipe.Recipe;
import org.noisebake.recipe.RecipeLoader;
import org.noisebake.spirv.GlslFrontEnd;
import org.noisebake.spirv.ShaderCompiler;
import org.noisebake.userglsl.GlslFunction;
import org.noisebake.userglsl.GlslLibrary;
import org.noisebake.vulkan.BufferRole;
import org.noisebake.vulkan.CommandRecorder;
import org.noisebake.vulkan.Device;
import org.noisebake.vulkan.Pipeline;
import org.noisebake.vulkan.Slot;

/**
 * What exactness costs the user's GLSL. Each file has {@code probe(vec3)}, which gives a float or a
 * vec4 and has no loop that the host cannot count. One harness runs it as we translate it and as
 * the driver takes it plainly, for the time of each and the difference between their pictures.
 */
public final class ExactnessCost {
  private static final int SIDE = 512;
  private static final int BYTES = SIDE * SIDE * 16;
  private static final double ENOUGH_SECONDS = 0.1;
  private static final int REPEATS = 7;

  /** Mesa 22 allows 65,535 iterations, and the probe may have loops of its own. */
  private static final int MOST_CALLS = 4_096;

  private static final Pattern INCLUDE = Pattern.compile("#include \"(.*)\"");

  /** The push constants are laid out as a kernel's are. {@code runLength} counts the calls. */
  private static final String PLAIN_HEAD =
      """
      #version 450
      #extension GL_EXT_control_flow_attributes : require
      layout(local_size_x = 16, local_size_y = 4) in;
      layout(binding = 3) buffer OutputQuads { uvec4 outputQuads[]; };
      layout(push_constant) uniform Arguments { uvec3 tileStart; uint table; uvec2 tileEnd; uint runLength; };
      """;

  private static final String MAIN =
      """
      void main() {
        vec3 p = vec3(vec2(gl_GlobalInvocationID.xy) * 0.0311 - 5.03, 0.37);
        vec4 sum = vec4(0.0);
        [[dont_unroll]] for (uint call = 0u; call < runLength; call++) {
          sum += vec4(%s);
          p += vec3(0.013, 0.007, 0.011);
        }
        outputQuads[gl_GlobalInvocationID.y * %su + gl_GlobalInvocationID.x] = floatBitsToUint(sum);
      }
      """;

  private final Device device;
  private final Slot slot;

  private ExactnessCost(Device device) {
    this.device = device;
    slot = device.newSlot();
    slot.resize(BufferRole.INPUT, 2 * Slot.TABLE_BYTES);
    slot.resize(BufferRole.OUTPUT, BYTES);
  }

  public static void run(List<Path> files) throws IOException {
    Table.head(
        "file", "plain, ns a call", "exact", "ratio", "largest difference", "texels past 0.001, %");
    try (Device device = Device.open(System.getenv("NOISEBAKE_DEVICE"))) {
      ExactnessCost cost = new ExactnessCost(device);
      for (Path file : files) {
        cost.compare(file);
      }
    }
  }

  private void compare(Path file) throws IOException {
    String plainText = PLAIN_HEAD + flattened(file) + MAIN.formatted("probe(p)", SIDE);
    Pipeline plain = device.createPipeline(GlslFrontEnd.compileKernel(plainText), 0, 0);
    Pipeline exact = device.createPipeline(exactSpirv(file), 0, 0);

    float[] expected = picture(plain);
    float[] actual = picture(exact);
    double largest = 0;
    BitSet far = new BitSet();
    for (int i = 0; i < actual.length; i++) {
      double difference = Math.abs(actual[i] - expected[i]);
      largest = Math.max(largest, difference);
      if (!(difference <= 1e-3)) {
        far.set(i / 4);
      }
    }

    int calls = 2;
    while (seconds(exact, calls) < ENOUGH_SECONDS && calls < MOST_CALLS) {
      calls *= 2;
    }
    double plainBest = Double.MAX_VALUE;
    double exactBest = Double.MAX_VALUE;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
      plainBest = Math.min(plainBest, seconds(plain, calls));
      exactBest = Math.min(exactBest, seconds(exact, calls));
    }
    double each = 1e9 / SIDE / SIDE / calls;
    Table.row(
        file.getFileName(),
        plainBest * each,
        exactBest * each,
        exactBest / plainBest,
        largest,
        100.0 * far.cardinality() / SIDE / SIDE);
  }

  private byte[] exactSpirv(Path file) {
    String recipe = "include: ['" + file.getFileName() + "']\noutputs: {out: 0}";
    Recipe parsed = RecipeLoader.parse(file.resolveSibling("probe.yaml").toString(), recipe);
    List<GlslFunction> probes =
        GlslLibrary.of(parsed.library()).overloads("probe", parsed.outputs().get(0).span());
    String source =
        "#define RUN 1\n#define TABLE_ROWS 16\n#define OVERRUN_ROW 0\n#define MOST_TURNS 1u\n"
            + probes.get(0).exact().definition("probe")
            + MAIN.formatted("probe(0u, 0u, p.x, p.y, p.z)", SIDE);
    return ShaderCompiler.spirv(source, device.dialect());
  }

  private static String flattened(Path file) throws IOException {
    StringBuilder text = new StringBuilder();
    Matcher include = INCLUDE.matcher(Files.readString(file).replace("#version", "//"));
    while (include.find()) {
      String included = flattened(file.resolveSibling(include.group(1)));
      include.appendReplacement(text, Matcher.quoteReplacement(included));
    }
    return include.appendTail(text).append('\n').toString();
  }

  private float[] picture(Pipeline pipeline) {
    seconds(pipeline, 1);
    float[] floats = new float[BYTES / Float.BYTES];
    slot.bytes(BufferRole.OUTPUT, 0, BYTES).asFloatBuffer().get(floats);
    return floats;
  }

  private double seconds(Pipeline pipeline, int calls) {
    CommandRecorder commands = slot.begin();
    commands.zero(BufferRole.INPUT, 0, Slot.TABLE_BYTES);
    commands.barrier();
    commands.dispatch(pipeline, 0, new int[] {0, 0, 0, 0, 0, 0, calls, 0}, SIDE / 16, SIDE / 4, 1);
    commands.barrier();
    long start = System.nanoTime();
    commands.submit();
    slot.await();
    return (System.nanoTime() - start) / 1e9;
  }
}
