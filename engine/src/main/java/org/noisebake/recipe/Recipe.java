package org.noisebake.recipe;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.noisebake.syntax.expression.Expr;

/**
 * A recipe as typed; its expressions are parsed but not yet checked.
 *
 * @param params each a constant expression: a number, a vector or a colour; or a path. Those of
 *     included files are among them.
 * @param fields those of the recipe's own file
 * @param seedLabel the seed as file names show it
 * @param keys what {@code canvas} was settled from
 */
public record Recipe(
    String name,
    Canvas canvas,
    long seed,
    Map<String, Expr> params,
    Map<String, Expr> fields,
    Library library,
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
    this(
        name,
        canvas,
        seed,
        params,
        fields,
        Library.NONE,
        outputs,
        Long.toString(seed),
        CanvasKeys.NONE);
  }

  /** This recipe with some of its canvas's keys replaced. */
  public Recipe with(CanvasKeys overrides) {
    CanvasKeys merged = overrides.over(keys);
    return new Recipe(
        name, merged.settle(), seed, params, fields, library, outputs, seedLabel, merged);
  }

  /** The files that the expressions name, params aside. */
  public List<Path> namedFiles() {
    List<Expr> expressions = new ArrayList<>(fields.values());
    expressions.addAll(library.fields().values());
    for (UserFunction function : library.functions().values()) {
      expressions.addAll(function.expressions());
    }
    for (Output output : outputs) {
      expressions.add(output.value());
    }
    List<Path> files = new ArrayList<>();
    for (Expr expression : expressions) {
      for (Expr part : expression.parts()) {
        if (part instanceof Expr.FileName file) {
          files.add(file.path());
        }
      }
    }
    return files;
  }

  public Recipe withParams(Map<String, Expr> values) {
    return new Recipe(name, canvas, seed, values, fields, library, outputs, seedLabel, keys);
  }

  /** This recipe without the fields of its own file, which are checked even if unused. */
  public Recipe withoutFields() {
    return new Recipe(
        name, canvas, seed, params, Map.of(), library.with(fields), outputs, seedLabel, keys);
  }

  public Recipe withOutputs(List<Output> chosen) {
    return new Recipe(name, canvas, seed, params, fields, library, chosen, seedLabel, keys);
  }
}
