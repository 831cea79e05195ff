package org.noisebake.request;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.recipe.Seed;
import org.noisebake.syntax.GivenNumbers;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;

/** A list of seeds, with its ranges left unexpanded. */
public final class SeedList {
  /** A lone seed, or {@code count} numbers that start at {@code first}. */
  private record SeedRange(Seed seed, @Nullable BigInteger first, long count) {}

  private final List<SeedRange> ranges;

  private SeedList(List<SeedRange> ranges) {
    this.ranges = ranges;
  }

  public static SeedList of(Seed seed) {
    return new SeedList(List.of(new SeedRange(seed, null, 1)));
  }

  static SeedList parse(List<Text> lists) {
    List<SeedRange> ranges = new ArrayList<>();
    for (Text list : lists) {
      if (list instanceof GivenNumbers given) {
        List<Number> ends = given.items();
        ranges.add(
            range(
                list,
                BigInteger.valueOf(ends.get(0).longValue()),
                BigInteger.valueOf(ends.get(ends.size() - 1).longValue())));
        continue;
      }
      for (Text item : Values.split(list, ",")) {
        ranges.add(item.value().contains("..") ? range(item) : single(item));
      }
    }
    return new SeedList(ranges);
  }

  public long count() {
    long count = 0;
    for (SeedRange range : ranges) {
      count += range.count;
    }
    return count;
  }

  public Seed first() {
    return ranges.get(0).seed;
  }

  public void forEach(Consumer<Seed> action) {
    for (SeedRange range : ranges) {
      action.accept(range.seed);
      for (long i = 1; range.first != null && i < range.count; i++) {
        action.accept(Seed.of(range.first.add(BigInteger.valueOf(i))));
      }
    }
  }

  private static SeedRange single(Text item) {
    String typed = item.value();
    int dash = typed.indexOf('-', 1);
    if (dash > 0 && isDigits(typed.substring(0, dash)) && isDigits(typed.substring(dash + 1))) {
      throw item.error("a range of seeds is written " + typed.replace("-", ".."));
    }
    return new SeedRange(Seed.parse(item), null, 1);
  }

  private static boolean isDigits(String text) {
    return !text.isEmpty() && text.chars().allMatch(c -> c >= '0' && c <= '9');
  }

  private static SeedRange range(Text item) {
    int dots = item.value().indexOf("..");
    BigInteger first = Seed.number(item.part(0, dots));
    BigInteger last = Seed.number(item.part(dots + 2, item.value().length()));
    if (first == null || last == null) {
      throw item.error("a range of seeds is two whole numbers, as in 1..100");
    }
    return range(item, first, last);
  }

  private static SeedRange range(Text item, BigInteger first, BigInteger last) {
    BigInteger count = last.subtract(first).add(BigInteger.ONE);
    if (count.signum() <= 0) {
      throw item.error("this range is empty; write " + last + ".." + first);
    }
    if (count.compareTo(BigInteger.valueOf(Limits.FILES)) > 0) {
      throw item.error("this range is " + ResolvedOptions.TOO_MANY);
    }
    return new SeedRange(Seed.of(first), first, count.longValue());
  }
}
