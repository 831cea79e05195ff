package org.noisebake.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.noisebake.spirv.binary.Instruction;
import org.noisebake.spirv.binary.Opcode;
import org.noisebake.spirv.flat.Flattener;
import org.noisebake.vulkan.Dialect;

/** The shape of a flattened kernel. {@code FlatKernelsTest} checks what such kernels compute. */
class FlattenerTest {
  /** The opcodes of the kernel's functions. */
  private static List<Opcode> flatten(String glsl) {
    String source =
        """
        layout(binding = 0) buffer Results { float results[]; };
        layout(push_constant) uniform Arguments { vec2 given; uint turns; };
        """
            + glsl;
    byte[] spirv =
        GlslFrontEnd.compileKernel(ShaderCompiler.expand(source, new Dialect(false, false, false)));
    return Instruction.allIn(Flattener.flatten(spirv)).stream()
        .map(instruction -> Objects.requireNonNull(instruction.opcode()))
        .dropWhile(opcode -> opcode != Opcode.FUNCTION)
        .toList();
  }

  @Test
  void callsVariablesConstantBranchesAndUnusedComponentsAreGone() {
    List<Opcode> code =
        flatten(
            """
            struct Both { vec2 sum, product; };
            Both both(vec2 a, int kind) {
              if (kind == 0) return Both(a - a.yx, a);
              return Both(a + a.yx, a * a);
            }
            void main() {
              float parts[2];
              [[unroll]] for (int i = 0; i < 2; i++) parts[i] = both(given, 1).sum.x;
              results[0] = parts[0];
              results[1] = parts[1];
            }
            """);

    assertThat(code)
        .containsOnlyOnce(Opcode.FUNCTION, Opcode.LABEL, Opcode.F_ADD)
        .doesNotContain(Opcode.FUNCTION_CALL, Opcode.VARIABLE, Opcode.F_SUB, Opcode.F_MUL);
  }

  @Test
  void whatALoopDoesNotChangeIsMadeBeforeIt() {
    List<Opcode> code =
        flatten(
            """
            float moved(float x) { return x + given.x * given.y; }
            void main() { for (uint i = 0u; i < turns; i++) results[i] = moved(results[i]); }
            """);
    int loop = code.indexOf(Opcode.LOOP_MERGE);

    assertThat(code.subList(0, loop)).contains(Opcode.F_MUL);
    assertThat(code.subList(loop, code.size()))
        .containsOnlyOnce(Opcode.LOAD, Opcode.F_ADD)
        .doesNotContain(Opcode.F_MUL);
  }

  @Test
  void argumentsAreReadBeforeAnyBranch() {
    List<Opcode> code = flatten("void main() { if (turns == 0u) return; results[0] = given.y; }");

    assertThat(code.subList(code.indexOf(Opcode.SELECTION_MERGE), code.size()))
        .contains(Opcode.STORE)
        .doesNotContain(Opcode.LOAD);
  }

  @Test
  void floatsAreNotFoldedAndBuffersAreReadAgain() {
    List<Opcode> code =
        flatten(
            """
            float scaled(float x, float by) { return x * by; }
            void main() {
              results[turns] = scaled(results[0], 1.0);
              results[1] = results[0] + scaled(0.1, 0.3);
            }
            """);

    assertThat(code).filteredOn(Opcode.F_MUL::equals).hasSize(2);
    assertThat(code).filteredOn(Opcode.LOAD::equals).hasSize(3);
  }

  @Test
  void controlFlowThatItCannotWriteIsRefused() {
    assertThatThrownBy(
            () ->
                flatten(
                    """
                    float early(float x) { if (x < 0.0) return 0.0; return x; }
                    void main() { results[0] = early(given.x); }
                    """))
        .hasMessageContaining("only main may return");
    assertThatThrownBy(
            () -> flatten("void main() { do results[0] += 1.0; while (results[0] < given.x); }"))
        .hasMessageContaining("not tested at its top");
  }
}
