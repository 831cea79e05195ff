package org.noisebake.request;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.AbstractList;
import java.util.List;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;

/** The values that {@code --set} or {@code --sweep} gives a param. */
public record Assignment(Text name, List<Text> values, boolean swept) {
  static Assignment set(Text text) {
    int equals = equalsSign(text, "NAME=VALUE");
    Text value = text.part(equals + 1, text.value().length());
    return new Assignment(text.part(0, equals), List.of(value), false);
  }

  static Assignment sweep(Text text) {
    int equals = equalsSign(text, "NAME=A,B,C or NAME=A..B:N");
    Text values = text.part(equals + 1, text.value().length());
    String typed = values.value();
    boolean isRange = typed.contains("..") && !typed.contains("../") && !typed.contains("..\\");
    return new Assignment(
        text.part(0, equals), isRange ? range(values) : Values.split(values, ","), true);
  }

  private static int equalsSign(Text text, String form) {
    int equals = text.value().indexOf('=');
    if (equals < 1) {
      throw text.error("expected " + form);
    }
    return equals;
  }

  /** {@code A..B:N}, or {@code A..B} for every whole number. */
  private static List<Text> range(Text text) {
    List<Text> parts = Values.split(text, ":");
    Text ends = parts.get(0);
    int dots = ends.value().indexOf("..");
    if (parts.size() > 2 || dots < 0) {
      throw text.error("a range is A..B:N, for N values from A to B");
    }
    double first = Values.number("the start of a range", ends.part(0, dots));
    double last = Values.number("the end of a range", ends.part(dots + 2, ends.value().length()));
    if (parts.size() == 2) {
      return new EvenSteps(text, first, last, Values.whole("N", parts.get(1), 2, Limits.FILES));
    }
    if (first != Math.rint(first) || last != Math.rint(last) || Math.abs(last - first) < 2) {
      throw text.error("say how many values, as in " + text.value() + ":5");
    }
    if (Math.abs(last - first) >= Limits.FILES) {
      throw text.error("this range is " + ResolvedOptions.TOO_MANY);
    }
    return new EvenSteps(text, first, last, (int) Math.abs(last - first) + 1);
  }

  /** Steps are taken in decimal, so that 0..1:11 has 0.3 and its file is named for it. */
  private static final class EvenSteps extends AbstractList<Text> {
    private static final MathContext DIGITS = new MathContext(9);

    private final Text typed;
    private final BigDecimal first;
    private final BigDecimal length;
    private final int count;

    EvenSteps(Text typed, double first, double last, int count) {
      this.typed = typed;
      this.first = BigDecimal.valueOf(first);
      this.length = BigDecimal.valueOf(last).subtract(this.first);
      this.count = count;
    }

    @Override
    public Text get(int index) {
      BigDecimal step =
          index == count - 1
              ? length
              : length
                  .multiply(BigDecimal.valueOf(index))
                  .divide(BigDecimal.valueOf(count - 1), DIGITS);
      return Text.at(typed, Values.show(first.add(step).doubleValue()));
    }

    @Override
    public int size() {
      return count;
    }
  }
}
