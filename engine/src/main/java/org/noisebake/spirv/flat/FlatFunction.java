package org.noisebake.spirv.flat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.noisebake.spirv.binary.Opcode;

/** The function that is being built: its blocks, and the values that can be used again. */
final class FlatFunction {
  final List<FlatBlock> blocks = new ArrayList<>();
  final List<FlatNode> constants = new ArrayList<>();
  final List<FlatNode> variables = new ArrayList<>();

  private final FlatScope whole = new FlatScope(null, 0);
  private final Map<Key, FlatNode> made = new HashMap<>();
  private final Map<Integer, FlatNode> words = new HashMap<>();

  /** For each open loop, outermost first, the point just before it. */
  private final List<Point> beforeLoops = new ArrayList<>();

  private FlatScope scope = whole;
  private FlatBlock block = newBlock();

  /** Instructions that run one after another. */
  static final class FlatBlock {
    final FlatNode label;
    final List<FlatNode> body = new ArrayList<>();

    /** Its branch, after the merge instruction if it has one. The body may still grow. */
    final List<FlatNode> exit = new ArrayList<>(2);

    FlatBlock(FlatNode label) {
      this.label = label;
    }
  }

  private record Point(FlatBlock block, FlatScope scope) {}

  /** Equal for instructions that give equal values. */
  private static final class Key {
    private final Opcode opcode;
    private final int type;
    private final FlatNode[] operands;

    Key(Opcode opcode, int type, FlatNode[] operands) {
      this.opcode = opcode;
      this.type = type;
      this.operands = operands;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Key key
          && opcode == key.opcode
          && type == key.type
          && Arrays.equals(operands, key.operands);
    }

    @Override
    public int hashCode() {
      return 31 * (31 * Arrays.hashCode(operands) + opcode.ordinal()) + type;
    }
  }

  FlatFunction() {
    blocks.add(block);
  }

  /** A literal, or the id of something that the source declares outside its functions. */
  FlatNode word(int word) {
    FlatNode node = words.get(word);
    if (node == null) {
      node = new FlatNode(Opcode.UNDEF, 0, FlatNode.NONE, whole);
      node.word = word;
      node.numbered = true;
      words.put(word, node);
    }
    return node;
  }

  FlatNode number(int type, int bits) {
    return constant(Opcode.CONSTANT, type, bits, word(bits));
  }

  FlatNode bool(int type, boolean value) {
    return constant(value ? Opcode.CONSTANT_TRUE : Opcode.CONSTANT_FALSE, type, value ? 1 : 0);
  }

  private FlatNode constant(Opcode opcode, int type, int bits, FlatNode... operands) {
    Key key = new Key(opcode, type, operands);
    FlatNode node = made.get(key);
    if (node == null) {
      node = new FlatNode(opcode, type, operands, whole);
      node.bits = bits;
      constants.add(node);
      made.put(key, node);
    }
    return node;
  }

  /** A variable that stays in memory. */
  FlatNode variable(int pointerType, int storageClass) {
    FlatNode node =
        new FlatNode(Opcode.VARIABLE, pointerType, new FlatNode[] {word(storageClass)}, whole);
    variables.add(node);
    return node;
  }

  /**
   * A value that depends on its operands alone and is safe to work out anywhere. It is made once,
   * and outside every loop that changes none of them.
   */
  FlatNode pure(Opcode opcode, int type, FlatNode... operands) {
    int depth = 0;
    for (FlatNode operand : operands) {
      depth = Math.max(depth, operand.scope.openDepth());
    }
    Point point = depth < scope.depth ? beforeLoops.get(depth) : new Point(block, scope);
    return once(point, opcode, type, operands);
  }

  /** The same, made before any branch. Its operands must be constants, or have been made so too. */
  FlatNode atStart(Opcode opcode, int type, FlatNode... operands) {
    return once(new Point(blocks.get(0), whole), opcode, type, operands);
  }

  private FlatNode once(Point point, Opcode opcode, int type, FlatNode[] operands) {
    Key key = new Key(opcode, type, operands);
    FlatNode node = made.get(key);
    if (node == null || !node.scope.open) {
      node = new FlatNode(opcode, type, operands, point.scope());
      point.block().body.add(node);
      made.put(key, node);
    }
    return node;
  }

  /** An instruction that stays where it is, such as one that reads or writes memory. */
  FlatNode here(Opcode opcode, int type, FlatNode... operands) {
    FlatNode node = new FlatNode(opcode, type, operands, scope);
    block.body.add(node);
    return node;
  }

  FlatBlock newBlock() {
    return new FlatBlock(new FlatNode(Opcode.LABEL, 0, FlatNode.NONE, whole));
  }

  FlatBlock block() {
    return block;
  }

  /** Goes on in a new block. */
  void enter(FlatBlock next) {
    blocks.add(next);
    block = next;
  }

  /** Adds to the end of the block at hand: a merge instruction, a branch or a return. */
  void exit(Opcode opcode, FlatNode... operands) {
    block.exit.add(new FlatNode(opcode, 0, operands, scope));
  }

  FlatScope scope() {
    return scope;
  }

  void openScope() {
    scope = new FlatScope(scope, scope.depth);
  }

  /** Opens the scope of a loop that follows the block at hand. */
  void openLoop() {
    beforeLoops.add(new Point(block, scope));
    scope = new FlatScope(scope, scope.depth + 1);
  }

  void closeScope() {
    scope.open = false;
    scope = Objects.requireNonNull(scope.parent);
    beforeLoops.subList(scope.depth, beforeLoops.size()).clear();
  }
}
