package org.noisebake.cli.option;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import org.noisebake.FrontEnd;
import org.noisebake.bake.Batch;
import org.noisebake.bake.Option;
import org.noisebake.bake.RecipeSource;
import org.noisebake.bake.Request;
import org.noisebake.cli.Console;
import org.noisebake.error.InputException;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The arguments that say what to render, which several commands share. */
public final class JobOptions {
  private static final String STANDARD_INPUT = "stdin";

  private JobOptions() {}

  /** The recipes, {@code -e}, and every {@link Option}. */
  public static void declare(CommandSpec spec) {
    Options.parameters(spec, "RECIPE", "0..*", "A recipe's file, or - for standard input.");
    spec.addOption(
        Options.valued("EXPR", "An expression, in place of a recipe.", "-e", "--expr").build());
    declare(spec, Arrays.asList(Option.values()));
  }

  /** Only these options. */
  public static void declare(CommandSpec spec, Collection<Option> options) {
    for (Option option : options) {
      String name = "--" + option.key();
      String label = option.label();
      if (label == null) {
        Options.flag(spec, name, option.help());
      } else if (option == Option.OUTPUT) {
        spec.addOption(Options.valued(label, option.help(), "-o", name).type(File.class).build());
      } else {
        OptionSpec.Builder builder = Options.valued(label, option.help(), name);
        if (option == Option.SEAMLESS) {
          builder.arity("0..1").preprocessor(new OptionalAxes());
        } else if (!option.choices().isEmpty()) {
          builder.completionCandidates(option.choices());
        }
        spec.addOption(builder.build());
      }
      if (option.isNegatable()) {
        Options.flag(spec, "--no-" + option.key(), "Turn off the recipe's " + option.key() + ".");
      }
    }
  }

  public static void declareBatch(CommandSpec spec) {
    Options.path(
        spec,
        "--batch",
        "FILE",
        "JSON Lines, or - for standard input: one job a line, with recipe or expr and the long names"
            + " of the options above as keys.");
  }

  /** The request; with {@code --batch}, the defaults of its lines. */
  public static Request request(ParseResult arguments, Console console) {
    Request request = Request.of(sources(arguments, console));
    for (OptionSpec matched : arguments.matchedOptions()) {
      String name = matched.longestName();
      boolean negated = name.startsWith("--no-");
      Option option = Option.find(name.substring(negated ? 5 : 2));
      if (option == null) {
        continue;
      }
      request = request.without(option);
      List<String> values =
          negated
              ? List.of("false")
              : option.label() == null
                  ? List.of(String.valueOf(matched.<Object>getValue()))
                  : matched.originalStringValues();
      for (String value : values) {
        request = request.with(option, value);
      }
    }
    return request;
  }

  public static @Nullable Batch batch(ParseResult arguments, Console console) {
    String typed = Options.value(arguments, "--batch");
    if (typed == null) {
      return null;
    }
    return typed.equals("-")
        ? Batch.of(STANDARD_INPUT, console.in())
        : Batch.of(FrontEnd.path("--batch", typed));
  }

  private static List<RecipeSource> sources(ParseResult arguments, Console console) {
    List<String> recipes = Options.parameters(arguments);
    OptionSpec expression = arguments.matchedOption("-e");
    if (expression != null) {
      if (!recipes.isEmpty() || expression.originalStringValues().size() > 1) {
        throw new InputException("give recipes or one -e, not both; put an expression in quotes");
      }
      return List.of(new RecipeSource.LoneExpression(expression.originalStringValues().get(0)));
    }
    if (recipes.indexOf("-") != recipes.lastIndexOf("-")
        || (recipes.contains("-") && "-".equals(Options.value(arguments, "--batch")))) {
      throw new InputException("standard input can be read only once");
    }
    List<RecipeSource> sources = new ArrayList<>();
    for (String recipe : recipes) {
      sources.add(
          recipe.equals("-")
              ? RecipeSource.read(STANDARD_INPUT, console.in())
              : new RecipeSource.RecipeFile(FrontEnd.path("a recipe", recipe)));
    }
    return sources;
  }

  /** Keeps a bare {@code --seamless} from taking the recipe after it for its axes. */
  private static final class OptionalAxes implements IParameterPreprocessor {
    @Override
    @SuppressWarnings("JdkObsolete") // The stack is picocli's.
    public boolean preprocess(
        Stack<String> rest, CommandSpec spec, ArgSpec option, Map<String, Object> info) {
      List<String> axes = List.of("x", "y", "z", "xy", "xz", "yz", "xyz", "true", "false");
      boolean attached = !" ".equals(info.get("separator"));
      if (!attached && (rest.isEmpty() || !axes.contains(rest.peek().toLowerCase(Locale.ROOT)))) {
        rest.push("true");
      }
      return false;
    }
  }
}
