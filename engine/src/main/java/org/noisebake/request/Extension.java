package org.noisebake.request;

import java.io.File;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;

/**
 * The end of a file's name, and what it says about the file.
 *
 * @param dot where it starts in the pattern
 * @param format null for {@code {ext}} and for an extension that is not ours
 */
public record Extension(
    int dot, String name, @Nullable Format format, @Nullable Depth depth, Span span) {

  /** The extension of the pattern's last name, if it has one. */
  public static @Nullable Extension of(Text pattern) {
    String typed = pattern.value();
    int dot = typed.lastIndexOf('.');
    int start = Math.max(typed.lastIndexOf('/'), typed.lastIndexOf(File.separatorChar)) + 1;
    if (dot < start || dot == typed.length() - 1) {
      return null;
    }
    String name = typed.substring(dot + 1).toLowerCase(Locale.ROOT);
    Span span = pattern.span(dot, typed.length());
    if (name.equals("r16") || name.equals("r32")) {
      return new Extension(
          dot, name, Format.RAW, name.equals("r16") ? Depth.U16 : Depth.FLOAT, span);
    }
    for (Format format : Format.values()) {
      if (Values.name(format).equals(name)) {
        return new Extension(dot, name, format, null, span);
      }
    }
    return dot == start && !name.equals("{ext}")
        ? null
        : new Extension(dot, name, null, null, span);
  }

  /** Whether it is the format's own, or {@code {ext}}. An APNG is also a PNG. */
  public boolean suits(Format other) {
    return name.equals("{ext}")
        || format == other
        || (format == Format.PNG && other == Format.APNG);
  }

  public boolean isForeign() {
    return format == null && !name.equals("{ext}");
  }
}
