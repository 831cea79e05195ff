package org.noisebake.userglsl.translate;

import static org.noisebake.userglsl.graph.Primitive.*;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.spirv.binary.Opcode;
import org.noisebake.userglsl.graph.Floats;
import org.noisebake.userglsl.graph.Scalar;
import org.noisebake.userglsl.graph.ScalarGraph;
import org.noisebake.userglsl.graph.Sort;

/** The arithmetic of SPIR-V's own instructions, on values that have been worked out. */
final class CoreOperations {
  private final ScalarGraph graph;
  private final Floats floats;
  private final Integers integers;
  private final LinearAlgebra algebra;

  CoreOperations(ScalarGraph graph) {
    this.graph = graph;
    floats = new Floats(graph);
    integers = new Integers(graph);
    algebra = new LinearAlgebra(graph, floats);
  }

  /** {@code type} is the result's. */
  List<Scalar> apply(Opcode opcode, DataType type, List<List<Scalar>> operands) {
    List<Scalar> a = operands.get(0);
    List<Scalar> b = operands.get(operands.size() - 1);
    return switch (opcode) {
      case DOT -> List.of(algebra.dot(a, b));
      case MATRIX_TIMES_VECTOR -> algebra.product(a, b, b.size());
      case VECTOR_TIMES_MATRIX -> algebra.product(a, b, a.size());
      case MATRIX_TIMES_MATRIX -> algebra.product(a, b, b.size() / type.parts().size());
      case OUTER_PRODUCT -> algebra.product(a, b, 1);
      case TRANSPOSE -> LinearAlgebra.transpose(a, type.parts().get(0).size());
      case ANY, ALL -> List.of(joined(a, opcode == Opcode.ALL));
      case I_ADD_CARRY, I_SUB_BORROW, U_MUL_EXTENDED, S_MUL_EXTENDED -> twoWords(opcode, a, b);
      default -> {
        List<Scalar> result = new ArrayList<>();
        for (int i = 0; i < type.size(); i++) {
          result.add(component(opcode, type, components(operands, i)));
        }
        yield result;
      }
    };
  }

  /** Component {@code i} of each operand. A scalar serves for all. */
  static Scalar[] components(List<List<Scalar>> operands, int i) {
    Scalar[] components = new Scalar[operands.size()];
    for (int k = 0; k < components.length; k++) {
      components[k] = operands.get(k).get(operands.get(k).size() == 1 ? 0 : i);
    }
    return components;
  }

  private Scalar joined(List<Scalar> bools, boolean all) {
    Scalar joined = graph.bool(all);
    for (Scalar bool : bools) {
      joined = all ? graph.both(joined, bool) : graph.either(joined, bool);
    }
    return joined;
  }

  /** The low words of a sum, difference or product, and then the high words. */
  private List<Scalar> twoWords(Opcode opcode, List<Scalar> left, List<Scalar> right) {
    List<Scalar> words = new ArrayList<>();
    for (int i = 0; i < left.size(); i++) {
      Scalar a = left.get(i);
      Scalar b = right.get(i);
      if (opcode == Opcode.I_ADD_CARRY) {
        words.add(i, graph.apply(INTEGER_ADD, a, b));
        words.add(integers.of(integers.less(words.get(i), a, false)));
      } else if (opcode == Opcode.I_SUB_BORROW) {
        words.add(i, graph.apply(INTEGER_SUBTRACT, a, b));
        words.add(integers.of(integers.less(a, b, false)));
      } else {
        words.add(i, graph.apply(INTEGER_MULTIPLY, a, b));
        boolean signed = opcode == Opcode.S_MUL_EXTENDED;
        words.add(graph.call(signed ? "highSignedProduct" : "highProduct", a, b));
      }
    }
    return words;
  }

