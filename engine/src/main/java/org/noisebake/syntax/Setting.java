package org.noisebake.syntax;

import org.jspecify.annotations.Nullable;

/** The value of a key or an option, and where it was typed. */
public record Setting<T>(T value, Span span) {
  /** The value, or {@code fallback} if the key was not given. */
  public static <T> T or(@Nullable Setting<T> setting, T fallback) {
    return setting == null ? fallback : setting.value;
  }

  public static <T> @Nullable Setting<T> first(
      @Nullable Setting<T> override, @Nullable Setting<T> base) {
    return override != null ? override : base;
  }
}
