package org.noisebake.recipe;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.syntax.expression.Expr;

/**
 * What a recipe may draw on besides its params and its own fields.
 *
 * @param functions its own and those of included files
 * @param fields those of included files, which are checked only if they are used
 * @param files each included file once, in the order in which they were reached
 */
public record Library(
    Map<String, UserFunction> functions, Map<String, Expr> fields, List<IncludedFile> files) {
  public static final Library NONE = new Library(Map.of(), Map.of(), List.of());

  public List<IncludedFile> glslFiles() {
    List<IncludedFile> glsl = new ArrayList<>();
    for (IncludedFile file : files) {
      if (file.isGlsl()) {
        glsl.add(file);
      }
    }
    return glsl;
  }

  /** The files that those may {@code #include}. */
  public List<IncludedFile> glslHeaders() {
    List<IncludedFile> headers = new ArrayList<>();
    for (IncludedFile file : files) {
      if (file.header()) {
        headers.add(file);
      }
    }
    return headers;
  }

  /** Whether every included file still holds the text that was read. */
  public boolean isCurrent() {
    try {
      for (IncludedFile file : files) {
        if (!RecipeLoader.text(file.path()).equals(file.text())) {
          return false;
        }
      }
      return true;
    } catch (InputException | FileException unreadable) {
      return false;
    }
  }

  Library with(Map<String, Expr> moreFields) {
    Map<String, Expr> all = new LinkedHashMap<>(fields);
    all.putAll(moreFields);
    return new Library(functions, all, files);
  }
}
