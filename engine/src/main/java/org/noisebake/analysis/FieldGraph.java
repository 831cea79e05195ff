package org.noisebake.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.field.Field;
import org.noisebake.filter.Reading;
import org.noisebake.function.Binding;
import org.noisebake.function.Function;

/** A recipe's fields as a graph, with what follows for each field from those below it. */
public final class FieldGraph {
  private final Space space;
  private final IdentityHashMap<Field, Node> nodes = new IdentityHashMap<>();

  /** One field. A node's number is above those of all that it uses. */
  public static final class Node {
    public final Field field;
    public final List<Use> uses;
    public int number;
    public boolean variesWithPosition;
    public boolean variesWithTime;
    public boolean variesWithSeed;
    boolean exact = true;

    boolean readsRasters;
    boolean rastersMove;

    /** The first filter below that renders a field on the canvas. */
    Field.@Nullable Call filter;

    /** The first {@code instance()} below that no scatter below gives a value. */
    @Nullable Field looseInstance;

    /** Whether there is an {@code offset} or an {@code at} at or below it. */
    boolean hasOffsets;

    /** The first field below that keeps space, or time, from wrapping by construction. */
    @Nullable Field spaceBreaker;

    @Nullable Field timeBreaker;

    Node(Field field, List<Use> uses) {
      this.field = field;
      this.uses = uses;
    }
  }

  public FieldGraph(Space space) {
    this.space = space;
  }

  public Space space() {
    return space;
  }

  /** Whether every device gives the same bits, as all do unless the hardware filters a texture. */
  public boolean isExact(Field field) {
    return node(field).exact;
  }

  /** The first field that keeps an axis of space, or of time, from wrapping by construction. */
  public @Nullable Field breaker(Field field, int axis) {
    return axis == Space.TIME ? node(field).timeBreaker : node(field).spaceBreaker;
  }

  /** Equal for one field and no other. */
  public int numberOf(Field field) {
    return node(field).number;
  }

  /** Equal for fields whose values are, even constants that were written in two places. */
  public Object identityOf(Field field) {
    return field instanceof Field.Constant constant ? constant.numbers() : numberOf(field);
  }

  public boolean variesWithTime(Field field) {
    return node(field).variesWithTime;
  }

  public boolean readsRasters(Field field) {
    return node(field).readsRasters;
  }

  /** Whether a field reads a raster that changes with time. */
  public boolean rastersMove(Field field) {
    return node(field).rastersMove;
  }

  /** The first filter in a field that renders another on the canvas, if there is one. */
  public Field.@Nullable Call filterIn(Field field) {
    return node(field).filter;
  }

  /** Every field that a filter at or below this one renders, through the uses that pass a test. */
  public List<Field> rasterInputs(Field field, Predicate<Use> follows) {
    List<Field> inputs = new ArrayList<>();
    BitSet seen = new BitSet();
    Deque<Node> waiting = new ArrayDeque<>(List.of(node(field)));
    while (!waiting.isEmpty()) {
      for (Use use : waiting.pop().uses) {
        Node used = node(use.field());
        if (use.isRaster()) {
          inputs.add(use.field());
        }
        if (used.filter != null && follows.test(use) && !seen.get(used.number)) {
          seen.set(used.number);
          waiting.push(used);
        }
      }
    }
    return inputs;
  }

  /** The first {@code instance()} that a field reaches outside any scatter, if there is one. */
  public @Nullable Field looseInstance(Field field) {
    return node(field).looseInstance;
  }

  public boolean hasOffsets(Field field) {
    return node(field).hasOffsets;
  }

  public Node node(Field field) {
    Node node = nodes.get(field);
    if (node == null) {
      node = new Node(field, Uses.of(field, space));
      describe(node);
      for (Use use : node.uses) {
        inherit(node, use);
      }
      node.number = nodes.size();
      nodes.put(field, node);
    }
    return node;
  }

  /** Whether a call moves its field by a vector, and so perhaps very far. */
  static boolean isOffset(Field.Call call) {
    Binding binding = call.function().binding();
    return binding == Binding.Domain.OFFSET || binding == Binding.Domain.AT;
  }

