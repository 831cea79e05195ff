package org.noisebake.function;

/** The functions that work on whole rasters. */
final class FilterFunctions {
  private FilterFunctions() {}

  static void declare(Declarations table) {
    table.group("Images and filters");
  }
}
