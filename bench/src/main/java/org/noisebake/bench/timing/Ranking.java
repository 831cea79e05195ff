package org.noisebake.bench.timing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A table that is printed when it is whole, with the slowest row first. */
public final class Ranking {
  private final String[] columns;
  private final List<Row> rows = new ArrayList<>();

  private record Row(double slowness, Object[] cells) {}

  public Ranking(String... columns) {
    this.columns = columns;
  }

  public void add(double slowness, Object... cells) {
    rows.add(new Row(slowness, cells));
  }

  public void print() {
    Table.head(columns);
    rows.sort(Comparator.comparingDouble(Row::slowness).reversed());
    rows.forEach(row -> Table.row(row.cells()));
  }
}
