package org.noisebake.userglsl.translate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.spirv.binary.Extended;
import org.noisebake.spirv.binary.Instruction;
import org.noisebake.spirv.binary.Opcode;
import org.noisebake.userglsl.graph.Floats;
import org.noisebake.userglsl.graph.Scalar;
import org.noisebake.userglsl.graph.ScalarGraph;
import org.noisebake.userglsl.graph.Sort;

/**
 * The result of each instruction, as it last ran, and the instructions that only make results or
 * touch variables. GLSL has no recursion, so an id never needs two at once.
 */
final class Registers {
  private static final int PRIVATE_STORAGE = 6;
  private static final int FUNCTION_STORAGE = 7;
  private static final int INPUT_STORAGE = 1;
  private static final int OUTPUT_STORAGE = 3;

  private final UserModule module;
  private final ScalarGraph graph;
  private final CoreOperations core;
  private final BuiltIns builtIns;
  private final Map<Integer, List<Scalar>> values = new HashMap<>();
  private final Map<Integer, DataType> types = new HashMap<>();
  private final Map<Integer, Pointer> pointers = new HashMap<>();

  /**
   * Why a constant or variable has neither a value nor a pointer. It is an error only if it is
   * used.
   */
  private final Map<Integer, String> refusals = new HashMap<>();

  Registers(UserModule module, ScalarGraph graph) {
    this.module = module;
    this.graph = graph;
    core = new CoreOperations(graph);
    builtIns = new BuiltIns(graph);
  }

  /** Works out a constant, or gives a variable its place in a state. */
  void declare(Instruction declaration, PathState state) {
    int id = declaration.word(2);
    if (declaration.opcode() == Opcode.VARIABLE
        && declaration.word(3) != PRIVATE_STORAGE
        && declaration.word(3) != FUNCTION_STORAGE) {
      String name = module.name(id).isEmpty() ? module.name(declaration.word(1)) : module.name(id);
      boolean passed =
          declaration.word(3) == INPUT_STORAGE || declaration.word(3) == OUTPUT_STORAGE;
      refusals.put(
          id,
          "'"
              + name
              + "' is "
              + (passed ? "a shader's input or output" : "a uniform, sampler or buffer")
              + ", which is not supported; pass the value as an argument");
      return;
    }
    try {
      run(declaration, state);
    } catch (Unsupported refusal) {
      refusals.put(id, String.valueOf(refusal.getMessage()));
    }
  }

  List<Scalar> value(int id) {
    return require(values.get(id), id);
  }

  Pointer pointer(int id) {
    return require(pointers.get(id), id);
  }

  private <T> T require(@Nullable T found, int id) {
    if (found == null) {
      throw new Unsupported(
          refusals.getOrDefault(id, "a specialization constant is not supported"));
    }
    return found;
  }

  /** The variable that an id points into; null if it is no pointer, or is yet to be made. */
  @Nullable Integer variableOf(int id) {
    Pointer pointer = pointers.get(id);
    return pointer == null ? null : pointer.variable();
  }

  /** Gives an instruction its result. */
  void set(Instruction instruction, List<Scalar> value) {
    types.put(instruction.word(2), module.type(instruction.word(1)));
    values.put(instruction.word(2), value);
  }

  /** Makes a parameter stand for an argument, which is a pointer unless it is {@code const}. */
  void bind(Instruction parameter, int argument) {
    if (pointers.containsKey(argument)) {
      pointers.put(parameter.word(2), pointer(argument));
    } else {
      set(parameter, value(argument));
    }
  }

  /** Gives a parameter of the outermost function a value, and a variable that holds it. */
  void pass(Instruction parameter, List<Scalar> value, PathState state) {
    set(parameter, value);
    int id = parameter.word(2);
    if (module.isPointer(parameter.word(1))) {
      pointers.put(id, Pointer.to(id, module.type(parameter.word(1)), graph));
      state.variables().put(id, value);
    }
  }

