package org.noisebake.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.noisebake.bake.RecipeSource;
import org.noisebake.error.InputException;
import org.noisebake.field.Arguments;
import org.noisebake.file.Checksum;
import org.noisebake.recipe.IncludedFile;
import org.noisebake.recipe.Output;
import org.noisebake.recipe.Params;
import org.noisebake.recipe.Recipe;
import org.noisebake.recipe.RecipeLoader;
import org.noisebake.request.Assignment;
import org.noisebake.request.ResolvedOptions;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.expression.Expr;

/** A recipe as read from its source, before any override, and the files that it reads. */
public final class LoadedRecipe {
  private final RecipeSource source;
  private final String name;
  private final String text;
  private final Recipe recipe;

  /** The files that its expressions name. */
  private final List<Path> named;

  /** Every value that a param takes in this request, if it is a path. */
  private final List<Expr> pathValues = new ArrayList<>();

  private final Map<Path, String> checksums = new HashMap<>();

  private LoadedRecipe(
      RecipeSource source, String name, String text, Recipe recipe, ResolvedOptions options) {
    this.source = source;
    this.name = name;
    this.text = text;
    this.recipe = recipe;
    this.named = recipe.namedFiles();
    for (Map.Entry<String, Expr> param : recipe.params().entrySet()) {
      if (param.getValue() instanceof Expr.FileName own) {
        Assignment assignment = options.assignments().get(param.getKey());
        if (assignment == null) {
          pathValues.add(own);
          continue;
        }
        for (Text value : assignment.values()) {
          pathValues.add(Params.change(own, value, options.request().folder()));
        }
      }
    }
  }

  public static LoadedRecipe read(RecipeSource source, ResolvedOptions options, RecipeCache cache) {
    if (source instanceof RecipeSource.LoneExpression expression) {
      Recipe recipe = define(options.request().text(expression), options);
      return new LoadedRecipe(source, "-e", expression.text(), recipe, options);
    }
    RecipeSource.RecipeText yaml =
        source instanceof RecipeSource.RecipeFile file
            ? new RecipeSource.RecipeText(file.path().toString(), RecipeLoader.text(file.path()))
            : (RecipeSource.RecipeText) source;
    Recipe recipe = cache.recipe(yaml.name(), yaml.text());
    if (recipe.name().replace(".", "").isBlank()) {
      throw new InputException(yaml.name() + ": files are named after a recipe, so give it a name");
    }
    return new LoadedRecipe(source, yaml.name(), yaml.text(), recipe, options);
  }

  LoadedRecipe withOutputs(List<Output> outputs, ResolvedOptions options) {
    return new LoadedRecipe(source, name, text, recipe.withOutputs(outputs), options);
  }

  public RecipeSource source() {
    return source;
  }

  public String name() {
    return name;
  }

  /** The YAML or the expression. */
  public String text() {
    return text;
  }

  public Recipe recipe() {
    return recipe;
  }

  /**
   * Every file that the recipe reads in this request, its own included. The overwrite guard, {@code
   * --incremental}, {@code --depfile} and {@code --watch} all go by this list, or by a variant's
   * part of it.
   */
  public List<Path> inputs() {
    return inputs(pathValues);
  }

  /** The files that it reads when its params have these values. */
  List<Path> inputs(Collection<Expr> params) {
    Set<Path> inputs = new LinkedHashSet<>();
    if (source instanceof RecipeSource.RecipeFile file) {
      inputs.add(file.path());
    }
    for (IncludedFile included : recipe.library().files()) {
      inputs.add(included.path());
    }
    inputs.addAll(dataFiles(params));
    return List.copyOf(inputs);
  }

  /** The text of each included file, and a checksum of each file that a function may read. */
  List<String> contents(Collection<Expr> params) {
    List<String> contents = new ArrayList<>();
    for (IncludedFile included : recipe.library().files()) {
      contents.add(included.text());
    }
    for (Path file : dataFiles(params)) {
      if (!checksums.containsKey(file)) {
        Checksum checksum = Checksum.of(file);
        checksums.put(file, checksum == null ? "" : checksum.size() + " " + checksum.crcs());
      }
      contents.add(checksums.get(file));
    }
    return contents;
  }

  private List<Path> dataFiles(Collection<Expr> params) {
    List<Path> files = new ArrayList<>(named);
    for (Expr value : params) {
      if (value instanceof Expr.FileName file) {
        files.add(file.path());
      }
    }
    return files;
  }

  public boolean isExpression() {
    return source instanceof RecipeSource.LoneExpression;
  }

  /** The outputs that {@code --only} leaves. */
  List<Output> outputs(ResolvedOptions options) {
    List<Output> chosen = new ArrayList<>();
    for (Output output : recipe.outputs()) {
      boolean wanted = options.only().isEmpty();
      for (Text only : options.only()) {
        wanted |= only.value().equals(output.name());
      }
      if (wanted) {
        chosen.add(output);
      }
    }
    return chosen;
  }

  /**
   * An expression has no params of its own, so each name that is set and used becomes one. It is a
   * path if the expression gives it to a function as one.
   */
  private static Recipe define(Text expression, ResolvedOptions options) {
    Path folder = options.request().folder();
    Recipe recipe = RecipeLoader.of(expression, folder);
    Map<String, Expr> params = new LinkedHashMap<>();
    for (Assignment assignment : options.assignments().values()) {
      Params.requireUse(assignment.name(), expression);
      String name = assignment.name().value();
      Text value = assignment.values().get(0);
      boolean isPath = Arguments.isPath(name, recipe.outputs().get(0).value());
      params.put(name, isPath ? Expr.FileName.of(value, folder) : Params.parse(value));
    }
    return recipe.withParams(params);
  }
}
