package org.noisebake.plan;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.image.Format;
import org.noisebake.recipe.Canvas.Origin;
import org.noisebake.recipe.Output;
import org.noisebake.recipe.Recipe;
import org.noisebake.render.Region;
import org.noisebake.request.Assignment;
import org.noisebake.request.Extension;
import org.noisebake.request.PathTemplate;
import org.noisebake.request.ResolvedOptions;
import org.noisebake.syntax.Names;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;

/** The pattern of one output's files: the one that {@code -o} gives, its own, or the default. */
final class FileNames {
  private final Recipe recipe;
  private final ResolvedOptions options;
  private final boolean expression;
  private final List<String> parts = new ArrayList<>(Names.PATTERN_PARTS);

  FileNames(Recipe recipe, ResolvedOptions options, boolean expression) {
    this.recipe = recipe;
    this.options = options;
    this.expression = expression;
    parts.addAll(recipe.params().keySet());
  }

  /** All that the user wrote of it; a folder alone if {@link #isDefault} holds. */
  PathTemplate chosen(Output output, Encoding encoding) {
    PathTemplate outer = PathTemplate.parse(options.placement().pattern(), parts);
    Text file = output.keys().file();
    if (file == null) {
      return outer;
    }
    PathTemplate own = PathTemplate.parse(withExtension(confined(file), encoding), parts);
    return options.placement().folder() ? outer.then(own) : outer;
  }

  boolean isDefault(Output output) {
    return options.placement().folder() && output.keys().file() == null;
  }

  /** The default name, which tells apart everything that the command line or the layout varies. */
  PathTemplate defaultName(FileLayout layout) {
    StringBuilder name = new StringBuilder(expression ? "noise" : "{recipe}_{output}");
    if (options.seeds() != null) {
      name.append("_{seed}");
    }
    for (Assignment assignment : options.assignments().values()) {
      if (assignment.swept() && recipe.params().containsKey(assignment.name().value())) {
        name.append("_{").append(assignment.name().value()).append('}');
      }
    }
    Double time = options.time();
    if (time != null) {
      append(name, time);
    }
    if (options.canvas().origin() != null) {
      Origin origin = recipe.canvas().origin();
      append(name, origin.x(), origin.y());
    }
    Region region = options.crop();
    if (region != null) {
      append(name, region.x(), region.y(), region.width(), region.height());
    }
    if (options.grid() != null) {
      name.append("_{col}_{row}");
    }
    if (layout.sliceFiles() > 1) {
      name.append(recipe.canvas().volume() ? "_{slice:04}" : "_{face}");
    }
    if (layout.frameFiles() > 1) {
      name.append("_{frame:04}");
    }
    return PathTemplate.parse(Text.of("the default name", name.append(".{ext}").toString()), parts);
  }

  private static void append(StringBuilder name, double... numbers) {
    for (double number : numbers) {
      name.append('_').append(Values.show(number));
    }
  }

  /**
   * No part's value is empty, is made of dots or holds a separator, so a pattern whose own text
   * stays inside the folder always does.
   */
  private static Text confined(Text file) {
    String typed = file.value();
    boolean inside = typed.indexOf('\\') < 0 && !typed.startsWith("~");
    for (String name : typed.split("/", -1)) {
      inside &= !name.isBlank() && !name.strip().equals("..");
    }
    int open = 0;
    for (int i = 0; i < typed.length(); i++) {
      char c = typed.charAt(i);
      open += c == '{' ? 1 : c == '}' ? -1 : 0;
      inside &=
          c != ':'
              || (open > 0 && Character.isDigit(typed.charAt(Math.min(i + 1, typed.length() - 1))));
    }
    if (!inside) {
      throw file.error(
          "a recipe's file is a name inside the output folder, with '/' between folders and no"
              + " '..'; choose the folder with -o");
    }
    return file;
  }

  /** An option that changes the format or the depth changes the extension with it. */
  private Text withExtension(Text file, Encoding encoding) {
    Extension extension = Extension.of(file);
    if (extension == null) {
      return Text.extended(file, file.value().length(), ".{ext}");
    }
    Format format = encoding.format();
    boolean fits =
        extension.isForeign()
            ? options.output().format() == null
            : extension.suits(format)
                && (extension.depth() == null || extension.depth() == encoding.depth());
    return fits ? file : Text.extended(file, extension.dot(), ".{ext}");
  }
}
