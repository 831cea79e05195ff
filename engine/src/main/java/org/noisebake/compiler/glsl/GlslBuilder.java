package org.noisebake.compiler.glsl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The body of a kernel as it is written. Equal expressions are worked out once, and each in the
 * outermost loop that knows its operands: lavapipe hoists nothing by itself.
 */
public final class GlslBuilder {
  private final Set<String> files = new LinkedHashSet<>();
  private final Scope root = new Scope(null, 1);
  private Scope current = root;
  private int names;
  private long iterations;

  /** The body of a loop, or of the kernel. */
  public static final class Scope {
    /** How often the body runs in one invocation. */
    public final long trips;

    private final @Nullable Scope parent;
    private final int depth;
    private final List<String> lines = new ArrayList<>();
    private final Map<String, Value> known = new HashMap<>();
    private boolean open = true;

    /** No statement moves before this line. */
    private int fixed;

    private Scope(@Nullable Scope parent, long trips) {
      this.parent = parent;
      this.depth = parent == null ? 1 : parent.depth + 1;
      this.trips = trips;
    }

    public boolean isOpen() {
      return open;
    }

    private void add(int at, String statement) {
      lines.add(at, "  ".repeat(depth) + statement);
    }

    private void addFixed(String statement) {
      add(lines.size(), statement);
      fixed = lines.size();
    }
  }

  /** Includes a file of {@code shaders/}. */
  public void use(String file) {
    files.add(file);
  }

  public Value number(double value) {
    return scalar("opaque(" + ParameterTable.tame(value) + ")");
  }

  /** Text that means the same everywhere in the kernel. */
  public Value constant(String text) {
    return new Value(text, root);
  }

  /** A value of a GLSL type. Each {@code $} in the template stands for the next operand. */
  public Value let(String type, String template, Value... operands) {
    return let(type, template, operands, false);
  }

  /**
   * The same, placed as soon after its operands as it can be. A CPU looks only a hundred
   * instructions ahead, so the first steps of many noises run faster side by side.
   */
  public Value letEarly(String type, String template, Value... operands) {
    return let(type, template, operands, true);
  }

  private Value let(String type, String template, Value[] operands, boolean early) {
    Scope scope = root;
    for (Value operand : operands) {
      scope = operand.scope.depth > scope.depth ? operand.scope : scope;
    }
    String expression = fill(template, operands);
    Value value = scope.known.get(expression);
    if (value == null) {
      int at = scope.lines.size();
      while (early && at > scope.fixed && !declaresAny(scope.lines.get(at - 1), operands)) {
        at--;
      }
      value = new Value("v" + names++, scope);
      scope.add(at, type + " " + value.text + " = " + expression + ";");
      scope.known.put(expression, value);
      scope.fixed = early ? at + 1 : scope.fixed;
    }
    return value;
  }

  private static boolean declaresAny(String line, Value[] values) {
    for (Value value : values) {
      int dot = value.text.indexOf('.');
      if (line.contains(" " + (dot < 0 ? value.text : value.text.substring(0, dot)) + " = ")) {
        return true;
      }
    }
    return false;
  }

  public Value scalar(String template, Value... operands) {
    return let("float", template, operands);
  }

  public Value call(String type, String function, List<Value> operands) {
    String template = function + "(" + "$, ".repeat(operands.size() - 1) + "$)";
    return let(type, template, operands.toArray(new Value[0]));
  }

  /** A new variable here, never shared. It may be assigned to, or be a snapshot of one that is. */
  public Value variable(String type, Value initial) {
    Value variable = new Value("v" + names++, current);
    current.addFixed(type + " " + variable.text + " = " + initial.text + ";");
    return variable;
  }

  public void statement(String template, Value... operands) {
    current.addFixed(fill(template, operands));
  }

  /** Opens a loop up to {@code end}, budgeted as {@code count} turns, and returns its counter. */
  public Value openLoop(int count, Value end) {
    String i = "i" + names++;
    iterations += current.trips * (count + 1);
    current = new Scope(current, current.trips * count);
    current.lines.add(
        "  ".repeat(current.depth - 1)
            + "[[dont_unroll]] for (uint "
            + i
            + " = 0u; "
            + i
            + " < "
            + end.text
            + "; "
            + i
            + " += ONE) {");
    current.fixed = 1;
    return new Value(i, current);
  }

  public void closeLoop() {
    Scope loop = current;
    loop.open = false;
    current = loop.parent == null ? root : loop.parent;
    current.lines.addAll(loop.lines);
    current.addFixed("}");
  }

  /** Counts the loops within a function that is called once for each time that a value is made. */
  public void countIterations(Value made, int each) {
    iterations += made.scope.trips * each;
  }

  /** The most loop iterations in one invocation. */
  public long iterations() {
    return iterations;
  }

  /** How many variables have been declared. */
  public int size() {
    return names;
  }

  public String source() {
    List<String> lines = new ArrayList<>();
    for (String file : files) {
      lines.add("#include \"" + file + "\"");
    }
    return String.join("\n", lines)
        + "\n\nvoid main() {\n"
        + String.join("\n", root.lines)
        + "\n}\n";
  }

  private static String fill(String template, Value[] operands) {
    StringBuilder text = new StringBuilder();
    int from = 0;
    for (Value operand : operands) {
      int at = template.indexOf('$', from);
      text.append(template, from, at).append(operand.text);
      from = at + 1;
    }
    return text.append(template, from, template.length()).toString();
  }
}
