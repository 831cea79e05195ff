package org.noisebake.syntax.yaml;

import java.util.Arrays;
import java.util.Optional;
import org.noisebake.error.InputException;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.SourceText;
import org.noisebake.syntax.Spelling;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** Text to YAML nodes, within the limits, with errors in the form of all others. */
final class YamlDocument extends Composer {
  /** Every scalar stays text, since its key decides what it means. */
  private static final LoadSettings SETTINGS =
      LoadSettings.builder()
          .setSchema(new FailsafeSchema())
          .setMaxAliasesForCollections(Integer.MAX_VALUE)
          .setBufferSize(8192)
          .build();

  private final SourceText source;
  private int depth;

  private YamlDocument(SourceText source) {
    super(SETTINGS, new ParserImpl(SETTINGS, new StreamReader(SETTINGS, untabbed(source.text()))));
    this.source = source;
  }

  /** The document's root, unless it has only blank lines and comments. */
  static Optional<Node> compose(SourceText source) {
    String text = source.text();
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      if (!StreamReader.isPrintable(text.codePointAt(i))) {
        throw source.error(i, i + 1, "this is not text; save the file as UTF-8");
      }
    }
    try {
      return new YamlDocument(source).getSingleNode();
    } catch (MarkedYamlEngineException e) {
      throw explain(source, e);
    } catch (YamlEngineException | IllegalArgumentException e) {
      throw source.error(0, 0, "this is not YAML: " + e.getMessage());
    }
  }

  static int offset(SourceText source, Optional<Mark> mark) {
    String text = source.text();
    int index = mark.isPresent() ? mark.get().getIndex() : 0;
    return text.offsetByCodePoints(0, Math.min(index, text.codePointCount(0, text.length())));
  }

  @Override
  protected SequenceNode composeSequenceNode(Optional<Anchor> anchor) {
    descend();
    SequenceNode node = super.composeSequenceNode(anchor);
    depth--;
    return node;
  }

  @Override
  protected Node composeMappingNode(Optional<Anchor> anchor) {
    descend();
    Node node = super.composeMappingNode(anchor);
    depth--;
    return node;
  }

  private void descend() {
    if (++depth > Limits.NESTING) {
      int at = offset(source, parser.peekEvent().getStartMark());
      throw source.error(at, at + 1, Limits.TOO_DEEP);
    }
  }

  /** YAML 1.2 allows a tab wherever it does not indent a block; the scanner allows fewer. */
  private static String untabbed(String text) {
    if (text.indexOf('\t') < 0) {
      return text;
    }
    if (text.stripLeading().startsWith("{")) {
      return text.replace('\t', ' ');
    }
    char[] chars = text.toCharArray();
    int lineStart = 0;
    boolean indenting = true;
    for (int i = 0; i <= chars.length; i++) {
      char c = i < chars.length ? chars[i] : '\n';
      if (indenting && (SourceText.isBreak(c) || c == '#')) {
        Arrays.fill(chars, lineStart, i, ' ');
      }
      if (SourceText.isBreak(c)) {
        lineStart = i + 1;
        indenting = true;
      } else if (c != ' ' && c != '\t') {
        indenting = false;
      } else if (!indenting) {
        chars[i] = ' ';
      }
    }
    return new String(chars);
  }

  private static InputException explain(SourceText source, MarkedYamlEngineException e) {
    String text = source.text();
    String problem = String.valueOf(e.getProblem());
    boolean unfinished = problem.contains("end of stream") || problem.contains("expected ':'");
    int at =
        offset(
            source,
            unfinished && e.getContextMark().isPresent() ? e.getContextMark() : e.getProblemMark());
    int lineStart = at;
    while (lineStart > 0 && !SourceText.isBreak(text.charAt(lineStart - 1))) {
      lineStart--;
    }
    String before = text.substring(lineStart, at).strip();
    String value = before.substring(before.indexOf(':') + 1).strip();
    boolean block = !text.stripLeading().startsWith("{");
    String message;
    if (text.startsWith("\t", at)) {
      message = "YAML does not allow a tab for indenting; use spaces";
    } else if (text.startsWith("```", at)) {
      message = "this is a Markdown fence; delete the line";
    } else if (text.contains(":\u00a0")) {
      at = text.indexOf(":\u00a0") + 1;
      message = "YAML needs a space after a colon" + Spelling.oddCharacter("\u00a0");
    } else if (problem.contains("end of stream")) {
      message = "this quote is never closed";
    } else if (problem.contains("expected ':'")) {
      message = "expected 'key: value', with a space after the colon";
    } else if (problem.contains("another document")) {
      message = "a second YAML document starts here; put each recipe in a file of its own";
    } else if (problem.contains("mapping values are not allowed")) {
      message =
          "unexpected ':'; line this key up with its neighbours, put a space after the colon of"
              + " the key above, or write an argument as name=value";
    } else if (block && before.startsWith("file") && value.startsWith("{")) {
      message = "put a pattern that starts with '{' in quotes";
    } else if (block && (value.startsWith("\"#") || value.startsWith("'#"))) {
      message =
          "YAML ends the value before this; if an expression starts with a colour, put"
              + " all of it in brackets";
    } else if (problem.contains("<document start>")) {
      message = "the map has ended before this; one document holds one";
    } else if (before.isEmpty() && problem.contains("<block end>")) {
      message = "this line is not indented like its neighbours";
    } else {
      message = "this is not YAML: " + problem;
    }
    return source.error(at, at + 1, message);
  }
}
