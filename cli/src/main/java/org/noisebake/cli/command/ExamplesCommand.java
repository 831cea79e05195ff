package org.noisebake.cli.command;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.noisebake.FrontEnd;
import org.noisebake.cli.Console;
import org.noisebake.cli.Packed;
import org.noisebake.cli.option.Options;
import org.noisebake.error.InputException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code examples [NAME]}. A packed folder cannot be listed, so examples.txt names the recipes. */
public final class ExamplesCommand implements Subcommand {
  private static final Pattern INCLUDE = Pattern.compile("(?m)^include: \\[(.*)]\n");
  private static final Pattern FUNCTIONS = Pattern.compile("(?m)^functions:\n((?: .*\n)+)");

  private final List<String> names = Packed.text("examples.txt").lines().toList();

  @Override
  public void declare(CommandSpec spec) {
    Options.name(spec, "The recipe to print.", names);
    Options.examples(
        spec,
        "noisebake examples marble > marble.yaml",
        "noisebake examples lava | noisebake bake - -o lava/");
  }

  @Override
  public int run(ParseResult arguments, Console console) {
    List<String> chosen = Options.parameters(arguments);
    if (chosen.isEmpty()) {
      int width = names.stream().mapToInt(String::length).max().orElse(0) + 2;
      for (String name : names) {
        console.println(name + " ".repeat(width - name.length()) + summary(recipe(name)));
      }
      return 0;
    }
    String name = chosen.get(0).replace(".yaml", "");
    if (!names.contains(name)) {
      throw new InputException(
          "there is no example '" + name + "'" + FrontEnd.suggestOrList(name, names));
    }
    console.print(standalone(recipe(name)));
    return 0;
  }

  private static String recipe(String name) {
    return Packed.text("examples/" + name + ".yaml");
  }

  /**
   * The recipe with the functions of its libraries in place of its {@code include}, so that it
   * bakes wherever it is saved. They go last, after its own. A file of examples/lib holds only
   * functions.
   */
  private static String standalone(String recipe) {
    Matcher include = INCLUDE.matcher(recipe);
    if (!include.find()) {
      return recipe;
    }
    StringBuilder functions = new StringBuilder("functions:\n").append(functions(recipe));
    for (String library : include.group(1).split(", ", -1)) {
      functions.append(functions(Packed.text("examples/" + library)));
    }
    return FUNCTIONS.matcher(include.replaceFirst("")).replaceFirst("") + functions;
  }

  private static String functions(String recipe) {
    Matcher section = FUNCTIONS.matcher(recipe);
    return section.find() ? section.group(1) : "";
  }

  /** The first sentence of the opening comment. */
  private static String summary(String recipe) {
    List<String> comment =
        recipe
            .lines()
            .takeWhile(line -> line.startsWith("#"))
            .map(line -> line.substring(1).strip())
            .toList();
    String text = String.join(" ", comment);
    int end = text.indexOf(". ");
    return end < 0 ? text : text.substring(0, end + 1);
  }
}
