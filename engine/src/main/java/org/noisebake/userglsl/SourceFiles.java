package org.noisebake.userglsl;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.InputException;
import org.noisebake.recipe.GlslIncludes;
import org.noisebake.recipe.IncludedFile;
import org.noisebake.spirv.GlslFrontEnd;
import org.noisebake.spirv.GlslFrontEnd.Header;
import org.noisebake.syntax.SourceText;
import org.noisebake.syntax.Span;

/**
 * A recipe's GLSL files as the compiler sees them, and the way back from its lines to the user's.
 * The compiler knows file n as {@code fn}, so no path of the user's becomes shader text.
 */
final class SourceFiles implements GlslFrontEnd.Includer {
  /** Every file is GLSL 4.50, counts once and keeps its own line numbers, whatever it says. */
  private static final Pattern IGNORED =
      Pattern.compile(
          "(?m)^[ \\t]*#[ \\t]*(version[ \\t]+\\d+[ \\t]*\\w*|pragma[ \\t]+once\\b|line[ \\t]+\\d+([ \\t]+(\\d+|\".*\"))?)");

  /**
   * An extension other than those that add nothing which we cannot take or refuse. The compiler can
   * crash on a buffer reference, even one whose extension is not asked for.
   */
  private static final Pattern OTHER_EXTENSION =
      Pattern.compile(
          "#extension\\s+(?!GL_(?:ARB|OES|GOOGLE)_|GL_EXT_(?:control_flow_attributes|gpu_shader4|shader_texture_lod)\\b)(\\w+)\\s*:\\s*(?!disable)\\w"
              + "|\\b(buffer_reference)\\b");

  /** The compiler gives these errors no line, but names a function on the next. */
  private static final Pattern LINKING =
      Pattern.compile("(Recursion detected|No function definition).*\\nmain: +(\\w+)\\(");

  private static final Pattern ERROR = Pattern.compile("(?m)^(\\w+):(?:(\\d+):)? error: (.*)$");
  private static final Pattern QUOTED = Pattern.compile("'(.*?)' : +(.*)");

  /** What the compiler says of a uniform or a sampler that is declared as OpenGL has them. */
  private static final Pattern UNIFORM =
      Pattern.compile("non-opaque uniforms|requires? layout\\(binding|atomic counter");

  /** What the compiler says of a function that has the signature of a built-in one. */
  static final String REDEFINED = "must have the same parameter precision qualifiers";

  private final List<IncludedFile> files;
  private final List<String> texts = new ArrayList<>();

  SourceFiles(List<IncludedFile> files) {
    this.files = files;
    for (IncludedFile file : files) {
      texts.add(file.text().replace("\ufeff", "").replace("\r\n", "\n").replace('\r', '\n'));
    }
  }

  static String nameOf(int file) {
    return "f" + file;
  }

  /** -1 for a name that is no file's. */
  private int indexOf(String name) {
    for (int i = 0; i < files.size(); i++) {
      if (nameOf(i).equals(name)) {
        return i;
      }
    }
    return -1;
  }

  @Override
  public Header include(String requested, String includer) {
    int from = indexOf(includer);
    int index = from < 0 ? indexOf(requested) : find(files.get(from), requested);
    if (index < 0) {
      return new Header("", "there is no file '" + requested + "' beside this one");
    }
    String guard = "NOISEBAKE_HAS_FILE_" + index;
    String text = IGNORED.matcher(texts.get(index)).replaceAll("");
    return new Header(
        nameOf(index),
        "#ifndef " + guard + "\n#define " + guard + "\n#line 1\n" + text + "\n\n#endif\n");
  }

  private int find(IncludedFile includer, String requested) {
    Path path = GlslIncludes.resolve(includer, requested);
    for (int i = 0; path != null && i < files.size(); i++) {
      try {
        if (Files.isSameFile(path, files.get(i).path())) {
          return i;
        }
      } catch (IOException missing) {
        return -1;
      }
    }
    return -1;
  }

  /** Null for a line that is not the user's. */
  @Nullable Span line(String name, int line) {
    int index = indexOf(name);
    return index < 0 ? null : line(index, line, "");
  }

  private Span line(int file, int line, String token) {
    return new SourceLine(files.get(file).path().toString(), texts.get(file), line, token);
  }

  void refuseExtensions(String preprocessed, int compiled) {
    Matcher extension = OTHER_EXTENSION.matcher(preprocessed);
    if (extension.find()) {
      String name = extension.group(extension.group(1) != null ? 1 : 2);
      throw firstUse(name, compiled).error("the extension " + name + " is not supported");
    }
  }

  /** The first line that has a word, in the file that is being compiled if that has it. */
  private Span firstUse(String word, int compiled) {
    Pattern pattern = Pattern.compile("\\b" + word + "\\b");
    for (int i = 0; i < files.size(); i++) {
      int index = (compiled + i) % files.size();
      String text = texts.get(index);
      Matcher use = pattern.matcher(text);
      if (use.find()) {
        return line(index, (int) text.substring(0, use.end()).lines().count(), word);
      }
    }
    return line(compiled, Integer.MAX_VALUE, "");
  }

  /**
   * The first of the compiler's errors. One that has no line of the user's is put at the end of the
   * file.
   */
  InputException error(GlslFrontEnd.Rejection rejection, int compiled) {
    String errors = UserNames.asWritten(String.valueOf(rejection.getMessage()));
    Matcher error = ERROR.matcher(errors);
    Matcher linking = LINKING.matcher(errors);
    if (linking.find()) {
      String name = linking.group(2);
      boolean recursive = linking.group(1).startsWith("Recursion");
      return firstUse(name, compiled)
          .error(
              "'"
                  + name
                  + (recursive
                      ? "' leads to a call of itself, and GLSL has no recursion"
                      : "' is declared and called, but has no body"));
    } else if (!error.find()) {
      throw rejection;
    }
    String message = error.group(3).strip().replaceFirst(" for header name: .*", "");
    String token = "";
    Matcher quoted = QUOTED.matcher(message);
    if (UNIFORM.matcher(message).find()) {
      message =
          "a uniform or sampler is not supported; pass the value as an argument, or use noisebake_seed or noisebake_texture";
    } else if (message.contains(REDEFINED)) {
      message = "GLSL has a built-in function with this name and these parameters; rename this one";
    } else if (quoted.matches()) {
      token = quoted.group(1);
      message = token.isEmpty() ? quoted.group(2) : "'" + token + "': " + quoted.group(2);
    }
    int index = error.group(2) == null ? -1 : indexOf(error.group(1));
    if (index >= 0) {
      return line(index, Integer.parseInt(error.group(2)), token).error(message);
    }
    return line(compiled, Integer.MAX_VALUE, token)
        .error(
            message.startsWith("syntax error")
                ? "the file ends too soon; is a } or a ; missing?"
                : message);
  }

  /** A line, or the last if there are fewer. An error marks the token in it, or else all of it. */
  private record SourceLine(String path, String text, int line, String token) implements Span {
    @Override
    public InputException error(String message) {
      String all = text.stripTrailing();
      int start = 0;
      for (int n = 1; n < line && all.indexOf('\n', start) >= 0; n++) {
        start = all.indexOf('\n', start) + 1;
      }
      String whole = all.substring(start).lines().findFirst().orElse("");
      String marked = token.isEmpty() || !whole.contains(token) ? whole.strip() : token;
      Matcher word = Pattern.compile("\\b" + Pattern.quote(marked) + "\\b").matcher(whole);
      int from = start + (word.find() ? word.start() : whole.indexOf(marked));
      return new SourceText(path, all).error(from, from + marked.length(), message);
    }
  }
}
