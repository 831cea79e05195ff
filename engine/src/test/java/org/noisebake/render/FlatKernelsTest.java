package org.noisebake.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.noisebake.concurrent.Futures;
import org.noisebake.spirv.Shader;
import org.noisebake.strip.RenderContext;
import org.noisebake.submit.Completion;
import org.noisebake.submit.Pass;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.testing.Driver;
import org.noisebake.vulkan.BufferRole;

/** Flattened kernels compute what their GLSL says. Each case is a function of 0..63. */
class FlatKernelsTest {
  @RegisterExtension static final TestRenderer LAVAPIPE = new TestRenderer(Driver.LAVAPIPE, 0);

  @RegisterExtension
  static final TestRenderer SWIFTSHADER = new TestRenderer(Driver.SWIFTSHADER, 0);

  private static final int INVOCATIONS = 64;

  @Test
  void loopsBreakAndContinueFromAnyDepth() {
    check(
        """
        int f(int n) {
          int sum = 0, last = -1;
          for (int i = 0; i < n; i++) {
            if (i == 3) continue;
            for (int j = 0; ; j++) {
              if (j >= i) break;
              if ((j & 1) == 0) sum += j; else { sum ^= n; continue; }
              sum++;
            }
            last = i;
            if (sum > 200) break;
          }
          return 100 * sum + last;
        }
        """,
        n -> {
          int sum = 0;
          int last = -1;
          for (int i = 0; i < n && sum <= 200; i++) {
            for (int j = 0; i != 3 && j < i; j++) {
              sum = j % 2 == 0 ? sum + j + 1 : sum ^ n;
            }
            last = i == 3 ? last : i;
          }
          return 100 * sum + last;
        });
  }

  @Test
  void anOperandThatIsSkippedHasNoEffect() {
    check(
        """
        int calls;
        bool counted(bool result) { calls++; return result; }
        int f(int n) {
          calls = 0;
          bool all = counted(n > 9) && (counted(n > 19) || counted(n == 12));
          int chosen = all ? int(counted(n < 40)) + 2 : 7;
          return 10 * calls + chosen;
        }
        """,
        n -> n <= 9 ? 17 : n == 12 ? 43 : n <= 19 ? 37 : n < 40 ? 33 : 32);
  }

  @Test
  void whatACallChangesInALoopGoesRoundWithIt() {
    check(
        """
        struct Pair { ivec2 parts; int fixedPart; };
        int total;
        void turn(inout Pair p, out int before) { before = p.parts.x; p.parts = p.parts.yx + ivec2(1, 0); total += 2; }
        int f(int n) {
          Pair pairs[2] = Pair[](Pair(ivec2(0), 5), Pair(ivec2(0), 9));
          int before = -1;
          total = 0;
          for (int i = 0; i < n; i++) turn(pairs[1], before);
          return 10000 * total + 100 * before + pairs[1].fixedPart + pairs[0].parts.x;
        }
        """,
        n -> 20000 * n + 100 * (n == 0 ? -1 : n / 2) + 9);
  }

  @Test
  void arraysThatAreIndexedAtRunTimeStayInMemory() {
    check(
        """
        const ivec2 TABLE[3] = ivec2[](ivec2(1, 2), ivec2(3, 4), ivec2(5, 6));
        int at(int values[4], int index) { return values[index]; }
        int f(int n) {
          int values[4] = int[](10, 20, 30, 40);
          values[n & 3] += TABLE[uint(n) % 3u][n & 1];
          return 100 * at(values, 2) + at(values, n & 3);
        }
        """,
        n -> {
          int[] values = {10, 20, 30, 40};
          values[n & 3] += 2 * (n % 3) + 1 + (n & 1);
          return 100 * values[2] + values[n & 3];
        });
  }

  @Test
  void aLoopIsUnrolledOnlyIfItsTurnsAreKnown() {
    check(
        """
        int f(int n) {
          int sum = 0;
          [[unroll]] for (int i = 0; i < 9; i++) { if (i == 4) break; if (n > i) sum += 1 << i; }
          [[unroll]] for (int i = 0; i < 9; i++) { if (i == n) break; sum += 100; }
          [[unroll]] for (int i = 0; i < n; i++) sum += 1000;
          return sum;
        }
        """,
        n -> (1 << Math.min(n, 4)) - 1 + 100 * Math.min(n, 9) + 1000 * n);
  }

  @Test
  void aValueFromOneArmIsNotUsedInTheOther() {
    check(
        """
        int f(int n) {
          int result = 0;
          for (int i = 0; i < 3; i++) {
            if (n < 20) result += n * i + n * n; else if (n < 40) result -= n * i + n * n;
            result += n * i;
          }
          return result;
        }
        """,
        n -> 3 * n + (n < 20 ? 1 : n < 40 ? -1 : 0) * (3 * n + 3 * n * n));
  }

  @Test
  void constantsFoldAsTheDeviceWouldHaveIt() {
    check(
        """
        int mixed(int a, uint b) {
          return (a >> 1) + int(b >> 28) + a / 2 + int(b / 0x10000000u) + int(b % 7u) + int(a < 1) + 2 * int(b < 1u);
        }
        int f(int n) { return mixed(-7, 0xF0000001u) - mixed(-7 + (n >> 8), 0xF0000001u + uint(n >> 8)) + n; }
        """,
        n -> n);
  }

  @ParameterizedTest
  @ValueSource(floats = {-2.5f, 0, 1.25f})
  void boundsByConstantsHoldOnBothSidesOfZero(float limit) {
    check(
        """
        int f(int n) {
          float x = float(n - 32) * 0.25, limit = %s;
          return int(4.0 * min(x, limit)) + 100 * int(4.0 * max(limit, x)) + 10000 * int(4.0 * clamp(x, -3.0, limit));
        }
        """
            .formatted(limit),
        n -> {
          int x = n - 32;
          int quarters = (int) (4 * limit);
          return Math.min(x, quarters)
              + 100 * Math.max(x, quarters)
              + 10000 * Math.min(Math.max(x, -12), quarters);
        });
  }

  private static void check(String glsl, IntUnaryOperator expected) {
    Shader shader =
        Shader.of(
            List.of(),
            """
            #include "buffers.glsl"
            layout(local_size_x = 64) in;
            layout(push_constant) uniform Arguments { uint target; };
            %s
            void main() { workWords[target + gl_LocalInvocationID.x] = uint(f(int(gl_LocalInvocationID.x))); }
            """
                .formatted(glsl),
            0,
            0,
            false);
    int[] wanted = IntStream.range(0, INVOCATIONS).map(expected).toArray();

    assertThat(run(LAVAPIPE, shader)).isEqualTo(wanted);
    assertThat(run(SWIFTSHADER, shader)).isEqualTo(wanted);
  }

  private static int[] run(TestRenderer rig, Shader shader) {
    RenderContext context = rig.renderer.planner().context;
    Completion completion = new Completion();
    int[] results = new int[INVOCATIONS];
    int bytes = Integer.BYTES * INVOCATIONS;
    context
        .ring()
        .addWhole(
            submission -> {
              Allocation words = submission.allocate(BufferRole.WORK, bytes);
              submission.add(
                  new Pass(context.pipelines().of(shader))
                      .writes(words)
                      .dispatch(() -> new int[] {words.word()}, 1, 1, 1, 0));
              Supplier<ByteBuffer> read =
                  submission.readBack(BufferRole.WORK, words.start(), bytes);
              submission.onCompletion(completion, tasks -> read.get().asIntBuffer().get(results));
            });
    completion.release();
    context.ring().flush();
    Futures.join(completion.future);
    return results;
  }
}
