package org.noisebake.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.Kernel;
import org.noisebake.compiler.SampleFormat;
import org.noisebake.error.InputException;

/** Finds the orders that one kernel should render together, because they share costly fields. */
final class KernelFusion {
  /** One kernel for several outputs takes longer to compile, and must save at least this share. */
  private static final double LEAST_SAVING = 0.15;

  private static final int MOST_ORDERS = 8;

  /** Wider rows make the smallest strip of several outputs too large. */
  private static final int MOST_WIDTH = 16_384;

  /**
   * A strip has at least one band of the lightest output, so the others must not be far heavier.
   */
  private static final int MOST_BYTES_RATIO = 12;

  private KernelFusion() {}

  /** The indices of the orders, in groups. */
  static List<List<Integer>> groups(RenderJob take, List<OutputRequest> orders) {
    List<List<Integer>> groups = new ArrayList<>();
    for (int i = 0; i < orders.size(); i++) {
      List<Integer> home = null;
      for (List<Integer> group : groups) {
        home = home == null && gains(take, orders, group, i) ? group : home;
      }
      if (home == null) {
        home = new ArrayList<>();
        groups.add(home);
      }
      home.add(i);
    }
    return groups;
  }

  static Kernel kernel(CompiledRecipe scene, List<OutputRequest> orders, List<Integer> group) {
    List<String> names = new ArrayList<>();
    List<SampleFormat> targets = new ArrayList<>();
    for (int index : group) {
      names.add(orders.get(index).texture().output());
      targets.add(scene.target(orders.get(index).texture()));
    }
    return scene.kernel(names, targets, orders.get(group.get(0)).texture().atlas() != null);
  }

  private static boolean gains(
      RenderJob take, List<OutputRequest> orders, List<Integer> group, int index) {
    OutputRequest first = orders.get(group.get(0));
    OutputRequest order = orders.get(index);
    if (group.size() == MOST_ORDERS
        || first.texture().mips()
        || order.texture().mips()
        || !sameView(first, order)
        || take.shape(order.texture(), order.part()).width() > MOST_WIDTH) {
      return false;
    }
    List<Integer> joined = new ArrayList<>(group);
    joined.add(index);
    CompiledRecipe scene = take.scene();
    int bytes = 0;
    int lightest = Integer.MAX_VALUE;
    for (int member : joined) {
      int texelBytes = scene.target(orders.get(member).texture()).texelBytes();
      bytes += texelBytes;
      lightest = Math.min(lightest, texelBytes);
    }
    if (bytes > MOST_BYTES_RATIO * lightest) {
      return false;
    }
    Kernel alone = scene.floats(order.texture().output());
    Kernel others = kernel(scene, orders, group);
    try {
      Kernel together = kernel(scene, orders, joined);
      return together.evaluations() < others.evaluations() + alone.evaluations()
          && together.run() == others.run()
          && together.work() <= (1 - LEAST_SAVING) * (others.work() + alone.work());
    } catch (InputException pastALimitTogether) {
      return false;
    }
  }

  private static boolean sameView(OutputRequest a, OutputRequest b) {
    Subresource p = a.part();
    Subresource q = b.part();
    return p.column() == q.column()
        && p.row() == q.row()
        && p.frame() == q.frame()
        && p.slice() == q.slice()
        && Objects.equals(a.texture().atlas(), b.texture().atlas());
  }
}
