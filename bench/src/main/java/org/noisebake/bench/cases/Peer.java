package org.noisebake.bench.cases;

import java.nio.file.Path;
import java.util.List;

/**
 * Another program that does the work of a race.
 *
 * @param races the races that it joins; empty for all
 */
public record Peer(String name, List<String> races, String template) {
  /** Reads {@code NAME[:RACE,...]=COMMAND}. */
  public static Peer parse(String text) {
    String[] sides = text.split("=", 2);
    if (sides.length < 2 || !sides[1].contains("{out}")) {
      throw new IllegalArgumentException("--peer needs NAME=COMMAND with {out} in it, not " + text);
    }
    List<String> head = List.of(sides[0].replace("race/", "").split("[:,]"));
    return new Peer(head.get(0), head.subList(1, head.size()), sides[1]);
  }

  boolean joins(String race) {
    return races.isEmpty() || races.contains(race);
  }

  List<String> command(String work, int size, int count, Path out) {
    String line =
        template
            .replace("{case}", work)
            .replace("{size}", Integer.toString(size))
            .replace("{count}", Integer.toString(count))
            .replace("{out}", "\"$1\"");
    return List.of("bash", "-c", line, name, out.toString());
  }
}
