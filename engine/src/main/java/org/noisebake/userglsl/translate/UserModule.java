package org.noisebake.userglsl.translate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.noisebake.spirv.binary.Instruction;
import org.noisebake.spirv.binary.Opcode;
import org.noisebake.syntax.Span;
import org.noisebake.userglsl.graph.Sort;

/** The SPIR-V of one of the user's files, sorted into types, globals and functions. */
public final class UserModule {
  /** The most scalars in one value. */
  private static final int MOST_SCALARS = 16_384;

  /** Finds the user's lines. */
  public interface LineFinder {
    /** Null for a line that is not the user's. */
    @Nullable Span at(String file, int line);
  }

  /** Constants and variables outside all functions, in order. */
  final List<Instruction> globals = new ArrayList<>();

  private final Map<Integer, String> names = new HashMap<>();
  private final Map<Integer, Routine> routines = new LinkedHashMap<>();

  /** A pointer's type counts as that of what it points to. What we do not support is left out. */
  private final Map<Integer, DataType> types = new HashMap<>();

  /** Why each type that is left out is. */
  private final Map<Integer, String> refusals = new HashMap<>();

  private final BitSet pointerTypes = new BitSet();
  private final Map<Integer, Integer> arrayLengths = new HashMap<>();

  public UserModule(byte[] spirv, LineFinder lines) {
    Routine routine = null;
    Span line = null;
    for (Instruction instruction : Instruction.allIn(spirv)) {
      Opcode opcode = instruction.opcode();
      if (opcode == Opcode.LINE) {
        line = lines.at(name(instruction.word(1)), instruction.word(2));
      } else if (opcode == Opcode.FUNCTION) {
        routine = new Routine(this, instruction, line);
        routines.put(routine.id, routine);
      } else if (routine == null) {
        declare(instruction);
      } else if (opcode == Opcode.FUNCTION_END) {
        routine.finish();
      } else if (opcode != Opcode.NO_LINE) {
        routine.add(instruction, line);
      }
    }
  }

  private void declare(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    if (opcode == null) {
      return;
    }
    int id = instruction.word(1);
    switch (opcode) {
      case NAME, STRING -> names.put(id, instruction.text(2));
      case TYPE_VOID -> types.put(id, DataType.VOID);
      case TYPE_BOOL -> types.put(id, DataType.scalar(Sort.BOOL, false));
      case TYPE_INT, TYPE_FLOAT -> declareNumber(instruction, opcode == Opcode.TYPE_FLOAT);
      case TYPE_VECTOR, TYPE_MATRIX, TYPE_ARRAY, TYPE_STRUCT -> declareComposite(instruction);
      case TYPE_IMAGE, TYPE_SAMPLED_IMAGE -> refusals.put(id, "a sampler or an image");
      case TYPE_POINTER -> {
        pointerTypes.set(id);
        if (isKnown(id, instruction.word(3))) {
          types.put(id, type(instruction.word(3)));
        }
        names.put(id, name(instruction.word(3)));
      }
      case CONSTANT -> {
        arrayLengths.put(instruction.word(2), instruction.word(3));
        globals.add(instruction);
      }
      case CONSTANT_TRUE, CONSTANT_FALSE, CONSTANT_COMPOSITE, CONSTANT_NULL, UNDEF, VARIABLE ->
          globals.add(instruction);
      default -> {}
    }
  }

  private void declareNumber(Instruction type, boolean isFloat) {
    int bits = type.word(2);
    if (bits == Integer.SIZE) {
      Sort sort = isFloat ? Sort.FLOAT : Sort.INTEGER;
      types.put(type.word(1), DataType.scalar(sort, isFloat || type.word(3) != 0));
    } else {
      refusals.put(
          type.word(1), isFloat && bits == Double.SIZE ? "a double" : "a " + bits + "-bit number");
    }
  }

  private void declareComposite(Instruction type) {
    int id = type.word(1);
    boolean struct = type.opcode() == Opcode.TYPE_STRUCT;
    List<DataType> parts = new ArrayList<>();
    long size = 0;
    for (int i = 2; i < (struct ? type.length() : 3); i++) {
      if (!isKnown(id, type.word(i))) {
        return;
      }
      parts.add(type(type.word(i)));
      size += type(type.word(i)).size();
    }
    boolean array = type.opcode() == Opcode.TYPE_ARRAY;
    int count = struct ? 1 : array ? arrayLengths.getOrDefault(type.word(3), -1) : type.word(3);
    if (count < 0 || count * size > MOST_SCALARS) {
      refusals.put(id, "an array of more than " + MOST_SCALARS + " numbers");
    } else if (type.opcode() == Opcode.TYPE_VECTOR) {
      types.put(id, parts.get(0).vector(count));
    } else {
      types.put(id, DataType.composite(struct ? parts : Collections.nCopies(count, parts.get(0))));
    }
  }

  /** If the part is not supported, the whole is refused for the same reason. */
  private boolean isKnown(int whole, int part) {
    if (!types.containsKey(part)) {
      refusals.put(whole, whatIs(part));
    }
    return types.containsKey(part);
  }

  boolean isPointer(int type) {
    return pointerTypes.get(type);
  }

  /** For a type that is not supported. */
  private String whatIs(int type) {
    return refusals.getOrDefault(type, "a value of this type");
  }

  DataType type(int id) {
    DataType type = types.get(id);
    if (type == null) {
      throw Unsupported.feature(whatIs(id));
    }
    return type;
  }

  /** Empty if it has none. A pointer type has the name of what it points to. */
  String name(int id) {
    return names.getOrDefault(id, "");
  }

  Routine routine(int id) {
    return Objects.requireNonNull(routines.get(id));
  }

  Routine named(String name) {
    for (Routine routine : routines.values()) {
      if (routine.name().equals(name)) {
        return routine;
      }
    }
    throw new IllegalStateException("there is no function " + name);
  }

  /** The functions that one without branches calls, in order. */
  public List<Routine> calledBy(String caller) {
    List<Routine> called = new ArrayList<>();
    for (Routine.Statement statement : named(caller).blocks.get(0).statements) {
      if (statement.instruction().opcode() == Opcode.FUNCTION_CALL) {
        called.add(routine(statement.instruction().word(3)));
      }
    }
    return called;
  }
}
