package org.noisebake.bench.timing;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.stream.Stream;

/** A Markdown table, printed a row at a time so that a run cut short still tells something. */
public final class Table {
  private static final MathContext DIGITS = new MathContext(3);

  private Table() {}

  public static void head(String... columns) {
    System.out.println();
    row((Object[]) columns);
    System.out.println("|---".repeat(columns.length) + "|");
  }

  /** Fractions get three significant digits. */
  public static void row(Object... cells) {
    System.out.println(Stream.of(cells).map(Table::text).collect(joining(" | ", "| ", " |")));
  }

  private static String text(Object cell) {
    return cell instanceof Double number && Double.isFinite(number)
        ? new BigDecimal(number, DIGITS).toPlainString()
        : cell.toString();
  }
}
