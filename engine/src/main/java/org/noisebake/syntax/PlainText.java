package org.noisebake.syntax;

/** A value that is the whole of its source, with no quoting. */
record PlainText(SourceText source) implements Text {
  @Override
  public String value() {
    return source.text();
  }

  @Override
  public Span span(int start, int end) {
    return source.span(start, end);
  }
}
