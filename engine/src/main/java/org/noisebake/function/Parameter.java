package org.noisebake.function;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One parameter of a function.
 *
 * @param fallback the default, as an expression; empty if the function does without; null if the
 *     argument is required
 * @param least with {@code most}, the range of a constant argument
 */
public record Parameter(
    String name,
    Takes takes,
    @Nullable String fallback,
    double least,
    double most,
    List<String> choices,
    String help) {

  /** What an argument may be. */
  public enum Takes {
    /** A field of any type. */
    ANY,
    /** A scalar field. */
    SCALAR,
    /** A field with one number an axis. */
    POINT,
    /** All the remaining unnamed arguments. */
    MANY,
    /** A list of scalar fields in brackets. */
    LIST,
    /** A constant. */
    NUMBER,
    /** A whole constant. */
    WHOLE,
    /** A constant, or one an axis. */
    AXES,
    /** A path in quotes, or a param that is one. */
    PATH,
    /** One of a few words. */
    CHOICE;

    public boolean isField() {
      return this == ANY || this == SCALAR || this == POINT;
    }

    public boolean isConstant() {
      return this == NUMBER || this == WHOLE || this == AXES;
    }
  }

  public static Parameter taking(Takes takes, String name, String help) {
    return new Parameter(name, takes, null, -Double.MAX_VALUE, Double.MAX_VALUE, List.of(), help);
  }

  public static Parameter any(String name, String help) {
    return taking(Takes.ANY, name, help);
  }

  /** The first word is the default. */
  public static Parameter choice(String name, String help, String... words) {
    return new Parameter(name, Takes.CHOICE, words[0], 0, words.length, List.of(words), help);
  }

  public Parameter or(String fallback) {
    return new Parameter(name, takes, fallback, least, most, choices, help);
  }

  public Parameter optional() {
    return or("");
  }

  public Parameter within(double least, double most) {
    return new Parameter(name, takes, fallback, least, most, choices, help);
  }

  /** As a signature shows it. */
  String written() {
    if (takes == Takes.MANY) {
      return name + "...";
    } else if (takes == Takes.CHOICE) {
      return name + "=" + String.join("|", choices);
    }
    return fallback == null ? name : name + "=" + fallback;
  }
}
