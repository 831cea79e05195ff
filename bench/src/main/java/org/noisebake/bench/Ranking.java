package org.noisebake.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A table that is printed when it is whole, with the slowest row first. */
final class Ranking {
  private final String[] columns;
  private final List<Row> rows = new ArrayList<>();

  private record Row(double slowness, Object[] cells) {}

  Ranking(String... columns) {
    this.columns = columns;
  }

  void add(double slowness, Object... cells) {
    rows.add(new Row(slowness, cells));
  }

  void print() {
    Table.head(columns);
    rows.sort(Comparator.comparingDouble(Row::slowness).reversed());
    rows.forEach(row -> Table.row(row.cells()));
  }
}
