package org.noisebake.spirv.flat;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.noisebake.spirv.binary.Instruction;
import org.noisebake.spirv.binary.Opcode;
import org.noisebake.spirv.flat.SourceModule.Layout;

/**
 * Variables, and the instructions that read and write them. An invocation's own variable becomes
 * registers, one a scalar, and loading or storing it makes no code. Buffers, images, shared memory
 * and arrays that are indexed at run time stay as they are.
 */
final class Variables {
  private static final int INPUT = 1;
  private static final int UNIFORM = 2;
  private static final int PRIVATE = 6;
  private static final int FUNCTION = 7;
  private static final int PUSH_CONSTANT = 9;

  /** The value in each register: those of the globals, and then of each function that is open. */
  FlatNode[] registers = new FlatNode[256];

  int registerCount;

  private final SourceModule source;
  private final FlatFunction code;
  private final ScalarValues values;
  private final BitSet leftAlone;

  /** By a pointer's id; null for one into real memory, which is a value like any other. */
  private final @Nullable RegisterRange[] pointers;

  private int globalRegisters;

  /** A variable, or a part of one, that lies in registers from {@code first} on. */
  private record RegisterRange(int variable, int first, Layout layout) {
    RegisterRange part(int index) {
      return new RegisterRange(variable, first + layout.offsetOf(index), layout.parts()[index]);
    }
  }

  Variables(SourceModule source, FlatFunction code, ScalarValues values, BitSet leftAlone) {
    this.source = source;
    this.code = code;
    this.values = values;
    this.leftAlone = leftAlone;
    pointers = new RegisterRange[source.idBound()];
  }

  void declare(Instruction variable) {
    int type = variable.word(1);
    int id = variable.word(2);
    int storage = variable.word(3);
    if ((storage == FUNCTION || storage == PRIVATE) && !leftAlone.get(id)) {
      pointers[id] = new RegisterRange(id, registerCount, source.pointee(type));
      push(values.zeros(source.pointee(type)));
      globalRegisters = storage == PRIVATE ? registerCount : globalRegisters;
    } else {
      values.set(id, storage == FUNCTION ? code.variable(type, storage) : code.word(id));
    }
    if (variable.length() > 4) {
      throw new IllegalStateException("a kernel's variable has an initialiser of SPIR-V 1.4");
    }
  }

  void push(FlatNode[] scalars) {
    if (registerCount + scalars.length > registers.length) {
      registers = Arrays.copyOf(registers, 2 * (registerCount + scalars.length));
    }
    System.arraycopy(scalars, 0, registers, registerCount, scalars.length);
    registerCount += scalars.length;
  }

  FlatNode[] pop(int count) {
    registerCount -= count;
    return Arrays.copyOfRange(registers, registerCount, registerCount + count);
  }

  /** Gives a function's parameter its argument, which may be a pointer. */
  void pass(int argument, int parameter) {
    pointers[parameter] = pointers[argument];
    if (pointers[argument] == null) {
      values.set(parameter, values.get(argument));
    }
  }

  void accessChain(Instruction chain) {
    RegisterRange part = pointers[chain.word(3)];
    if (part == null) {
      FlatNode[] path = operands(chain, 3, 0);
      values.set(
          chain.word(2),
          isFixed(path)
              ? code.atStart(Opcode.ACCESS_CHAIN, chain.word(1), path)
              : code.pure(Opcode.ACCESS_CHAIN, chain.word(1), path));
    }
    for (int i = 4; part != null && i < chain.length(); i++) {
      FlatNode index = values.scalar(chain.word(i));
      if (!index.isConstant() || index.bits < 0 || index.bits >= part.layout().parts().length) {
        throw new Flattener.CannotFlatten(part.variable());
      }
      part = part.part(index.bits);
    }
    pointers[chain.word(2)] = part;
  }

  void load(Instruction load) {
    RegisterRange part = pointers[load.word(3)];
    if (part != null) {
      int end = part.first() + part.layout().size();
      values.set(load.word(2), Arrays.copyOfRange(registers, part.first(), end));
      return;
    }
    FlatNode pointer = values.scalar(load.word(3));
    values.setWhole(
        load.word(2),
        isFixed(pointer)
            ? code.atStart(Opcode.LOAD, load.word(1), pointer)
            : code.here(Opcode.LOAD, load.word(1), pointer));
  }

  /**
   * Whether a pointer, with the indices after it, leads to a known place in memory that no kernel
   * writes. In a loop, in an {@code if} or after a {@code return}, lavapipe would read even that
   * lane by lane.
   */
  private boolean isFixed(FlatNode... path) {
    for (int i = 1; i < path.length; i++) {
      if (!path[i].isConstant()) {
        return false;
      }
    }
    FlatNode pointer = path[0];
    if (pointer.opcode == Opcode.ACCESS_CHAIN) {
      return isFixed(pointer.operands);
    }
    int storage = pointer.type == 0 ? source.definition(pointer.word).word(3) : FUNCTION;
    return storage == INPUT || storage == UNIFORM || storage == PUSH_CONSTANT;
  }

  void store(Instruction store) {
    RegisterRange part = pointers[store.word(1)];
    if (part == null) {
      code.here(Opcode.STORE, 0, operands(store, 1, 0));
    } else {
      System.arraycopy(values.get(store.word(2)), 0, registers, part.first(), part.layout().size());
    }
  }

  /** Copies an instruction on an image, an atomic or a barrier. */
  void copy(Instruction instruction) {
    Opcode opcode = SourceModule.opcodeOf(instruction);
    // One word among an image's operands is a literal, which says what the ones after it are.
    if (opcode == Opcode.IMAGE_WRITE || opcode == Opcode.CONTROL_BARRIER) {
      code.here(opcode, 0, operands(instruction, 1, 4));
    } else {
      boolean reads =
          opcode == Opcode.IMAGE_FETCH
              || opcode == Opcode.IMAGE_READ
              || opcode == Opcode.IMAGE_SAMPLE_EXPLICIT_LOD;
      FlatNode[] operands = operands(instruction, 3, reads ? 5 : 0);
      values.setWhole(instruction.word(2), code.here(opcode, instruction.word(1), operands));
    }
  }

  private FlatNode[] operands(Instruction instruction, int first, int literal) {
    FlatNode[] operands = new FlatNode[instruction.length() - first];
    for (int i = first; i < instruction.length(); i++) {
      int word = instruction.word(i);
      operands[i - first] = i == literal ? code.word(word) : values.whole(word);
    }
    return operands;
  }

  /** The registers that the source's instructions between two places may change. */
  BitSet changedBetween(int from, int to) {
    BitSet changed = new BitSet();
    for (Instruction instruction : source.instructions.subList(from, to)) {
      if (instruction.opcode() == Opcode.STORE) {
        mark(instruction.word(1), changed);
      } else if (instruction.opcode() == Opcode.FUNCTION_CALL) {
        changed.set(0, globalRegisters);
        for (int i = 4; i < instruction.length(); i++) {
          mark(instruction.word(i), changed);
        }
      }
    }
    return changed;
  }

  /** Marks the whole of the variable that a pointer leads into. */
  private void mark(int pointer, BitSet changed) {
    Instruction definition = source.definition(pointer);
    RegisterRange variable = pointers[pointer];
    if (definition.opcode() == Opcode.ACCESS_CHAIN) {
      mark(definition.word(3), changed);
    } else if (variable != null) {
      changed.set(variable.first(), variable.first() + variable.layout().size());
    }
  }
}
