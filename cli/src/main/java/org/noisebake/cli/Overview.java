package org.noisebake.cli;

import java.util.List;

/** The top-level help, which the manual page shares. It needs no parser, so it prints at once. */
public final class Overview {
  public static final String PURPOSE =
      "Bakes noise recipes into textures: the same bytes on every GPU, and without one.";

  public static final List<String> EXAMPLES =
      List.of(
          "noisebake examples marble > marble.yaml",
          "noisebake bake marble.yaml --seed 7 -o textures/",
          "noisebake bake -e 'fbm(simplex(8), octaves=6)' --seamless --seed 1..100 -o 'cloud_{seed}.png'",
          "noisebake verify marble.yaml --seed 7 -o textures/");

  /** What each exit code means, from 0. */
  public static final List<String> EXIT_CODES =
      List.of(
          "Done, or no difference.",
          "A difference, or a missing file.",
          "Bad arguments or a bad recipe.",
          "No usable device, or it failed.",
          "A file could not be read or written.");

  private Overview() {}

  static String text() {
    StringBuilder text = new StringBuilder("Usage: noisebake COMMAND [ARGUMENTS]\n");
    text.append(PURPOSE).append("\n\nCommands:\n");
    for (CommandTable command : CommandTable.values()) {
      String word = command.word();
      text.append("  ").append(word).append(" ".repeat(12 - word.length()));
      text.append(command.summary()).append('\n');
    }
    text.append("\nExamples:\n");
    for (String example : EXAMPLES) {
      text.append("  ").append(example).append('\n');
    }
    text.append("\nExit codes:\n");
    for (int code = 0; code < EXIT_CODES.size(); code++) {
      text.append("  ").append(code).append("  ").append(EXIT_CODES.get(code)).append('\n');
    }
    return text.append(
            "\n'noisebake COMMAND --help' describes a command; --version gives the version.\n")
        .toString();
  }
}
