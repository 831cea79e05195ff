package org.noisebake.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.noisebake.spirv.binary.Instruction;
import org.noisebake.spirv.binary.Opcode;
import org.noisebake.vulkan.Dialect;

class ExactnessTest {
  private static byte[] compile(String expression) {
    String source =
        """
        layout(binding = 0) buffer B { float a, b; int i; };
        float twice(float x) { return x + x; }
        void main() { a = %s; }
        """
            .formatted(expression);
    return ShaderCompiler.spirv(source, new Dialect(false, false, true));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a / b",
        "sqrt(a)",
        "sin(a)",
        "mix(a, b, a)",
        "fma(a, b, a)",
        "pow(a, b)",
        "round(a)",
        "fract(a)",
        "mod(a, b)",
        "dot(vec2(a), vec2(b))",
        "length(vec2(a, b))",
        "float(i % i)",
        "float(packHalf2x16(vec2(a, b)))"
      })
  void whatDiffersByDeviceIsRefused(String expression) {
    assertThatThrownBy(() -> compile(expression))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("device");
  }

  /** SPIRV-Cross drops NoContraction from that instruction. */
  @Test
  void noVectorIsMultipliedByAScalar() {
    assertThat(Instruction.allIn(compile("(vec3(a, b, a) * b).y")))
        .extracting(Instruction::opcode)
        .contains(Opcode.F_MUL)
        .doesNotContain(Opcode.VECTOR_TIMES_SCALAR);
  }

  @Test
  void everyAddAndMultiplyIsKeptFromFusingAlsoInsideFunctions() {
    Set<Integer> arithmetic = new HashSet<>();
    Set<Integer> decorated = new HashSet<>();
    for (Instruction instruction : Instruction.allIn(compile("twice(a) * b - a"))) {
      int opcode = instruction.opcodeNumber();
      if (opcode == 129 || opcode == 131 || opcode == 133) {
        arithmetic.add(instruction.word(2));
      } else if (opcode == 71 && instruction.word(2) == 42) {
        decorated.add(instruction.word(1));
      }
    }

    assertThat(arithmetic).hasSize(3).isEqualTo(decorated);
  }
}
