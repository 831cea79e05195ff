package org.noisebake.compiler.lower;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.analysis.SeedPaths;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.ParameterTable;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.field.Field;
import org.noisebake.function.Binding;
import org.noisebake.syntax.Span;
import org.noisebake.userglsl.graph.ExactFunction;

/** Writes the calls of the user's GLSL in one kernel, and keeps the functions that they need. */
public final class UserCalls {
  /** The number of a kernel's first loop, as in {@code user/loops.glsl}. */
  public static final int FIRST_LOOP = 2;

  private static final long SEED_PATH = "noisebake_seed".hashCode();

  private final Emitter emitter;
  private final GlslBuilder code;
  private final List<ExactFunction> functions = new ArrayList<>();

  /** The loops of all those functions, and where those of each start. */
  private final List<Span> loops = new ArrayList<>();

  private final List<Integer> firstLoops = new ArrayList<>();
  private boolean open;

  UserCalls(Emitter emitter) {
    this.emitter = emitter;
    this.code = emitter.code;
  }

  List<Value> emit(
      Field.Call call, Binding.Glsl glsl, EvalContext context, List<List<Value>> arguments) {
    ExactFunction function = glsl.function();
    if (!functions.contains(function)) {
      functions.add(function);
      firstLoops.add(FIRST_LOOP + loops.size());
      loops.addAll(function.loops());
    }
    int index = functions.indexOf(function);
    emitter.sources.readsNoiseTexture |= function.readsNoiseTexture();
    open |= glsl.effort().open();

    List<Value> operands = new ArrayList<>();
    operands.add(function.readsSeed() ? seed(context) : code.constant("0u"));
    operands.add(code.constant((glsl.effort().open() ? firstLoops.get(index) : 0) + "u"));
    arguments.forEach(operands::addAll);
    int size = call.type().size();
    int before = code.size();
    Value result = code.call(size == 1 ? "float" : "vec" + size, "userFunction" + index, operands);
    if (code.size() > before && !glsl.effort().open()) {
      code.countIterations(result, (int) glsl.effort().iterations());
    }
    return size == 1 ? List.of(result) : Arithmetic.components(result, size);
  }

  /** All functions have the same seed in one place, so one may be written in terms of another. */
  private Value seed(EvalContext context) {
    Value row =
        context
            .copies()
            .rows(
                code,
                emitter.table,
                "noisebake_seed",
                1,
                copy ->
                    List.of(
                        new ParameterTable.LatticeAxis(
                            0, 0, 0, SeedPaths.extend(copy.path(), SEED_PATH))))
            .get(0);
    return emitter.reseeded(row, context, false).component(3);
  }

  /** The text that must come before the kernel's own. */
  public String definitions() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < functions.size(); i++) {
      text.append(functions.get(i).definition("userFunction" + i));
    }
    return text.toString();
  }

  /** Where each loop in those definitions is written, from number {@link #FIRST_LOOP} on. */
  public List<Span> loops() {
    return loops;
  }

  /** Whether a call has a loop whose turns only the device can count. */
  public boolean hasOpenLoop() {
    return open;
  }
}
