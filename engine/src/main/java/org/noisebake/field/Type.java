package org.noisebake.field;

import java.util.List;

/** What a field's value means, and how many numbers it has. */
public record Type(Kind kind, int size) {
  public static final Type SCALAR = new Type(Kind.VECTOR, 1);

  /** The meaning decides how a value is averaged and written. A scalar is a vector of one. */
  public enum Kind {
    VECTOR,
    COLOUR,
    DIRECTION,
    NORMAL,
    /** A sum or multiple of normals. It is written as a normal is, but keeps its length. */
    SCALED_NORMAL
  }

  /** A scalar or a plain vector. */
  public static Type vector(int size) {
    return new Type(Kind.VECTOR, size);
  }

  /** A signed vector of two or three numbers. */
  public static Type direction(int size) {
    return new Type(Kind.DIRECTION, size);
  }

  /** A colour of three numbers, or of four with alpha. */
  public static Type colour(int size) {
    return new Type(Kind.COLOUR, size);
  }

  public boolean isColour() {
    return kind == Kind.COLOUR;
  }

  /** Whether this is a direction or a normal. */
  public boolean isSigned() {
    return kind == Kind.DIRECTION || isNormal();
  }

  /** Whether this is a normal, of unit length or not. */
  public boolean isNormal() {
    return kind == Kind.NORMAL || kind == Kind.SCALED_NORMAL;
  }

  /**
   * Arithmetic leaves a colour's alpha alone unless two operands have one.
   *
   * @return the operand whose alpha is this type's {@code component}, or -1 if that is worked out
   */
  public int alphaKeeper(int component, List<? extends Field> operands) {
    int keeper = -1;
    int count = 0;
    for (int i = 0; i < operands.size(); i++) {
      if (operands.get(i).type().size() == 4) {
        keeper = i;
        count++;
      }
    }
    return isColour() && component == 3 && count == 1 ? keeper : -1;
  }

  /** The name that users see. */
  @Override
  public String toString() {
    return switch (kind) {
      case VECTOR -> size == 1 ? "scalar" : "vec" + size;
      case COLOUR -> size == 4 ? "colour with alpha" : "colour";
      case DIRECTION -> size + "D direction";
      case NORMAL -> "normal";
      case SCALED_NORMAL -> "scaled normal";
    };
  }
}
