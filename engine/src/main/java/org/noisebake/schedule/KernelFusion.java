package org.noisebake.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.noisebake.field.Field;

/** Finds the outputs that should be rendered together, because they share costly fields. */
public final class KernelFusion {
  /** An output joins a group that has already done this share of its work. */
  private static final double LEAST_SAVING = 0.15;

  private static final int MOST_OUTPUTS = 8;

  /** Wider rows make the smallest strip of several outputs too large. */
  private static final int MOST_WIDTH = 16_384;

  /**
   * A strip has at least one band of the lightest output, so the others must not be far heavier.
   */
  private static final int MOST_BYTES_RATIO = 16;

  /** Where no cut can be made, a group is one kernel, which must stay within the limit on loops. */
  private static final int MOST_ITERATIONS = 50_000;

  /**
   * An output.
   *
   * @param work that of each field that it needs at the texel itself, by identity
   * @param layout equal for outputs whose texels are laid out alike
   */
  public record Candidate(
      IdentityHashMap<Field, Double> work, Cost cost, int width, int texelBytes, int layout) {}

  private static final class Group {
    final List<Integer> members = new ArrayList<>();
    final Set<Field> fields = Collections.newSetFromMap(new IdentityHashMap<>());
    int layout;
    int bytes;
    double iterations;
    int lightest = Integer.MAX_VALUE;

    void add(int index, Candidate output) {
      members.add(index);
      fields.addAll(output.work().keySet());
      layout = output.layout();
      bytes += output.texelBytes();
      iterations += output.cost().iterations();
      lightest = Math.min(lightest, output.texelBytes());
    }

    boolean hasRoomFor(Candidate output) {
      return members.size() < MOST_OUTPUTS
          && iterations + output.cost().iterations() <= MOST_ITERATIONS
          && layout == output.layout()
          && bytes + output.texelBytes()
              <= MOST_BYTES_RATIO * Math.min(lightest, output.texelBytes());
    }

    boolean savesWorkFor(Candidate output) {
      double all = 0;
      double done = 0;
      for (Map.Entry<Field, Double> field : output.work().entrySet()) {
        all += field.getValue();
        done += fields.contains(field.getKey()) ? field.getValue() : 0;
      }
      return done >= Math.max(1, LEAST_SAVING * all);
    }
  }

  private KernelFusion() {}

  /** The indices of the outputs, in groups. */
  public static List<List<Integer>> groups(List<Candidate> outputs) {
    List<List<Integer>> groups = new ArrayList<>();
    List<Group> open = new ArrayList<>();
    for (int index = 0; index < outputs.size(); index++) {
      Candidate output = outputs.get(index);
      boolean shares = output.width() <= MOST_WIDTH;
      Group home = null;
      for (int i = 0; shares && home == null && i < open.size(); i++) {
        Group group = open.get(i);
        home = group.hasRoomFor(output) && group.savesWorkFor(output) ? group : null;
      }
      if (home == null) {
        home = new Group();
        groups.add(home.members);
        if (shares) {
          open.add(home);
        }
      }
      home.add(index, output);
    }
    return groups;
  }
}
