package org.noisebake.userglsl;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.noisebake.syntax.Span;
import org.noisebake.userglsl.graph.ExactFunction;
import org.noisebake.userglsl.graph.Sort;
import org.noisebake.userglsl.translate.Interpreter;
import org.noisebake.userglsl.translate.Routine;
import org.noisebake.userglsl.translate.UserModule;

/** One overload of a function that a recipe can call. It is translated when it first is. */
public final class GlslFunction {
  /** The most instructions in one function. Drivers take minutes to compile more. */
  private static final int MOST_INSTRUCTIONS = 60_000;

  /** The included file that has it, or that includes the file that does. */
  public final Path file;

  private final UserModule module;
  private final Routine routine;
  private @Nullable ExactFunction exact;

  GlslFunction(Path file, UserModule module, Routine routine) {
    this.file = file;
    this.module = module;
    this.routine = routine;
  }

  public String name() {
    return UserNames.asWritten(routine.name());
  }

  public int parameterCount() {
    return routine.parameterCount();
  }

  public String parameterName(int index) {
    String name = UserNames.asWritten(routine.parameterName(index));
    return name.isEmpty() ? "argument " + (index + 1) : name;
  }

  /** How many numbers a parameter has. */
  public int parameterSize(int index) {
    return routine.parameterType(index).size();
  }

  public boolean takesFloats(int parameter) {
    return routine.parameterType(parameter).sort() == Sort.FLOAT;
  }

  public int resultSize() {
    return routine.result().size();
  }

  /** As in {@code clouds(vec2 p, int octaves)}. */
  public String signature() {
    List<String> parameters = new ArrayList<>();
    for (int i = 0; i < parameterCount(); i++) {
      String name = UserNames.asWritten(routine.parameterName(i));
      parameters.add((routine.parameterType(i).glslName() + " " + name).strip());
    }
    return name() + "(" + String.join(", ", parameters) + ")";
  }

  Span line() {
    return Objects.requireNonNull(routine.line());
  }

  /** Refuses, at its line, whatever the function reaches that cannot be made exact. */
  public synchronized ExactFunction exact() {
    if (exact == null) {
      ExactFunction translated = Interpreter.translate(module, routine);
      if (translated.size() > MOST_INSTRUCTIONS) {
        throw line()
            .error(
                "with its calls written out, this function has %d instructions, past the limit of %d; make repeated calls in a loop"
                    .formatted(translated.size(), MOST_INSTRUCTIONS));
      }
      exact = translated;
    }
    return exact;
  }
}
