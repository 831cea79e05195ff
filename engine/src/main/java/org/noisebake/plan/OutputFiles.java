package org.noisebake.plan;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.field.Type;
import org.noisebake.image.Format;
import org.noisebake.recipe.Canvas;
import org.noisebake.recipe.Green;
import org.noisebake.recipe.Normalization;
import org.noisebake.recipe.Output;
import org.noisebake.recipe.OutputKeys;
import org.noisebake.recipe.OutputKeys.Seam;
import org.noisebake.request.PathTemplate;
import org.noisebake.request.ResolvedOptions;
import org.noisebake.syntax.Setting;
import org.noisebake.syntax.Values;

/** All the files of one output: what they hold, how it is spread over them, and their names. */
public record OutputFiles(Output output, OutputSpec spec, FileLayout layout, PathTemplate pattern) {

  /** Settles every default and override, and refuses those that do not go together. */
  static OutputFiles of(
      CompiledRecipe scene,
      Output output,
      ResolvedOptions overrides,
      FileNames names,
      Consumer<String> warnings) {
    Canvas canvas = scene.recipe().canvas();
    Type type = scene.type(output.name());
    OutputKeys own = output.keys();
    OutputKeys keys = overrides.output().over(own);
    Encoding encoding = Encoding.of(output, type, overrides, warnings);
    Format format = encoding.format();

    Setting<Boolean> mips = keys.mips();
    if (mips != null && mips.value() && format != Format.KTX2 && format != Format.DDS) {
      throw mips.span()
          .error(
              output.name()
                  + " is written as "
                  + Values.name(format)
                  + ", which has no mips; use ktx2 or dds, or --no-mips");
    }
    Setting<Green> green = own.green();
    if (green != null && !type.isSigned()) {
      throw green.span().error("green is for directions and normals, and this is a " + type);
    }
    PathTemplate pattern = names.chosen(output, encoding);
    FileLayout layout = FileLayout.of(canvas, overrides, format, keys.atlas(), pattern);
    OutputSpec spec =
        new OutputSpec(
            output.name(),
            format,
            encoding.depth(),
            Setting.or(keys.green(), type.kind() == Type.Kind.NORMAL ? Green.UP : Green.DOWN),
            levels(own.levels(), keys.levels(), type, canvas, overrides),
            Setting.or(mips, false),
            layout.atlas(),
            Setting.or(keys.seam(), Seam.REFUSE) == Seam.REFUSE);
    return new OutputFiles(
        output,
        spec,
        layout,
        names.isDefault(output) ? pattern.then(names.defaultName(layout)) : pattern);
  }

  private static Normalization levels(
      @Nullable Setting<Normalization> own,
      @Nullable Setting<Normalization> levels,
      Type type,
      Canvas canvas,
      ResolvedOptions overrides) {
    if (type.kind() != Type.Kind.VECTOR) {
      if (own != null && own.value() != Normalization.FIXED) {
        throw own.span()
            .error("levels is for scalars and vectors, and this is a " + type + "; remove it");
      }
      return Normalization.FIXED;
    }
    if (levels == null || levels.value() == Normalization.FIXED) {
      return Normalization.FIXED;
    }
    boolean moved =
        overrides.canvas().origin() != null || canvas.origin().x() != 0 || canvas.origin().y() != 0;
    if (moved && overrides.grid() == null) {
      throw levels
          .span()
          .error(
              "levels measured on a lone origin would not match its neighbours'; bake the tiles"
                  + " together with --grid, or use levels: fixed");
    }
    return levels.value();
  }
}
