package org.noisebake.cli.command;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.cli.Console;
import org.noisebake.cli.option.Options;
import org.noisebake.error.InputException;
import org.noisebake.function.Function;
import org.noisebake.function.FunctionTable;
import org.noisebake.syntax.Spelling;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code functions [NAME]}. */
public final class FunctionsCommand implements Subcommand {
  @Override
  public void declare(CommandSpec spec) {
    Options.name(spec, "The function to describe.", names());
    Options.flag(spec, "--markdown", "Print the whole reference as a Markdown page.");
    Options.examples(spec, "noisebake functions", "noisebake functions worley");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    List<String> chosen = Options.parameters(arguments);
    if (Options.has(arguments, "--markdown")) {
      page(console);
    } else if (chosen.isEmpty()) {
      list(console);
    } else {
      describe(named(chosen.get(0)), console);
    }
    return 0;
  }

  private static void list(Console console) {
    groups()
        .forEach(
            (group, functions) -> {
              console.println(group);
              functions.forEach(
                  function ->
                      console.println("  " + function.signature() + "\n      " + function.help()));
              console.println("");
            });
    console.println("'noisebake functions NAME' describes one function's parameters.");
  }

  private static void describe(Function function, Console console) {
    console.println(function.signature() + "\n\n" + function.help() + "\n");
    int width = function.parameters().stream().mapToInt(p -> p.name().length()).max().orElse(0) + 2;
    for (var parameter : function.parameters()) {
      String name = parameter.name();
      console.println(
          ("  " + name + " ".repeat(width - name.length()) + parameter.help()).stripTrailing());
    }
    console.println("\nExample:\n  noisebake bake -e '" + function.example() + "'");
  }

  private static void page(Console console) {
    console.println("# Functions\n");
    console.println(
        "The functions of the [expression language](recipes.md#expressions). The first choice listed is"
            + " the default.\n`noisebake functions --markdown` prints this page.\n");
    console.println("| group | functions |\n|---|---|");
    groups()
        .forEach(
            (group, functions) -> {
              List<String> links =
                  functions.stream().map(f -> "[" + f.name() + "](#" + f.name() + ")").toList();
              console.println("| " + group + " | " + String.join(", ", links) + " |");
            });
    groups()
        .forEach(
            (group, functions) -> {
              console.println("\n## " + group);
              functions.forEach(function -> section(function, console));
            });
  }

  private static void section(Function function, Console console) {
    console.println("\n### " + function.name() + "\n\n`" + function.signature() + "`\n");
    console.println(markdown(function.help()) + "\n");
    var described = function.parameters().stream().filter(p -> !p.help().isEmpty()).toList();
    for (var parameter : described) {
      console.println("- `" + parameter.name() + "`: " + markdown(parameter.help()));
    }
    console.println((described.isEmpty() ? "" : "\n") + "Example: `" + function.example() + "`");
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

  private static List<String> names() {
    return FunctionTable.all().stream().map(Function::name).toList();
  }
}
