package org.noisebake.request;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.plan.Plan;
import org.noisebake.recipe.Seed;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;

/** A list of seeds, with its ranges left unexpanded. */
public final class SeedList {
  /** A lone seed, or {@code count} numbers that start at {@code first}. */
  private record Run(Seed seed, @Nullable BigInteger first, long count) {}

  private final List<Run> runs;

  private SeedList(List<Run> runs) {
    this.runs = runs;
  }

  public static SeedList of(Seed seed) {
    return new SeedList(List.of(new Run(seed, null, 1)));
  }

  static SeedList parse(List<Text> lists) {
    List<Run> runs = new ArrayList<>();
    for (Text list : lists) {
      for (Text item : Values.split(list, ",")) {
        runs.add(item.value().contains("..") ? range(item) : single(item));
      }
    }
    return new SeedList(runs);
  }

  public long count() {
    long count = 0;
    for (Run run : runs) {
      count += run.count;
    }
    return count;
  }

  public Seed first() {
    return runs.get(0).seed;
  }

  public void forEach(Consumer<Seed> action) {
    for (Run run : runs) {
      action.accept(run.seed);
      for (long i = 1; run.first != null && i < run.count; i++) {
        action.accept(Seed.of(run.first.add(BigInteger.valueOf(i))));
      }
    }
  }

  private static Run single(Text item) {
    String typed = item.value();
    int dash = typed.indexOf('-', 1);
    if (dash > 0 && isDigits(typed.substring(0, dash)) && isDigits(typed.substring(dash + 1))) {
      throw item.error("a range of seeds is written " + typed.replace("-", ".."));
    }
    return new Run(Seed.parse(item), null, 1);
  }

  private static boolean isDigits(String text) {
    return !text.isEmpty() && text.chars().allMatch(c -> c >= '0' && c <= '9');
  }

  private static Run range(Text item) {
    int dots = item.value().indexOf("..");
    BigInteger first = Seed.number(item.part(0, dots));
    BigInteger last = Seed.number(item.part(dots + 2, item.value().length()));
    if (first == null || last == null) {
      throw item.error("a range of seeds is two whole numbers, as in 1..100");
    }
    BigInteger count = last.subtract(first).add(BigInteger.ONE);
    if (count.signum() <= 0) {
      throw item.error("this range is empty; write " + last + ".." + first);
    }
    if (count.compareTo(BigInteger.valueOf(Limits.FILES)) > 0) {
      throw item.error("this range is " + Plan.TOO_MANY);
    }
    return new Run(Seed.of(first), first, count.longValue());
  }
}
