package org.noisebake;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.file.Failures;
import org.noisebake.file.Resources;
import org.noisebake.file.TypedPath;
import org.noisebake.syntax.Spelling;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;

/**
 * What a user interface needs besides {@link Noisebake}: the function reference, and ways to read
 * typed input and to word errors as the engine does.
 */
public final class FrontEnd {
  private FrontEnd() {}

  public static String version() {
    return Resources.version();
  }

  /** The names of the expression language's functions. */
  public static List<String> functionNames() {
    return FunctionReference.names();
  }

  /** Every function's signature and purpose, by group. */
  public static String functionList() {
    return FunctionReference.list();
  }

  /** One function's signature, purpose, parameters and example. */
  public static String functionHelp(String name) {
    return FunctionReference.describe(name);
  }

  /** The whole reference, as a Markdown page. */
  public static String functionPage() {
    return FunctionReference.page();
  }

  /** The path that was typed for {@code option}. An empty one is refused. */
  public static Path path(String option, String typed) {
    if (typed.isEmpty()) {
      throw new InputException("the path for " + option + " is empty");
    }
    return TypedPath.of(typed);
  }

  /** The whole number from 1 to {@code most} that was typed for {@code option}. */
  public static int count(String option, String typed, int most) {
    return Values.whole(option, Text.of(option, typed), 1, most);
  }

  /** {@code "; did you mean 'x'?"} for the nearest known word; empty if none is near. */
  public static String suggest(String typed, Collection<String> known) {
    return Spelling.suggest(typed, known);
  }

  /** The nearest known word, or else all of them. */
  public static String suggestOrList(String typed, Collection<String> known) {
    return Spelling.suggestOrList(typed, known);
  }

  /** The failure to write {@code what}, with advice. */
  public static FileException cannotWrite(String what, IOException cause) {
    return Failures.writing(what, cause);
  }
}
