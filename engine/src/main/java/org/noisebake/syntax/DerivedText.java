package org.noisebake.syntax;

/** A value that nobody typed, and the place of what it was made from. */
record DerivedText(Span place, String value) implements Text {
  @Override
  public Span span(int start, int end) {
    return place;
  }
}
