package org.noisebake.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.error.InputException;
import org.noisebake.recipe.Params;
import org.noisebake.syntax.expression.Expr;
import org.noisebake.syntax.expression.ExpressionParser;

class ExpressionParserTest {
  private static Expr parse(String text) {
    return ExpressionParser.parse("-e", text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          1 + 2 * 3;                      1 + (2 * 3)
          1 - 2 - 3;                      (1 - 2) - 3
          8 / 4 * 2;                      (8 / 4) * 2
          -a * b;                         (-a) * b
          -a.x;                           -a.x
          a - -b;                         a - (-b)
          +a;                             a
          a or b and not c < d + 1;       a or (b and (not (c < (d + 1))))
          not a and b;                    (not a) and b
          (a + b).xy.x;                   (a + b).xy.x
          .5 + 1. + 2e3 + 1.5E-2;         ((0.5 + 1) + 2000) + 0.015
          f(a, b = c == d, at=[1, 2],);   f(a, b=c == d, at=[1, 2])
          f();                            f()
          "#FF8000" + '#fff' + #1234;     (#ff8000 + #ffffff) + #11223344
          höhe * notes;                   höhe * notes
          """)
  void groupsByPrecedenceAndFromTheLeft(String text, String grouped) {
    assertThat(Params.show(parse(text))).isEqualTo(grouped);
  }

  @Test
  void readsColoursAsNumbersFromZeroToOne() {
    assertThat(((Expr.Colour) parse("\"#ff003380\"")).components())
        .isEqualTo(List.of(1.0, 0.0, 0.2, 128 / 255.0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          u ^ 2;              3;  write pow(x, y)
          u ** 2;             3;  write pow(x, y)
          u % 2;              3;  write mod(x, y)
          a && b;             3;  write 'and'
          2u;                 1;  a product needs '*'
          1.2.3;              1;  is not a number
          1e999;              1;  too large
          f(a, g(b);          2;  never closed
          f(a));              5;  closes nothing
          f(a b);             5;  expected ',' or ')'
          f(a: 1);            4;  name=value
          u +;                4;  the expression ends
          a = 1;              3;  write '=='
          0 < u < 1;          7;  do not chain
          u.;                 3;  components
          "#12345";           1;  a colour is
          f(fade=" ");        8;  a colour is
          f(“#ffffff”);       3;  curly quotes
          1 − u;              3;  plain '-'
          """)
  void saysWhereAndWhatNext(String text, int column, String advice) {
    assertThatThrownBy(() -> parse(text))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("-e:1:" + column + ": ")
        .hasMessageContaining(advice)
        .hasMessageContaining("\n" + text + "\n" + " ".repeat(column - 1) + "^");
  }

  @ParameterizedTest
  @CsvSource({"(,)", "f(,)", "[,]", "-,''", "'not ',''", "'',.x"})
  void nestsTwoHundredDeepAndNoMore(String open, String close) {
    assertThat(parse(open.repeat(200) + "u" + close.repeat(200))).isNotNull();
    for (int depth : new int[] {201, 100_000}) {
      assertThatThrownBy(() -> parse(open.repeat(depth) + "u" + close.repeat(depth)))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("limit of 200");
    }
  }

  @Test
  void limitsTheLengthOfAList() {
    assertThat(((Expr.Application) parse("f(" + "u,".repeat(1024) + ")")).arguments())
        .hasSize(1024);
    assertThatThrownBy(() -> parse("f(" + "u,".repeat(1025) + ")"))
        .hasMessageContaining("limit of 1024");
  }

  @Test
  void takesALongFlatSum() {
    Expr sum = parse("f(u).x" + " + f(u).x".repeat(50_000));
    int terms = 1;
    for (; sum instanceof Expr.Application call; sum = call.arguments().get(0).value()) {
      terms++;
    }
    assertThat(terms).isEqualTo(50_001);
  }

  @Test
  void showsOnlyThePartOfALongLineWithTheError() {
    assertThatThrownBy(() -> parse("u + ".repeat(1000) + "?" + " + u".repeat(1000)))
        .hasMessageStartingWith("-e:1:4001: ")
        .satisfies(
            error -> {
              List<String> lines = String.valueOf(error.getMessage()).lines().toList();
              assertThat(lines.get(1)).hasSizeLessThan(200);
              assertThat(lines.get(1).indexOf('?')).isEqualTo(lines.get(2).indexOf('^'));
            });
  }
}
