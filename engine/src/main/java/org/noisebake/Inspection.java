package org.noisebake;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.noisebake.bake.Outline;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.error.InputException;
import org.noisebake.field.Type;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.recipe.Canvas;
import org.noisebake.recipe.Green;
import org.noisebake.recipe.Normalization;
import org.noisebake.recipe.Output;
import org.noisebake.recipe.OutputKeys;
import org.noisebake.recipe.Params;
import org.noisebake.recipe.Recipe;
import org.noisebake.run.bake.RemakeCommand;
import org.noisebake.syntax.Spelling;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;
import org.noisebake.syntax.expression.Expr;

/** Looks inside a recipe for an editor: at its parts, and at fields that are not outputs. */
final class Inspection {
  private Inspection() {}

  static Outline outline(Plan plan) {
    Job job = plan.firstJobs().get(0);
    Recipe recipe = job.variant().recipe();
    List<Outline.ParamOutline> params = new ArrayList<>();
    for (Map.Entry<String, Expr> param : recipe.params().entrySet()) {
      params.add(
          param.getValue() instanceof Expr.FileName file
              ? new Outline.ParamOutline(param.getKey(), file.path().toString(), true)
              : new Outline.ParamOutline(param.getKey(), Params.show(param.getValue()), false));
    }
    List<Outline.OutputOutline> outputs = new ArrayList<>();
    for (PlannedFile file : job.files()) {
      OutputSpec spec = file.spec();
      Type type = job.type(file);
      outputs.add(
          new Outline.OutputOutline(
              spec.output(),
              type.toString(),
              spec.green() == Green.UP,
              spec.depth().isFloat() && type.isSigned() && (spec.signed() || !type.isNormal()),
              spec.levels() != Normalization.FIXED,
              job.compiled().filterIn(spec.output()) != null));
    }
    Canvas canvas = recipe.canvas();
    return new Outline(
        recipe.name(),
        canvas.width(),
        canvas.height(),
        canvas.slices(),
        canvas.frames(),
        Values.name(canvas.projection()),
        !canvas.seamless().isEmpty(),
        job.seed().label(),
        List.copyOf(params),
        List.copyOf(recipe.fields().keySet()),
        List.copyOf(outputs),
        RemakeCommand.command(job, null));
  }

  /** The one output that shows a field. Its name has a dot, which no recipe's output can have. */
  static List<Output> fieldAsOutput(Recipe recipe, String field) {
    Expr value = recipe.fields().get(field);
    if (value == null) {
      throw new InputException(
          recipe.name()
              + " has no field '"
              + field
              + "'"
              + Spelling.suggestOrList(field, recipe.fields().keySet()));
    }
    Map<String, Text> keys =
        Map.of(
            "format", Text.of(field, "raw"),
            "depth", Text.of(field, "float"),
            "seam", Text.of(field, "allow"));
    Expr name = new Expr.Name(field, value.span());
    return List.of(new Output("field." + field, name, value.span(), OutputKeys.read(keys)));
  }
}
