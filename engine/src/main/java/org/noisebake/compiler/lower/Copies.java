package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.noisebake.analysis.Copy;
import org.noisebake.analysis.Variation;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.ParameterTable;
import org.noisebake.compiler.glsl.Value;

/**
 * The copies that one piece of code serves: one, or one for each turn of the loops around it. The
 * same change gives the same object, so that code is shared.
 */
public final class Copies {
  private final List<Copy> copies;
  private final @Nullable Value index;
  private final Map<String, Copies> changed = new HashMap<>();
  private final Map<String, Integer> firstRows = new HashMap<>();
  private final String name;

  public Copies(Copy only) {
    this(List.of(only), null, "");
  }

  private Copies(List<Copy> copies, @Nullable Value index, String name) {
    this.copies = copies;
    this.index = index;
    this.name = name;
  }

  /** Tells these from all other copies in the kernel. */
  public String name() {
    return name;
  }

  /** The copy of code that is in no loop over copies. */
  public Copy only() {
    if (index != null) {
      throw new IllegalStateException("a loop that should have been unrolled");
    }
    return copies.get(0);
  }

  /** Each copy as it is at one turn. */
  Copies at(Variation variation, int turn) {
    String key = variation.label() + " " + turn;
    Copies known = changed.get(key);
    if (known == null) {
      known = new Copies(vary(variation, turn, turn + 1), index, name + "/" + changed.size());
      changed.put(key, known);
    }
    return known;
  }

  /** Each copy at each turn of a loop. */
  Copies over(GlslBuilder code, Value counter, int turns, Variation variation) {
    Value inner =
        index == null ? counter : code.let("uint", "$ * " + turns + "u + $", index, counter);
    return new Copies(vary(variation, 0, turns), inner, counter.text);
  }

  private List<Copy> vary(Variation variation, int from, int to) {
    List<Copy> varied = new ArrayList<>();
    for (Copy copy : copies) {
      for (int turn = from; turn < to; turn++) {
        varied.add(variation.of(copy, turn));
      }
    }
    return varied;
  }

  /** Puts {@code count} rows for each copy in the table, and reads those of the copy at hand. */
  List<Value> rows(
      GlslBuilder code,
      ParameterTable table,
      String label,
      int count,
      Function<Copy, List<ParameterTable.Row>> rows) {
    Integer first = firstRows.get(label);
    if (first == null) {
      first = table.size();
      firstRows.put(label, first);
      for (Copy copy : copies) {
        for (ParameterTable.Row row : rows.apply(copy)) {
          table.add(row);
        }
      }
    }
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      values.add(
          index == null
              ? code.let("uvec4", "row(" + (first + i) + ")")
              : code.let("uvec4", "rowAt(" + (first + i) + "u + " + count + "u * $)", index));
    }
    return values;
  }
}
