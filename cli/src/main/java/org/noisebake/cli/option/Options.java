package org.noisebake.cli.option;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.FrontEnd;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** Declares options, and reads them back as typed. Of a repeated option the last one counts. */
public final class Options {
  private Options() {}

  public static void flag(CommandSpec spec, String name, String help) {
    spec.addOption(OptionSpec.builder(name).description(help).build());
  }

  public static void value(CommandSpec spec, String name, String label, String help) {
    spec.addOption(valued(label, help, name).build());
  }

  /** An option whose value the shell completes as a file's name. */
  public static void path(CommandSpec spec, String name, String label, String help) {
    spec.addOption(valued(label, help, name).type(File.class).build());
  }

  static OptionSpec.Builder valued(String label, String help, String... names) {
    return OptionSpec.builder(names).paramLabel(label).type(String.class).description(help);
  }

  /** The words that are not options, of which there are {@code arity}, such as {@code 1..*}. */
  public static void parameters(CommandSpec spec, String label, String arity, String help) {
    spec.addPositional(words(label, arity, help).auxiliaryTypes(File.class).build());
  }

  /** At most one word, which the shell completes from {@code names}. */
  public static void name(CommandSpec spec, String help, Iterable<String> names) {
    spec.addPositional(
        words("NAME", "0..1", help)
            .auxiliaryTypes(String.class)
            .completionCandidates(names)
            .build());
  }

  /** Commands for the foot of the help. */
  public static void examples(CommandSpec spec, String... commands) {
    String[] lines = new String[commands.length];
    for (int i = 0; i < lines.length; i++) {
      // The footer is a format string to picocli.
      lines[i] = "  " + commands[i].replace("%", "%%");
    }
    spec.usageMessage().footerHeading("%nExamples:%n").footer(lines);
  }

  public static boolean has(ParseResult arguments, String name) {
    return arguments.hasMatchedOption(name);
  }

  public static @Nullable String value(ParseResult arguments, String name) {
    OptionSpec option = arguments.matchedOption(name);
    List<String> values = option == null ? List.of() : option.originalStringValues();
    return values.isEmpty() ? null : values.get(values.size() - 1);
  }

  public static @Nullable Path path(ParseResult arguments, String name) {
    String typed = value(arguments, name);
    return typed == null ? null : FrontEnd.path(name, typed);
  }

  /** The words that are not options, each the path of {@code what}. */
  public static List<Path> paths(ParseResult arguments, String what) {
    List<Path> paths = new ArrayList<>();
    for (String word : parameters(arguments)) {
      paths.add(FrontEnd.path(what, word));
    }
    return paths;
  }

  public static List<String> parameters(ParseResult arguments) {
    List<String> words = new ArrayList<>();
    for (PositionalParamSpec parameter : arguments.commandSpec().positionalParameters()) {
      words.addAll(parameter.originalStringValues());
    }
    return words;
  }

  private static PositionalParamSpec.Builder words(String label, String arity, String help) {
    String most = arity.substring(arity.lastIndexOf('.') + 1);
    return PositionalParamSpec.builder()
        .paramLabel(label)
        .arity(arity)
        .index(most.equals("*") ? "0..*" : "0.." + (Integer.parseInt(most) - 1))
        .required(!arity.startsWith("0"))
        .type(List.class)
        .description(help);
  }
}
