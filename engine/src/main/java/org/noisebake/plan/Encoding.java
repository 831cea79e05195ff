package org.noisebake.plan;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.field.Type;
import org.noisebake.image.Compression;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.recipe.Output;
import org.noisebake.recipe.OutputKeys;
import org.noisebake.request.Extension;
import org.noisebake.request.OutputPath;
import org.noisebake.request.ResolvedOptions;
import org.noisebake.syntax.Setting;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;

/**
 * An output's format, depth and compression: from the options, else the extension, else the recipe.
 */
record Encoding(Format format, Depth depth, Compression compression) {
  private static final String FORMATS = ".png, .exr, .raw, .r16, .r32, .ktx2, .dds and .apng";

  static Encoding of(Output output, Type type, ResolvedOptions options, Consumer<String> warnings) {
    OutputKeys own = output.keys();
    Text file = own.file();
    Extension ownExtension = file == null ? null : Extension.of(file);
    Format ownFormat = orElse(format(own.format(), ownExtension, ""), Format.PNG);
    Setting<Depth> ownDepth = depth(own.depth(), ownExtension);

    OutputPath placement = options.placement();
    Extension extension = placement.extension();
    String asFolder = "; end a folder's name with '/'";
    Format format = orElse(format(options.output().format(), extension, asFolder), ownFormat);
    boolean animated = ownFormat == Format.APNG && !placement.pattern().value().contains("{frame");
    if (animated && format == Format.PNG && options.output().format() == null) {
      format = Format.APNG;
    }

    Setting<Depth> asked = depth(options.output().depth(), extension);
    Compression compression = new TextureKeys(output, type, options.output()).compression(format);
    if (compression != Compression.NONE) {
      // The option may lower a recipe's depth, as another format may.
      boolean ownKey = options.output().compress() == null;
      Setting<Depth> stated = asked == null ? ownDepth : asked;
      if (stated != null && stated.value() != Depth.U8) {
        if (asked != null || ownKey) {
          throw stated
              .span()
              .error(
                  output.name()
                      + " is compressed as "
                      + Values.name(compression)
                      + ", which has only depth 8; use that, or --no-compress");
        }
        warnings.accept(lowered(output, compression, stated.value(), Depth.U8));
      }
      return new Encoding(format, Depth.U8, compression);
    }
    if (asked == null && format == ownFormat) {
      asked = ownDepth;
    }
    if (asked != null) {
      require(output, format, asked.value(), asked.span());
      return new Encoding(format, asked.value(), compression);
    }
    Depth before = Setting.or(ownDepth, usual(ownFormat, type));
    Depth depth = carried(before, ownDepth != null, format, type);
    if (depth.compareTo(before) < 0) {
      warnings.accept(lowered(output, format, before, depth));
    }
    return new Encoding(format, depth, compression);
  }

  private static String lowered(Output output, Enum<?> cause, Depth before, Depth depth) {
    return output.name()
        + " is written at depth "
        + depth
        + ", since "
        + Values.name(cause)
        + " has no depth "
        + before
        + "; say --depth "
        + depth
        + " to accept that";
  }

  /** The depth in a new format: never lower than before if that can be helped. */
  private static Depth carried(Depth before, boolean chosen, Format format, Type type) {
    List<Depth> depths = format.depths();
    Depth usual = usual(format, type);
    if (depths.contains(before)) {
      return chosen || before.compareTo(usual) > 0 ? before : usual;
    }
    return before == Depth.U8 ? usual : depths.get(depths.size() - 1);
  }

  private static Depth usual(Format format, Type type) {
    return switch (format) {
      case EXR -> type.isColour() ? Depth.HALF : Depth.FLOAT;
      case RAW -> Depth.U16;
      default -> Depth.U8;
    };
  }

  private static @Nullable Format format(
      @Nullable Setting<Format> format, @Nullable Extension extension, String hint) {
    if (extension == null) {
      return format == null ? null : format.value();
    }
    if (format == null) {
      if (extension.isForeign()) {
        throw extension
            .span()
            .error("this extension names no format; the choices are " + FORMATS + hint);
      }
      return extension.format();
    }
    if (!extension.isForeign() && !extension.suits(format.value())) {
      throw extension
          .span()
          .error(
              "this extension contradicts the format "
                  + Values.name(format.value())
                  + "; change one, or write .{ext}");
    }
    return format.value();
  }

  private static @Nullable Setting<Depth> depth(
      @Nullable Setting<Depth> depth, @Nullable Extension extension) {
    Depth implied = extension == null ? null : extension.depth();
    if (extension == null || implied == null) {
      return depth;
    }
    if (depth != null && depth.value() != implied) {
      throw depth
          .span()
          .error("." + extension.name() + " means depth " + implied + "; use .raw for any other");
    }
    return new Setting<>(implied, extension.span());
  }

  private static void require(Output output, Format format, Depth depth, Span span) {
    List<Depth> depths = format.depths();
    if (!depths.contains(depth)) {
      throw span.error(
          output.name()
              + " is written as "
              + Values.name(format)
              + ", which has no depth "
              + depth
              + "; choose "
              + depths.get(0)
              + " or "
              + depths.get(1)
              + ", or the format "
              + (depth.isFloat() ? "exr" : "png"));
    }
  }

  private static Format orElse(@Nullable Format format, Format fallback) {
    return format == null ? fallback : format;
  }
}