  void run(Instruction instruction, PathState state) {
    Opcode opcode = instruction.opcode();
    if (opcode == null) {
      throw Unsupported.instruction(instruction);
    }
    int id = instruction.word(2);
    switch (opcode) {
      case STORE -> store(pointer(instruction.word(1)), value(id), state);
      case LOAD -> {
        Pointer pointer = pointer(instruction.word(3));
        set(instruction, pointer.load(state.get(pointer.variable()), graph));
      }
      case VARIABLE -> {
        // A variable starts as zeros.
        DataType type = module.type(instruction.word(1));
        List<Scalar> first =
            instruction.length() > 4 ? value(instruction.word(4)) : type.zeros(graph);
        pointers.put(id, Pointer.to(id, type, graph));
        state.variables().put(id, first);
      }
      case ACCESS_CHAIN -> {
        Pointer pointer = pointer(instruction.word(3));
        for (int i = 4; i < instruction.length(); i++) {
          pointer = part(pointer, instruction.word(i));
        }
        pointers.put(id, pointer);
      }
      default -> set(instruction, result(opcode, instruction, state));
    }
  }

  private void store(Pointer pointer, List<Scalar> value, PathState state) {
    int variable = pointer.variable();
    state.variables().put(variable, pointer.store(state.get(variable), value, graph));
  }

  private Pointer part(Pointer whole, int index) {
    return whole.part(value(index).get(0), typeOf(index).signed(), graph);
  }

  private DataType typeOf(int id) {
    return require(types.get(id), id);
  }

  private List<Scalar> result(Opcode opcode, Instruction instruction, PathState state) {
    DataType type = module.type(instruction.word(1));
    return switch (opcode) {
      case CONSTANT ->
          List.of(
              type.sort() == Sort.FLOAT
                  ? new Floats(graph).of(Float.intBitsToFloat(instruction.word(3)))
                  : graph.integer(instruction.word(3)));
      case CONSTANT_TRUE -> List.of(graph.bool(true));
      case CONSTANT_FALSE, CONSTANT_NULL, UNDEF -> type.zeros(graph);
      case CONSTANT_COMPOSITE, COMPOSITE_CONSTRUCT, COPY_OBJECT ->
          joined(instruction, instruction.length());
      case VECTOR_SHUFFLE -> {
        List<Scalar> both = joined(instruction, 5);
        List<Scalar> shuffled = new ArrayList<>();
        for (int i = 5; i < instruction.length(); i++) {
          shuffled.add(both.get(instruction.word(i)));
        }
        yield shuffled;
      }
      case COMPOSITE_EXTRACT -> partAt(instruction, 3).load(value(instruction.word(3)), graph);
      case COMPOSITE_INSERT ->
          partAt(instruction, 4)
              .store(value(instruction.word(4)), value(instruction.word(3)), graph);
      case VECTOR_EXTRACT_DYNAMIC ->
          part(whole(instruction.word(3)), instruction.word(4))
              .load(value(instruction.word(3)), graph);
      case EXT_INST -> builtIn(instruction, state);
      default -> core.apply(opcode, type, operands(instruction, 3, instruction.length()));
    };
  }

  private Pointer whole(int id) {
    return Pointer.to(id, typeOf(id), graph);
  }

  /** The part of the composite at one word that the literal indices after it lead to. */
  private Pointer partAt(Instruction instruction, int word) {
    Pointer part = whole(instruction.word(word));
    for (int i = word + 1; i < instruction.length(); i++) {
      part = part.part(graph.integer(instruction.word(i)), false, graph);
    }
    return part;
  }

  private List<Scalar> builtIn(Instruction instruction, PathState state) {
    Extended function = Extended.of(instruction.word(4));
    if (function == null) {
      throw Unsupported.feature(
          "interpolateAtCentroid, interpolateAtSample or interpolateAtOffset");
    } else if (function != Extended.MODF && function != Extended.FREXP) {
      return builtIns.apply(function, operands(instruction, 5, instruction.length()));
    }
    List<Scalar> parts = builtIns.apply(function, operands(instruction, 5, 6));
    store(pointer(instruction.word(6)), parts.subList(parts.size() / 2, parts.size()), state);
    return parts.subList(0, parts.size() / 2);
  }

  private List<List<Scalar>> operands(Instruction instruction, int from, int to) {
    List<List<Scalar>> operands = new ArrayList<>();
    for (int i = from; i < to; i++) {
      operands.add(value(instruction.word(i)));
    }
    return operands;
  }

  private List<Scalar> joined(Instruction instruction, int to) {
    List<Scalar> joined = new ArrayList<>();
    for (List<Scalar> operand : operands(instruction, 3, to)) {
      joined.addAll(operand);
    }
    return joined;
  }
}
