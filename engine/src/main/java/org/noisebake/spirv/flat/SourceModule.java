package org.noisebake.spirv.flat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.noisebake.spirv.binary.Instruction;
import org.noisebake.spirv.binary.Opcode;

/** A kernel's SPIR-V as glslang made it, indexed by id. */
final class SourceModule {
  final int[] header;
  final List<Instruction> instructions;

  /** The place of the first function. Before it are the types, constants and global variables. */
  final int firstFunction;

  /** The id of the entry point. */
  final int main;

  private final int[] places;
  private final @Nullable Layout[] layouts;

  /**
   * A type as a flat list of scalars. A pointer or an image counts as a scalar.
   *
   * @param parts the type of each component, element or member; none for a scalar
   * @param scalars the id of each scalar's type
   */
  record Layout(int id, Layout[] parts, int[] scalars) {
    int size() {
      return scalars.length;
    }

    /** Where a part starts among the scalars. */
    int offsetOf(int part) {
      int offset = 0;
      for (int i = 0; i < part; i++) {
        offset += parts[i].size();
      }
      return offset;
    }
  }

  SourceModule(byte[] spirv) {
    header = Instruction.header(spirv);
    instructions = Instruction.allIn(spirv);
    places = new int[header[Instruction.ID_BOUND]];
    layouts = new Layout[places.length];
    int first = 0;
    int entryPoint = 0;
    for (int place = 0; place < instructions.size(); place++) {
      Instruction instruction = instructions.get(place);
      Opcode opcode = opcodeOf(instruction);
      first = first == 0 && opcode == Opcode.FUNCTION ? place : first;
      entryPoint = opcode == Opcode.ENTRY_POINT ? instruction.word(2) : entryPoint;
      if (opcode == Opcode.LABEL || opcode.declaresType()) {
        places[instruction.word(1)] = place;
      } else if (startsWithType(instruction)) {
        places[instruction.word(2)] = place;
      }
    }
    firstFunction = first;
    main = entryPoint;
  }

  /** Those that do, and no others after the decorations, go on with the id of their result. */
  private boolean startsWithType(Instruction instruction) {
    int first = instruction.length() > 2 ? instruction.word(1) : 0;
    return first < places.length && opcodeOf(definition(first)).declaresType();
  }

  static Opcode opcodeOf(Instruction instruction) {
    return Objects.requireNonNull(instruction.opcode());
  }

  int idBound() {
    return places.length;
  }

  /** The index of the instruction that defines an id. */
  int placeOf(int id) {
    return places[id];
  }

  Instruction definition(int id) {
    return instructions.get(places[id]);
  }

  Layout layout(int type) {
    Layout layout = layouts[type];
    if (layout == null) {
      Layout[] parts = partsOf(definition(type));
      int[] scalars = parts.length == 0 ? new int[] {type} : new int[0];
      for (Layout part : parts) {
        scalars = Arrays.copyOf(scalars, scalars.length + part.size());
        System.arraycopy(part.scalars(), 0, scalars, scalars.length - part.size(), part.size());
      }
      layout = new Layout(type, parts, scalars);
      layouts[type] = layout;
    }
    return layout;
  }

  private Layout[] partsOf(Instruction type) {
    List<Layout> parts = new ArrayList<>();
    Opcode opcode = opcodeOf(type);
    if (opcode == Opcode.TYPE_STRUCT) {
      for (int i = 2; i < type.length(); i++) {
        parts.add(layout(type.word(i)));
      }
    } else if (opcode == Opcode.TYPE_VECTOR || opcode == Opcode.TYPE_ARRAY) {
      int count = opcode == Opcode.TYPE_VECTOR ? type.word(3) : definition(type.word(3)).word(3);
      while (parts.size() < count) {
        parts.add(layout(type.word(2)));
      }
    }
    return parts.toArray(new Layout[0]);
  }

  Layout layoutOfValue(int id) {
    return layout(definition(id).word(1));
  }

  Layout pointee(int pointerType) {
    return layout(definition(pointerType).word(3));
  }
}
