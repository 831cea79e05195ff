package org.noisebake.syntax;

/** How large a recipe and its canvas may be. */
public final class Limits {
  public static final int RECIPE_BYTES = 1 << 20;
  public static final int NESTING = 200;

  /** The outputs of a recipe, the arguments of a call, the items of a list. */
  public static final int ITEMS = 1_024;

  /** The parts of all the bodies that a recipe's calls of functions write out. */
  public static final int EXPANSION = 100_000;

  public static final int SIDE = 131_072;
  public static final int VOLUME_SIDE = 2_048;
  public static final int SAMPLES = 64;
  public static final int FILES = 10_000_000;

  public static final String TOO_DEEP = "this is nested deeper than the limit of " + NESTING;

  private Limits() {}
}
