package org.noisebake.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.noisebake.error.InputException;
import org.noisebake.testing.Driver;

/** A recipe's own functions. */
class UserFunctionTest {
  @RegisterExtension static final TestRenderer RIG = new TestRenderer(Driver.LAVAPIPE, 0);

  private static final String LIBRARY =
      """
      size: 24x12
      params: {count: 3}
      fields:
        stripes: fract(count * u)
      functions:
        rings(count, wobble=0.3): fract(count * (v + wobble * fbm(perlin(4))))
        moved(f, by=0.25): offset(f, by)
        hides(u, count=count + u): u + count * stripes
        pebble(flat):
          fields:
            stripes: r * r
            r: 2 * distance(uv, vec2(0.5, 0.5))
          value: flat * sqrt(1 - stripes)
        hands_on(way, places, cubic): ramp(perlin(cubic, fade=way) * value(2, fade=cubic), 0, 1, at=places)
        length(a): 7 * a
        power(n): pow(u - 0.5, n)
      """;

  private static String recipe(String functions, String expression) {
    return TestRenderer.recipe("functions:\n  " + functions.replace("; ", "\n  "), expression);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rings(wobble=u, count=5) + rings(2) | fract(5 * (v + u * fbm(perlin(4)))) + fract(2 * (v + 0.3 * fbm(perlin(4))))
          moved(moved(perlin(3)), u)          | offset(offset(perlin(3), 0.25), u)
          hides(v)                            | v + (3 + v) * fract(3 * u)
          pebble(stripes)                     | fract(3 * u) * sqrt(1 - 2 * distance(uv, 0.5) * (2 * distance(uv, 0.5)))
          hands_on(linear, [0.2, 0.6], 5)     | ramp(perlin(5, fade=linear) * value(2, fade=cubic), 0, 1, at=[0.2, 0.6])
          length(u) + circle(0.1) + power(3)  | 7 * u + (distance(p, vec2(0.5, 0.25)) - 0.1) + pow(u - 0.5, 3)
          """)
  void aCallHasTheBitsOfItsBodyTypedOut(String call, String typedOut) {
    assertThat(RIG.floats(TestRenderer.recipe(LIBRARY, call)))
        .isEqualTo(RIG.floats(TestRenderer.recipe("size: 24x12", typedOut)));
  }

  @Test
  void anErrorShowsTheChainOfCalls() {
    String recipe = recipe("inner(a): circle(a); outer(b): 1 + inner(b)", "outer(uv)");

    assertThatThrownBy(() -> TestRenderer.compile(recipe))
        .hasMessage(
            """
            test.yaml:2:20: circle's 'radius' takes a scalar, not a vec2
              inner(a): circle(a)
                               ^
            test.yaml:3:17: in this call of inner
              outer(b): 1 + inner(b)
                            ^^^^^^^^
            test.yaml:6:5: in this call of outer
                outer(uv)
                ^^^^^^^^^\
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          f(a): g(a); g(a): f(a)    | u             | 3:9: 'f' calls itself: f -> g -> f
          fill(d): fill(d, 0.1)     | u             | it hides the built-in function
          f(a=f(1)): a              | u             | 'f' calls itself
          f(): {fields: {a: b, b: a}, value: a} | f() | 'a' is defined by itself
          f(a, b=2): a              | f()           | 'a' is missing from f(a, b=2)
          f(a): a                   | f(1, 2)       | one argument too many for f(a)
          f(size): size             | f(sise=1)     | did you mean 'size'?
          f(size): sise             | f(1)          | did you mean 'size'?
          f(a): 1                   | f(perlim(4))  | there is no function 'perlim'
          f(a): g(); g(): a         | f(1)          | there is no field or param 'a'
          grain(): u                | grian()       | did you mean 'grain'?
          grain(): u                | grain         | call it with brackets
          f: u                      | u             | as in 'f():'
          f(1): u                   | u             | a parameter is a name
          f(a, a): u                | u             | 'a' is given twice
          f(a): u; f(b): v          | u             | 'f' is already a function
          f(): {fields: {a: 1}}     | u             | f needs 'value:'
          f(): u                    | to_hsv(u)     | 5:5: in to_hsv: a scalar has the components
          f(): u                    | greatest(uv)  | there is no function 'greatest'
          f(): u                    | 2 * "a.png"   | this is a path
          f(): u                    | value(2, fade="cubic") | takes no quotes
          """)
  void errorsNameTheCause(String functions, String expression, String message) {
    assertThatThrownBy(() -> TestRenderer.compile(recipe(functions, expression)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  /** Written out, each of these has 2^100 calls, so a checker that tried would never end. */
  @ParameterizedTest
  @ValueSource(
      strings = {"F(a) + F(a)", "F(a + 1) * F(2 * a)", "F(F(a))", "F(a) + offset(F(a), a)"})
  void callsThatDoubleAtEachLevelAreRefused(String body) {
    StringBuilder functions = new StringBuilder("f0(a): sin(a)");
    for (int level = 1; level <= 100; level++) {
      functions.append("; f" + level + "(a): " + body.replace("F", "f" + (level - 1)));
    }

    assertThatThrownBy(() -> TestRenderer.compile(recipe(functions.toString(), "f100(u)")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("longer than the limit")
        .hasMessageContaining("in this call of f100");
  }
}
