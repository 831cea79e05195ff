package org.noisebake.syntax.yaml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.noisebake.error.InputException;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.ListText;
import org.noisebake.syntax.Names;
import org.noisebake.syntax.SourceText;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.Spelling;
import org.noisebake.syntax.Text;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A value in a YAML or JSON document, with its key. */
public final class YamlNode implements Span {
  /** What the entries of one document share: aliases may not expand it past the limit. */
  private static final class Document {
    final SourceText source;
    long remaining = Limits.RECIPE_BYTES;

    Document(SourceText source) {
      this.source = source;
    }
  }

  private final Document document;
  private final Text key;
  private final Node node;

  private YamlNode(Document document, Text key, Node node) {
    this.document = document;
    this.key = key;
    this.node = node;
  }

  /** The root of a document, which messages call {@code what}; empty if there is none. */
  public static Optional<YamlNode> root(SourceText source, String what) {
    Optional<Node> root = YamlDocument.compose(source);
    return root.isEmpty()
        ? Optional.empty()
        : Optional.of(new YamlNode(new Document(source), Text.of(source.name(), what), root.get()));
  }

  public Text key() {
    return key;
  }

  public String name() {
    return key.value();
  }

  public boolean isMap() {
    return node instanceof MappingNode;
  }

  public boolean isList() {
    return node instanceof SequenceNode;
  }

  /** Whether the key has nothing after it, or {@code null}. */
  public boolean isNull() {
    return node instanceof ScalarNode scalar
        && scalar.isPlain()
        && (scalar.getValue().isEmpty() || scalar.getValue().equals("null"));
  }

  /** The value, which must be a scalar that is not blank. */
  public Text text() {
    if (!(node instanceof ScalarNode scalar)) {
      throw error(name() + " takes a single value, not a " + (isMap() ? "map" : "list"));
    }
    Text text = spend(scalar);
    if (text.value().isBlank() || isNull()) {
      throw text.cutShort(name() + " needs a value");
    }
    return text;
  }

  /** A scalar, or the scalars of a list with commas between them. */
  public Text joined() {
    return isList() ? ListText.of(this) : text();
  }

  /** The items of a list; anything else is a list of one. */
  public List<YamlNode> items() {
    if (!(node instanceof SequenceNode sequence)) {
      return List.of(this);
    }
    List<YamlNode> items = new ArrayList<>();
    for (Node item : sequence.getValue()) {
      items.add(new YamlNode(document, key, item));
    }
    return items;
  }

  /** A map's entries in order. No key may be repeated, or be missing from {@code known}. */
  public Map<String, YamlNode> entries(@Nullable Collection<String> known) {
    Map<String, YamlNode> entries = new LinkedHashMap<>();
    if (isNull()) {
      return entries;
    }
    if (!(node instanceof MappingNode map)) {
      throw error(name() + " is a map of 'name: value', with a space after each colon");
    }
    for (NodeTuple tuple : map.getValue()) {
      if (!(tuple.getKeyNode() instanceof ScalarNode scalar)) {
        throw new YamlNode(document, key, tuple.getKeyNode()).error("a key must be a name");
      }
      Text name = spend(scalar);
      if (known != null && !known.contains(name.value())) {
        throw name.error(name() + " has no key '" + name.value() + "'" + hint(name, known));
      }
      if (entries.put(name.value(), new YamlNode(document, name, tuple.getValueNode())) != null) {
        throw name.error("'" + name.value() + "' is given twice; remove or rename one");
      }
    }
    return entries;
  }

  @Override
  public InputException error(String message) {
    SourceText source = document.source;
    return source.error(
        YamlDocument.offset(source, node.getStartMark()),
        YamlDocument.offset(source, node.getEndMark()),
        message);
  }

  private static String hint(Text name, Collection<String> known) {
    String odd = Names.hint(name.value());
    return odd.isEmpty() ? Spelling.suggestOrList(name.value(), known) : odd;
  }

  private Text spend(ScalarNode scalar) {
    document.remaining -= Math.max(1, scalar.getValue().length());
    if (document.remaining < 0) {
      throw key.error("with its aliases written out, this is larger than the limit of 1 MiB");
    }
    return new YamlText(document.source, scalar);
  }
}
