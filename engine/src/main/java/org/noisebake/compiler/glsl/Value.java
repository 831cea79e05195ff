package org.noisebake.compiler.glsl;

/** A GLSL literal or variable, and the outermost scope in which it is known. */
public final class Value {
  public final String text;
  public final GlslBuilder.Scope scope;

  Value(String text, GlslBuilder.Scope scope) {
    this.text = text;
    this.scope = scope;
  }

  public Value component(int i) {
    return new Value(text + "." + "xyzw".charAt(i), scope);
  }
}
