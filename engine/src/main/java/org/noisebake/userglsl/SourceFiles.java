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
  /** Every file is GLSL 4.50, and counts once, whatever it says. */
  private static final Pattern IGNORED =
      Pattern.compile("(?m)^[ \\t]*#[ \\t]*(version[ \\t]+\\d+[ \\t]*\\w*|pragma[ \\t]+once\\b)");

  private static final Pattern ERROR = Pattern.compile("(?m)^(\\w+):(?:(\\d+):)? error: (.*)$");
  private static final Pattern QUOTED = Pattern.compile("'(.*?)' : +(.*)");

  /** What the compiler says of a uniform or a sampler that is declared as OpenGL has them. */
  private static final Pattern UNIFORM =
      Pattern.compile("non-opaque uniforms|requires? layout\\(binding|atomic counter");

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
    return index < 0
        ? null
        : new SourceLine(files.get(index).path().toString(), texts.get(index), line, "");
  }

  /**
   * The first of the compiler's errors. One that has no line of the user's is put at the end of the
   * file.
   */
  InputException error(GlslFrontEnd.Rejection rejection, int compiled) {
    Matcher error = ERROR.matcher(String.valueOf(rejection.getMessage()));
    if (!error.find()) {
      throw rejection;
    }
    String message = error.group(3).strip();
    String token = "";
    Matcher quoted = QUOTED.matcher(message);
    if (UNIFORM.matcher(message).find()) {
      message =
          "a uniform or sampler is not supported; pass the value as an argument, or use noisebake_seed or noisebake_texture";
    } else if (quoted.matches()) {
      token = quoted.group(1);
      message = token.isEmpty() ? quoted.group(2) : "'" + token + "': " + quoted.group(2);
    }
    int index = error.group(2) == null ? -1 : indexOf(error.group(1));
    int line = index < 0 ? Integer.MAX_VALUE : Integer.parseInt(error.group(2));
    int shown = index < 0 ? compiled : index;
    return new SourceLine(files.get(shown).path().toString(), texts.get(shown), line, token)
        .error(message);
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