  private void describe(Node node) {
    if (node.field instanceof Field.Variable variable) {
      if (variable.unit() == Field.Variable.Unit.TIME) {
        node.variesWithTime = true;
        node.timeBreaker = variable;
      } else {
        node.variesWithPosition = true;
        node.spaceBreaker = variable;
      }
    } else if (node.field instanceof Field.Call call) {
      Binding binding = call.function().binding();
      if (binding instanceof Binding.Source source) {
        node.variesWithPosition = true;
        node.variesWithTime = call.constant("evolve").number(0) != 0;
        node.exact = !LatticeCounts.isHardwareFiltered(call, source);
      }
      node.variesWithSeed = binding instanceof Binding.Source || binding instanceof Binding.Random;
      node.variesWithSeed |= binding instanceof Binding.Glsl glsl && glsl.function().readsSeed();
      if (binding instanceof Binding.Filter filter) {
        if (space.dimensions() == 3) {
          throw call.span()
              .error(
                  call.function().name()
                      + " needs a flat image, not a volume, a sphere or a cube map");
        }
        node.variesWithPosition = true;
        node.variesWithSeed = true;
        node.readsRasters = true;
        node.filter = node.uses.isEmpty() ? null : call;
        if (filter.reading() == Reading.IMAGE) {
          // Only the seam test can tell whether a file tiles.
          node.spaceBreaker = call;
          checkFile(filter, call.file("path"));
        }
      }
      if (binding instanceof Binding.Pattern) {
        node.variesWithPosition = true;
        node.variesWithSeed = true;
      } else if (binding == Binding.Ambient.INSTANCE) {
        node.looseInstance = call;
      } else if (binding == Binding.Ambient.NOISE_TEXTURE) {
        node.variesWithPosition = true;
        node.spaceBreaker = call;
      }
      node.hasOffsets = isOffset(call);
      boolean givesAPosition =
          binding instanceof Binding.Source
              && call.function().result() == Function.Result.FEATURE
              && call.type().size() > 1;
      if (givesAPosition
          || binding == Binding.Domain.ROTATE
          || binding == Binding.Domain.PERIODIC) {
        node.spaceBreaker = call;
      }
    }
  }

  /**
   * Whether a field is evaluated at positions that wrap even if the field does not: in a stamp or
   * at its centre, or wherever {@code at} points, which is a field of its own. A stamp has no depth
   * of its own, so in a volume it hides nothing.
   */
  private boolean hidesSeams(Field user, Use use) {
    return use.isForAStamp()
        ? space.dimensions() == 2
        : !use.isLocal() && ((Field.Call) user).function().binding() == Binding.Domain.AT;
  }

  /** A raster is rendered once, so nothing that varies within a kernel can lead to it. */
  private static void requireRenderable(Field user, Use use, Node used) {
    if (use.isRaster() && used.looseInstance != null) {
      throw user.span()
          .error(
              ((Field.Call) user).function().name()
                  + " renders its input once for all stamps, so that input cannot use the instance()"
                  + " of a scatter around it; filter the scatter's result instead");
    } else if (used.filter != null
        && !use.isLocal()
        && Variation.reseedsByAField((Field.Call) user)) {
      throw used.filter
          .span()
          .error(
              used.filter.function().name()
                  + " renders its input once, so it cannot be under a reseed whose 'n' changes from"
                  + " place to place; put the reseed inside it");
    }
  }

  private static void checkFile(Binding.Filter filter, Field.FilePath file) {
    try {
      filter.program().checkFile(file.path());
    } catch (FileException | InputException e) {
      throw file.span().error(String.valueOf(e.getMessage()));
    }
  }

  private void inherit(Node node, Use use) {
    Node used = node(use.field());
    requireRenderable(node.field, use, used);
    node.variesWithPosition |= used.variesWithPosition;
    node.variesWithTime |= used.variesWithTime;
    node.variesWithSeed |= used.variesWithSeed;
    node.exact &= used.exact;
    node.hasOffsets |= used.hasOffsets;
    node.readsRasters |= used.readsRasters;
    node.rastersMove |= used.rastersMove || (use.isRaster() && used.variesWithTime);
    node.filter = node.filter != null ? node.filter : used.filter;
    if (node.spaceBreaker == null && !hidesSeams(node.field, use)) {
      node.spaceBreaker = used.spaceBreaker;
    }
    if (node.looseInstance == null && !use.isForAStamp()) {
      node.looseInstance = used.looseInstance;
    }
    node.timeBreaker = node.timeBreaker != null ? node.timeBreaker : used.timeBreaker;
  }
}
