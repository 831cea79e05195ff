package org.noisebake.userglsl;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.noisebake.file.cache.Cache;
import org.noisebake.recipe.IncludedFile;
import org.noisebake.recipe.Library;
import org.noisebake.spirv.GlslFrontEnd;
import org.noisebake.spirv.ShaderCompiler;
import org.noisebake.syntax.Span;
import org.noisebake.userglsl.translate.Interpreter;
import org.noisebake.userglsl.translate.Routine;
import org.noisebake.userglsl.translate.UserModule;

/** The functions of a recipe's GLSL files. Each file is compiled alone. */
public final class GlslLibrary {
  /** The recipes of a sweep, or of a batch, as a rule have the same files. */
  private static final int MOST_KEPT = 16;

  private static final Map<String, GlslLibrary> KEPT = new HashMap<>();

  private static final String START =
      "#version 450\n#extension GL_GOOGLE_include_directive : require\n"
          + ShaderCompiler.file("user/prelude.glsl");

  private final List<IncludedFile> files;

  /** For each name, its overloads in each file that has any. */
  private final Map<String, List<List<GlslFunction>>> functions = new LinkedHashMap<>();

  private GlslLibrary(List<IncludedFile> files, int roots, String contents) {
    this.files = files;
    SourceFiles sources = new SourceFiles(files);
    for (int root = 0; root < roots; root++) {
      UserModule module = new UserModule(compile(sources, root, contents), sources::line);
      Map<String, List<GlslFunction>> own = new LinkedHashMap<>();
      for (Routine routine : module.calledBy(Interpreter.ROOTS)) {
        if (routine.line() != null) {
          GlslFunction function = new GlslFunction(files.get(root).path(), module, routine);
          own.computeIfAbsent(function.name(), name -> new ArrayList<>()).add(function);
        }
      }
      own.forEach(
          (name, overloads) ->
              functions.computeIfAbsent(name, unused -> new ArrayList<>()).add(overloads));
    }
  }

  /** Compiles the files, and throws the first error in any of them. */
  public static synchronized GlslLibrary of(Library library) {
    List<IncludedFile> files = new ArrayList<>(library.glslFiles());
    int roots = files.size();
    files.addAll(library.glslHeaders());
    StringBuilder contents = new StringBuilder().append(roots);
    for (IncludedFile file : files) {
      contents.append('\0').append(file.path()).append('\0').append(file.text());
    }
    if (KEPT.size() == MOST_KEPT) {
      KEPT.clear();
    }
    return KEPT.computeIfAbsent(contents.toString(), key -> new GlslLibrary(files, roots, key));
  }

  private static byte[] compile(SourceFiles sources, int root, String contents) {
    try {
      return Cache.computeIfAbsent(
          text(root, UserNames.TAKEN) + contents, () -> compile(sources, root));
    } catch (GlslFrontEnd.Rejection rejection) {
      throw sources.error(rejection, root);
    }
  }

  private static byte[] compile(SourceFiles sources, int root) {
    String preprocessed = GlslFrontEnd.preprocess(text(root, UserNames.TAKEN), sources);
    sources.refuseExtensions(preprocessed, root);
    try {
      return withRootCalls(text(root, UserNames.TAKEN), preprocessed, sources);
    } catch (GlslFrontEnd.Rejection rejection) {
      if (!String.valueOf(rejection.getMessage()).contains(SourceFiles.REDEFINED)) {
        throw rejection;
      }
      // Renaming hides all the built-in's overloads, so it is not done to a file that only adds
      // one.
      String text = text(root, UserNames.withOwnBuiltIns(preprocessed));
      return withRootCalls(text, GlslFrontEnd.preprocess(text, sources), sources);
    }
  }

  private static String text(int root, List<String> renamed) {
    return START + UserNames.renamedIn("#include \"" + SourceFiles.nameOf(root) + "\"\n", renamed);
  }

  private static byte[] withRootCalls(String text, String preprocessed, SourceFiles sources) {
    String main = "void main() { " + Interpreter.ROOTS + "(); }\n";
    return GlslFrontEnd.compileWithLines(text + RootCalls.of(preprocessed) + main, sources);
  }

  public Set<String> names() {
    return functions.keySet();
  }

  /** The overloads that a call of a name may mean; none if no file has one. */
  public List<GlslFunction> overloads(String name, Span call) {
    List<List<GlslFunction>> byFile = functions.getOrDefault(name, List.of());
    for (int i = 1; i < byFile.size(); i++) {
      if (!areSame(byFile.get(0), byFile.get(i))) {
        throw call.error(
            "'%s' is a function in both %s and %s; rename one, or wrap it in a file that #includes it"
                .formatted(name, byFile.get(0).get(0).file, byFile.get(i).get(0).file));
      }
    }
    return byFile.isEmpty() ? List.of() : byFile.get(0);
  }

  /** Whether they come from a file that two others include, and mean the same in both. */
  private static boolean areSame(List<GlslFunction> some, List<GlslFunction> others) {
    boolean same = some.size() == others.size();
    for (int i = 0; same && i < some.size(); i++) {
      GlslFunction one = some.get(i);
      GlslFunction other = others.get(i);
      same =
          one.line().equals(other.line())
              && one.exact().definition("f").equals(other.exact().definition("f"));
    }
    return same;
  }

  /** A file that seems to define a function of this name, though it cannot be called. */
  public @Nullable Path mentions(String name) {
    Pattern head = UserNames.definitionOf(name);
    for (IncludedFile file : files) {
      if (head.matcher(file.text()).find()) {
        return file.path();
      }
    }
    return null;
  }
}
