package org.noisebake.spirv.flat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.noisebake.spirv.binary.Instruction;
import org.noisebake.spirv.binary.Opcode;
import org.noisebake.spirv.flat.SourceModule.Layout;

/**
 * The scalars that each id of the source stands for at present, and the instructions that make them
 * of others. GLSL has no recursion, so no id has two values at once.
 */
final class ScalarValues {
  private final SourceModule source;
  private final FlatFunction code;
  private final ConstantFolder folder;
  private final Bounds bounds;
  private final FlatNode[] @Nullable [] byId;

  ScalarValues(SourceModule source, FlatFunction code) {
    this.source = source;
    this.code = code;
    folder = new ConstantFolder(code);
    bounds = new Bounds(source, code, folder);
    byId = new FlatNode[source.idBound()][];
  }

  FlatNode[] get(int id) {
    return Objects.requireNonNull(byId[id]);
  }

  FlatNode scalar(int id) {
    return get(id)[0];
  }

  void set(int id, FlatNode... scalars) {
    byId[id] = scalars;
  }

  FlatNode[] zeros(Layout layout) {
    FlatNode[] zeros = new FlatNode[layout.size()];
    for (int i = 0; i < zeros.length; i++) {
      int type = layout.scalars()[i];
      boolean bool = source.definition(type).opcode() == Opcode.TYPE_BOOL;
      zeros[i] = bool ? code.bool(type, false) : code.number(type, 0);
    }
    return zeros;
  }

  /** Runs an instruction that has a type and a result, and touches no memory. */
  void compute(Instruction instruction) {
    int type = instruction.word(1);
    Opcode opcode = SourceModule.opcodeOf(instruction);
    FlatNode[] result =
        switch (opcode) {
          case CONSTANT -> new FlatNode[] {code.number(type, instruction.word(3))};
          case CONSTANT_TRUE -> new FlatNode[] {code.bool(type, true)};
          case CONSTANT_FALSE, CONSTANT_NULL, UNDEF -> zeros(source.layout(type));
          case CONSTANT_COMPOSITE, COMPOSITE_CONSTRUCT, COPY_OBJECT ->
              joined(instruction, instruction.length());
          case COMPOSITE_EXTRACT -> extract(instruction);
          case COMPOSITE_INSERT -> insert(instruction);
          case VECTOR_SHUFFLE -> shuffle(instruction);
          case ANY -> reduce(Opcode.LOGICAL_OR, instruction);
          case ALL -> reduce(Opcode.LOGICAL_AND, instruction);
          // SPIRV-Cross, and so MoltenVK, would drop NoContraction from this instruction.
          case VECTOR_TIMES_SCALAR -> byComponent(Opcode.F_MUL, instruction, 0);
          case EXT_INST -> byComponent(opcode, instruction, 2);
          default -> byComponent(opcode, instruction, 0);
        };
    set(instruction.word(2), result);
  }

  /** The scalars of the operands, up to a word, one after another. */
  private FlatNode[] joined(Instruction instruction, int end) {
    List<FlatNode> scalars = new ArrayList<>();
    for (int i = 3; i < end; i++) {
      scalars.addAll(Arrays.asList(get(instruction.word(i))));
    }
    return scalars.toArray(FlatNode.NONE);
  }

  private FlatNode[] extract(Instruction instruction) {
    int from = offset(source.layoutOfValue(instruction.word(3)), instruction, 4);
    int size = source.layout(instruction.word(1)).size();
    return Arrays.copyOfRange(get(instruction.word(3)), from, from + size);
  }

  private FlatNode[] insert(Instruction instruction) {
    FlatNode[] part = get(instruction.word(3));
    FlatNode[] whole = get(instruction.word(4)).clone();
    int at = offset(source.layout(instruction.word(1)), instruction, 5);
    System.arraycopy(part, 0, whole, at, part.length);
    return whole;
  }

  /** Where the part starts that the literals from a word on lead to. */
  private static int offset(Layout whole, Instruction instruction, int firstIndex) {
    Layout layout = whole;
    int offset = 0;
    for (int i = firstIndex; i < instruction.length(); i++) {
      offset += layout.offsetOf(instruction.word(i));
      layout = layout.parts()[instruction.word(i)];
    }
    return offset;
  }

  private FlatNode[] shuffle(Instruction instruction) {
    FlatNode[] both = joined(instruction, 5);
    FlatNode[] chosen = new FlatNode[instruction.length() - 5];
    for (int i = 0; i < chosen.length; i++) {
      chosen[i] = both[instruction.word(5 + i)];
    }
    return chosen;
  }

  private FlatNode[] reduce(Opcode opcode, Instruction instruction) {
    FlatNode[] bools = get(instruction.word(3));
    FlatNode result = bools[0];
    for (int i = 1; i < bools.length; i++) {
      result = folder.apply(opcode, instruction.word(1), result, bools[i]);
    }
    return new FlatNode[] {result};
  }

  /** The first so many operands are literals. A scalar among vectors serves each component. */
  private FlatNode[] byComponent(Opcode opcode, Instruction instruction, int literals) {
    int[] types = source.layout(instruction.word(1)).scalars();
    FlatNode[] result = new FlatNode[types.length];
    for (int component = 0; component < result.length; component++) {
      FlatNode[] operands = new FlatNode[instruction.length() - 3];
      for (int i = 0; i < operands.length; i++) {
        int word = instruction.word(3 + i);
        operands[i] =
            i < literals ? code.word(word) : get(word)[Math.min(component, get(word).length - 1)];
      }
      int type = types[component];
      result[component] =
          opcode == Opcode.EXT_INST
              ? bounds.apply(type, operands)
              : folder.apply(opcode, type, operands);
    }
    return result;
  }

  /** A value as one operand of its own type, as memory and images need it. */
  FlatNode whole(int id) {
    boolean declared = source.definition(id).opcode() == Opcode.CONSTANT_COMPOSITE;
    return declared ? code.word(id) : assemble(source.layoutOfValue(id), get(id), 0);
  }

  private FlatNode assemble(Layout layout, FlatNode[] scalars, int from) {
    if (layout.parts().length == 0) {
      return scalars[from];
    }
    FlatNode[] parts = new FlatNode[layout.parts().length];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = assemble(layout.parts()[i], scalars, from + layout.offsetOf(i));
    }
    return code.pure(Opcode.COMPOSITE_CONSTRUCT, layout.id(), parts);
  }

  /** Gives an id the scalars of a whole value. */
  void setWhole(int id, FlatNode whole) {
    List<FlatNode> scalars = new ArrayList<>();
    takeApart(whole, scalars);
    set(id, scalars.toArray(FlatNode.NONE));
  }

  private void takeApart(FlatNode whole, List<FlatNode> scalars) {
    Layout[] parts = source.layout(whole.type).parts();
    if (parts.length == 0) {
      scalars.add(whole);
    }
    for (int i = 0; i < parts.length; i++) {
      takeApart(code.pure(Opcode.COMPOSITE_EXTRACT, parts[i].id(), whole, code.word(i)), scalars);
    }
  }
}
