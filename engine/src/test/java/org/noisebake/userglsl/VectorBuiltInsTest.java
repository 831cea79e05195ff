package org.noisebake.userglsl;

import static java.lang.Math.ceil;
import static java.lang.Math.pow;
import static java.lang.Math.sqrt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** GLSL's functions of vectors and matrices, against the same in double precision. */
class VectorBuiltInsTest {
  @RegisterExtension static final BothDrivers DRIVERS = new BothDrivers();

  /** The vectors are in -1..1, and the matrix is far from singular. */
  private static final String START =
      """
      vec4 a, b;
      for (int i = 0; i < 4; i++) { a[i] = number(column, i) / 4.0; b[i] = number(column, i + 4) / 4.0; }
      mat4 m = mat4(1.0) + mat4(a, b, a.wzyx, b.wzyx) / 4.0;
      """;

  private static final Map<String, BiFunction<double[], double[], double[]>> CASES =
      Map.ofEntries(
          Map.entry("length(a)", (a, b) -> all(length(a))),
          Map.entry("distance(a, b)", (a, b) -> all(length(sum(a, -1, b)))),
          Map.entry("dot(a, b)", (a, b) -> all(dot(a, b))),
          Map.entry("normalize(a)", (a, b) -> each(i -> a[i] / length(a))),
          Map.entry(
              "cross(a.xyz, b.xyz), 0",
              (a, b) ->
                  each(
                      i ->
                          i == 3
                              ? 0
                              : a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3])),
          Map.entry("faceforward(a, b, a)", (a, b) -> each(i -> dot(a, b) < 0 ? a[i] : -a[i])),
          Map.entry("reflect(a, b)", (a, b) -> sum(a, -2 * dot(a, b), b)),
          Map.entry("refract(a, b, 0.75)", (a, b) -> refract(a, b, 0.75)),
          Map.entry("refract(a, b, 1.5)", (a, b) -> refract(a, b, 1.5)),
          Map.entry("m * b", (a, b) -> product(matrix(a, b), b)),
          Map.entry("b * m", (a, b) -> each(i -> dot(b, matrix(a, b)[i]))),
          Map.entry("(m * m)[2]", (a, b) -> product(matrix(a, b), matrix(a, b)[2])),
          Map.entry(
              "matrixCompMult(m, m * 0.5)[1]",
              (a, b) -> each(i -> 0.5 * pow(matrix(a, b)[1][i], 2))),
          Map.entry("outerProduct(a, b.xyz)[2]", (a, b) -> each(i -> a[i] * b[2])),
          Map.entry("transpose(mat4x3(m))[1]", (a, b) -> each(i -> matrix(a, b)[i][1])),
          Map.entry(
              "(mat3x4(m) * mat2x3(m))[1]",
              (a, b) -> product(Arrays.copyOf(matrix(a, b), 3), matrix(a, b)[1])),
          Map.entry(
              "determinant(mat2(m)), determinant(mat3(m)), determinant(m), 1",
              (a, b) -> each(i -> i == 3 ? 1 : determinant(matrix(a, b), i + 2))),
          Map.entry("inverse(mat2(m)) * b.xy, 0, 0", (a, b) -> solve(matrix(a, b), b, 2)),
          Map.entry("inverse(mat3(m)) * b.xyz, 0", (a, b) -> solve(matrix(a, b), b, 3)),
          Map.entry("inverse(m) * b", (a, b) -> solve(matrix(a, b), b, 4)),
          Map.entry(
              "lessThan(a.xy, b.xy), greaterThan(a.zw, b.zw)",
              (a, b) -> each(i -> bit((a[i] < b[i]) == (i < 2)))),
          Map.entry(
              "lessThanEqual(ceil(a.xy), ceil(b.xy)), greaterThanEqual(ceil(a.zw), ceil(b.zw))",
              (a, b) ->
                  each(i -> bit(i < 2 ? ceil(a[i]) <= ceil(b[i]) : ceil(a[i]) >= ceil(b[i])))),
          Map.entry(
              "equal(sign(a.xy), sign(b.xy)), not(notEqual(sign(a.zw), sign(b.zw)))",
              (a, b) -> each(i -> bit(a[i] * b[i] > 0))),
          Map.entry(
              "any(lessThan(a, b))",
              (a, b) -> all(bit(IntStream.range(0, 4).anyMatch(i -> a[i] < b[i])))),
          Map.entry(
              "all(lessThan(a, b))",
              (a, b) -> all(bit(IntStream.range(0, 4).allMatch(i -> a[i] < b[i])))));

  @Test
  void eachIsWithinAFewRoundings(@TempDir Path folder) throws IOException {
    List<String> calls = CASES.keySet().stream().sorted().toList();
    float[][][] table = DRIVERS.table(folder, Arguments.GLSL, START, calls, Arguments.COLUMNS);
    CASES.forEach(
        (call, reference) -> {
          for (int column = 0; column < Arguments.COLUMNS; column++) {
            float[] actual = table[calls.indexOf(call)][column];
            assertThat(each(i -> actual[i]))
                .as("%s in column %s", call, column)
                .containsExactly(
                    reference.apply(argument(column, 0), argument(column, 4)), within(3e-6));
          }
        });
  }

  private static double[] argument(int column, int first) {
    return each(i -> Arguments.number(column, first + i) / 4);
  }

  private static double[] each(IntToDoubleFunction component) {
    return IntStream.range(0, 4).mapToDouble(component).toArray();
  }

  private static double[] all(double x) {
    return each(i -> x);
  }

  private static double bit(boolean holds) {
    return holds ? 1 : 0;
  }

  private static double dot(double[] a, double[] b) {
    return Arrays.stream(each(i -> a[i] * b[i])).sum();
  }

  private static double length(double[] a) {
    return sqrt(dot(a, a));
  }

  private static double[] sum(double[] a, double times, double[] b) {
    return each(i -> a[i] + times * b[i]);
  }

  private static double[] refract(double[] incident, double[] normal, double eta) {
    double cosine = dot(normal, incident);
    double k = 1 - eta * eta * (1 - cosine * cosine);
    return each(i -> k < 0 ? 0 : eta * incident[i] - (eta * cosine + sqrt(k)) * normal[i]);
  }

  /** The columns of {@code m}. */
  private static double[][] matrix(double[] a, double[] b) {
    return IntStream.range(0, 4)
        .mapToObj(c -> each(r -> bit(c == r) + (c % 2 == 0 ? a : b)[c < 2 ? r : 3 - r] / 4))
        .toArray(double[][]::new);
  }

  private static double[] product(double[][] columns, double[] v) {
    return each(
        r -> IntStream.range(0, columns.length).mapToDouble(c -> columns[c][r] * v[c]).sum());
  }

  /** That of the top left corner, by elimination. */
  private static double determinant(double[][] columns, int side) {
    double[][] rest = columns.clone();
    double product = 1;
    for (int pivot = 0; pivot < side; pivot++) {
      product *= rest[pivot][pivot];
      for (int c = pivot + 1; c < side; c++) {
        rest[c] = sum(rest[c], -rest[c][pivot] / rest[pivot][pivot], rest[pivot]);
      }
    }
    return product;
  }

  /** The x for which the top left corner times x is {@code target}, by Cramer's rule. */
  private static double[] solve(double[][] columns, double[] target, int side) {
    return each(
        i -> {
          double[][] replaced = columns.clone();
          replaced[i] = target;
          return i < side ? determinant(replaced, side) / determinant(columns, side) : 0;
        });
  }
}
