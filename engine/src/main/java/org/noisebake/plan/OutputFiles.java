package org.noisebake.plan;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.field.Field;
import org.noisebake.field.Type;
import org.noisebake.image.Depth;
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
      CompiledRecipe recipe,
      Output output,
      ResolvedOptions options,
      FileNames names,
      Consumer<String> warnings) {
    Canvas canvas = recipe.recipe().canvas();
    Type type = recipe.type(output.name());
    OutputKeys own = output.keys();
    OutputKeys keys = options.output().over(own);
    Encoding encoding = Encoding.of(output, type, options, warnings);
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
    if (format == Format.DDS && type.isColour() && encoding.depth() == Depth.U16) {
      throw (keys.depth() == null ? output.span() : keys.depth().span())
          .error(
              output.name()
                  + " is a colour, and DDS cannot mark 16 bits as sRGB; use depth half, or 8");
    }
    Setting<Boolean> signed = own.signed();
    if (signed != null && !type.isNormal() && !(type.isSigned() && signed.value())) {
      throw signed.span().error("signed is for normals, and this is a " + type);
    }
    Field.Call filter = recipe.filterIn(output.name());
    if (filter != null && hasLoneOrigin(canvas, options)) {
      throw filter
          .span()
          .error(
              filter.function().name()
                  + " on a lone origin would not match its neighbours; bake the tiles together with --grid");
    }
    for (String warning : recipe.warnings(output.name())) {
      warnings.accept(warning);
    }
    PathTemplate pattern = names.chosen(output, encoding);
    TextureKeys texture = new TextureKeys(output, type, options.output());
    int padding = texture.padding();
    FileLayout layout = FileLayout.of(canvas, options, format, keys.atlas(), padding, pattern);
    OutputSpec spec =
        new OutputSpec(
            output.name(),
            format,
            encoding.depth(),
            green(recipe, output, keys),
            Setting.or(keys.signed(), false),
            levels(own.levels(), keys.levels(), type, canvas, options),
            Setting.or(mips, false),
            layout.atlas(),
            Setting.or(keys.seam(), Seam.REFUSE) == Seam.REFUSE,
            new OutputSpec.Finish(
                encoding.compression(),
                texture.coverage(),
                layout.atlas() == null ? 0 : padding,
                texture.dither(encoding.depth())));
    return new OutputFiles(
        output,
        spec,
        layout,
        names.isDefault(output) ? pattern.then(names.defaultName(layout)) : pattern);
  }

  private static Green green(CompiledRecipe recipe, Output output, OutputKeys keys) {
    Type type = recipe.type(output.name());
    boolean packed = recipe.packsANormal(output.name());
    Setting<Green> own = output.keys().green();
    if (own != null && !type.isSigned() && !packed) {
      throw own.span().error("green is for directions and normals, and this is a " + type);
    } else if (packed && keys.green() == null) {
      throw output
          .value()
          .span()
          .error(
              "this packs a normal by hand, so its green would point down. Write the normal itself,"
                  + " which is stored as 0.5 + 0.5 * n; or state 'green: up' or 'green: down'");
    }
    return Setting.or(keys.green(), type.isNormal() ? Green.UP : Green.DOWN);
  }

  private static boolean hasLoneOrigin(Canvas canvas, ResolvedOptions options) {
    boolean moved =
        options.canvas().origin() != null || canvas.origin().x() != 0 || canvas.origin().y() != 0;
    return moved && options.grid() == null;
  }

  private static Normalization levels(
      @Nullable Setting<Normalization> own,
      @Nullable Setting<Normalization> levels,
      Type type,
      Canvas canvas,
      ResolvedOptions options) {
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
    if (hasLoneOrigin(canvas, options)) {
      throw levels
          .span()
          .error(
              "levels measured on a lone origin would not match its neighbours'; bake the tiles"
                  + " together with --grid, or use levels: fixed");
    }
    return levels.value();
  }
}
