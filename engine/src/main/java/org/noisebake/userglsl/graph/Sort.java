package org.noisebake.userglsl.graph;

/** The type of a scalar. Signed and unsigned integers are one, and differ by their operations. */
public enum Sort {
  FLOAT("float"),
  INTEGER("uint"),
  BOOL("bool");

  final String glsl;

  Sort(String glsl) {
    this.glsl = glsl;
  }
}
