package org.noisebake.userglsl;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.noisebake.userglsl.translate.Interpreter;

/**
 * shaderc drops every function that {@code main} does not reach, and has no option to keep them. So
 * this writes a call for whatever looks like the head of a function of numbers and vectors. All
 * else about a function is then read from the SPIR-V.
 */
final class RootCalls {
  private static final String TYPE = "float|int|uint|bool|[iub]?vec[234]";
  private static final String QUALIFIERS = "(?:(?:in|const|precise|highp|mediump|lowp)\\s+)*";
  private static final Pattern HEAD =
      Pattern.compile("\\b(?:" + TYPE + ")\\s+(\\w+)\\s*\\(([\\w\\s,]*)\\)\\s*\\{");
  private static final Pattern PARAMETER =
      Pattern.compile("\\s*" + QUALIFIERS + "(" + TYPE + ")(?:\\s+\\w+)?\\s*");
  private static final Pattern DIRECTIVE = Pattern.compile("(?m)^\\s*#.*");

  private RootCalls() {}

  /** The function that makes the calls, for a text that has been preprocessed. */
  static String of(String preprocessed) {
    StringBuilder undefined = new StringBuilder();
    StringBuilder calls = new StringBuilder();
    Matcher head = HEAD.matcher(DIRECTIVE.matcher(preprocessed).replaceAll(""));
    while (head.find()) {
      String arguments = arguments(head.group(2).strip());
      if (arguments != null) {
        undefined.append("#undef ").append(head.group(1)).append('\n');
        calls.append(head.group(1)).append('(').append(arguments).append(");\n");
      }
    }
    return undefined + "void " + Interpreter.ROOTS + "() {\n" + calls + "}\n";
  }

  /** Null if a parameter is no number or vector, or is written to. */
  private static @Nullable String arguments(String parameters) {
    if (parameters.isEmpty() || parameters.equals("void")) {
      return "";
    }
    List<String> arguments = new ArrayList<>();
    for (String text : parameters.split(",", -1)) {
      Matcher parameter = PARAMETER.matcher(text);
      if (!parameter.matches()) {
        return null;
      }
      arguments.add(parameter.group(1) + "(0)");
    }
    return String.join(", ", arguments);
  }
}
