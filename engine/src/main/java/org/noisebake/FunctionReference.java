package org.noisebake;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.error.InputException;
import org.noisebake.function.Function;
import org.noisebake.function.table.FunctionTable;
import org.noisebake.syntax.Spelling;

/** The function table as text. */
final class FunctionReference {
  private final StringBuilder text = new StringBuilder();

  private FunctionReference() {}

  static String list() {
    FunctionReference reference = new FunctionReference();
    reference.addList();
    return reference.text.toString();
  }

  static String describe(String name) {
    FunctionReference reference = new FunctionReference();
    reference.addHelp(named(name));
    return reference.text.toString();
  }

  static String page() {
    FunctionReference reference = new FunctionReference();
    reference.addPage();
    return reference.text.toString();
  }

  private void line(String line) {
    text.append(line).append('\n');
  }

  private void addList() {
    groups()
        .forEach(
            (group, functions) -> {
              line(group);
              functions.forEach(
                  function -> line("  " + function.signature() + "\n      " + function.help()));
              line("");
            });
    line("'noisebake functions NAME' describes one function's parameters.");
  }

  private void addHelp(Function function) {
    line(function.signature() + "\n\n" + function.help() + "\n");
    int width = function.parameters().stream().mapToInt(p -> p.name().length()).max().orElse(0) + 2;
    for (var parameter : function.parameters()) {
      String name = parameter.name();
      line(("  " + name + " ".repeat(width - name.length()) + parameter.help()).stripTrailing());
    }
    line("\nExample:\n  noisebake bake -e '" + function.example() + "'");
  }

  private void addPage() {
    line("# Functions\n");
    line(
        "The functions of the [expression language](recipes.md#expressions). The first choice listed is"
            + " the default.\n`noisebake functions --markdown` prints this page.\n");
    line("| group | functions |\n|---|---|");
    groups()
        .forEach(
            (group, functions) -> {
              List<String> links =
                  functions.stream().map(f -> "[" + f.name() + "](#" + f.name() + ")").toList();
              line("| " + group + " | " + String.join(", ", links) + " |");
            });
    groups()
        .forEach(
            (group, functions) -> {
              line("\n## " + group);
              functions.forEach(this::addSection);
            });
  }

  private void addSection(Function function) {
    line("\n### " + function.name() + "\n\n`" + function.signature() + "`\n");
    line(markdown(function.help()) + "\n");
    var described = function.parameters().stream().filter(p -> !p.help().isEmpty()).toList();
    for (var parameter : described) {
      line("- `" + parameter.name() + "`: " + markdown(parameter.help()));
    }
    line((described.isEmpty() ? "" : "\n") + "Example: `" + function.example() + "`");
  }

  private static String markdown(String text) {
    return text.replace("*", "\\*").replace("<", "&lt;");
  }

  private static Map<String, List<Function>> groups() {
    Map<String, List<Function>> groups = new LinkedHashMap<>();
    for (Function function : FunctionTable.all()) {
      groups.computeIfAbsent(function.group(), group -> new ArrayList<>()).add(function);
    }
    return groups;
  }

  private static Function named(String name) {
    for (Function function : FunctionTable.all()) {
      if (function.name().equals(name)) {
        return function;
      }
    }
    throw new InputException(
        "there is no function '" + name + "'" + Spelling.suggest(name, names()));
  }

  static List<String> names() {
    return FunctionTable.all().stream().map(Function::name).toList();
  }
}