  private Scalar component(Opcode opcode, DataType type, Scalar[] operands) {
    Scalar a = operands[0];
    Scalar b = operands[operands.length - 1];
    return switch (opcode) {
      case F_ADD -> floats.add(a, b);
      case F_SUB -> floats.subtract(a, b);
      case F_MUL, VECTOR_TIMES_SCALAR, MATRIX_TIMES_SCALAR -> floats.multiply(a, b);
      case F_DIV -> floats.divide(a, b);
      case F_MOD -> floats.mod(a, b);
      case F_NEGATE -> floats.negate(a);
      case IS_NAN, IS_INF -> graph.bool(false);

      case CONVERT_F_TO_S -> graph.apply(TO_INT, a);
      case CONVERT_F_TO_U -> floats.toUint(a);
      case CONVERT_S_TO_F -> floats.fromInt(a);
      case CONVERT_U_TO_F -> floats.fromUint(a);
      case BITCAST -> bitcast(a, type);

      case I_ADD -> graph.apply(INTEGER_ADD, a, b);
      case I_SUB -> graph.apply(INTEGER_SUBTRACT, a, b);
      case I_MUL -> graph.apply(INTEGER_MULTIPLY, a, b);
      case S_NEGATE -> integers.negate(a);
      case U_DIV, S_DIV -> integers.divide(a, b, opcode == Opcode.S_DIV);
      case U_MOD, S_MOD -> integers.mod(a, b, opcode == Opcode.S_MOD);

      case BITWISE_AND -> graph.apply(AND, a, b);
      case BITWISE_OR -> graph.apply(OR, a, b);
      case BITWISE_XOR -> graph.apply(XOR, a, b);
      case NOT -> graph.apply(XOR, a, graph.integer(-1));
      case SHIFT_LEFT_LOGICAL -> graph.apply(SHIFT_LEFT, a, b);
      case SHIFT_RIGHT_LOGICAL -> graph.apply(SHIFT_RIGHT, a, b);
      case SHIFT_RIGHT_ARITHMETIC -> graph.apply(SIGNED_SHIFT_RIGHT, a, b);
      case BIT_REVERSE -> graph.call("bitfieldReverse", a);
      case BIT_COUNT -> graph.call("countBits", a);
      case BIT_FIELD_INSERT -> graph.call("insertField", operands);
      case BIT_FIELD_U_EXTRACT -> graph.call("extractField", operands);
      case BIT_FIELD_S_EXTRACT -> graph.call("extractSignedField", operands);

      case SELECT -> graph.pick(a, operands[1], b);
      case LOGICAL_AND -> graph.both(a, b);
      case LOGICAL_OR -> graph.either(a, b);
      case LOGICAL_NOT -> graph.not(a);
      default -> comparison(opcode, a, b);
    };
  }

  /** No float is NaN, so each comparison is the opposite of another. */
  private Scalar comparison(Opcode opcode, Scalar a, Scalar b) {
    return switch (opcode) {
      case I_EQUAL, LOGICAL_EQUAL -> graph.apply(SAME, a, b);
      case I_NOT_EQUAL, LOGICAL_NOT_EQUAL -> graph.not(graph.apply(SAME, a, b));
      case F_ORD_EQUAL -> graph.apply(EQUAL, a, b);
      case F_ORD_NOT_EQUAL, F_UNORD_NOT_EQUAL -> graph.not(graph.apply(EQUAL, a, b));
      case F_ORD_LESS_THAN -> floats.less(a, b);
      case F_ORD_GREATER_THAN -> floats.less(b, a);
      case F_ORD_LESS_THAN_EQUAL -> graph.not(floats.less(b, a));
      case F_ORD_GREATER_THAN_EQUAL -> graph.not(floats.less(a, b));
      case S_LESS_THAN -> integers.less(a, b, true);
      case S_GREATER_THAN -> integers.less(b, a, true);
      case S_LESS_THAN_EQUAL -> graph.not(integers.less(b, a, true));
      case S_GREATER_THAN_EQUAL -> graph.not(integers.less(a, b, true));
      case U_LESS_THAN -> integers.less(a, b, false);
      case U_GREATER_THAN -> integers.less(b, a, false);
      case U_LESS_THAN_EQUAL -> graph.not(integers.less(b, a, false));
      case U_GREATER_THAN_EQUAL -> graph.not(integers.less(a, b, false));
      default -> throw Unsupported.feature("this operation (" + opcode + " in SPIR-V)");
    };
  }

  private Scalar bitcast(Scalar a, DataType to) {
    if (a.sort == to.sort()) {
      return a;
    }
    return a.sort == Sort.FLOAT ? graph.call("bitsOf", a) : floats.library("fromBits", 8, a);
  }
}
