package org.noisebake.recipe;

import java.util.List;
import java.util.Map;
import org.noisebake.syntax.Expr;

/**
 * A recipe as typed; its expressions are parsed but not yet checked.
 *
 * @param params each a constant expression: a number, a vector or a colour
 * @param seedLabel the seed as file names show it
 * @param keys what {@code canvas} was settled from
 */
public record Recipe(
    String name,
    Canvas canvas,
    long seed,
    Map<String, Expr> params,
    Map<String, Expr> fields,
    List<Output> outputs,
    String seedLabel,
    CanvasKeys keys) {

  public Recipe(
      String name,
      Canvas canvas,
      long seed,
      Map<String, Expr> params,
      Map<String, Expr> fields,
      List<Output> outputs) {
    this(name, canvas, seed, params, fields, outputs, Long.toString(seed), CanvasKeys.NONE);
  }

  /** This recipe with some of its canvas's keys replaced. */
  public Recipe with(CanvasKeys overrides) {
    CanvasKeys merged = overrides.over(keys);
    return new Recipe(name, merged.settle(), seed, params, fields, outputs, seedLabel, merged);
  }

  public Recipe withParams(Map<String, Expr> values) {
    return new Recipe(name, canvas, seed, values, fields, outputs, seedLabel, keys);
  }

  public Recipe withOutputs(List<Output> chosen) {
    return new Recipe(name, canvas, seed, params, fields, chosen, seedLabel, keys);
  }
}
