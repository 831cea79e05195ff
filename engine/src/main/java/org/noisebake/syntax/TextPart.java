package org.noisebake.syntax;

/** The characters of {@code whole} that start at {@code offset}. */
record TextPart(Text whole, int offset, String value) implements Text {
  @Override
  public Span span(int start, int end) {
    int length = whole.value().length();
    return whole.span(Math.min(offset + start, length), Math.min(offset + end, length));
  }
}
