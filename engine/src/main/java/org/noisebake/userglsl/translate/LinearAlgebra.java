package org.noisebake.userglsl.translate;

import java.util.ArrayList;
import java.util.List;
import org.noisebake.userglsl.graph.Floats;
import org.noisebake.userglsl.graph.Scalar;
import org.noisebake.userglsl.graph.ScalarGraph;

/**
 * Vectors and matrices. A matrix is its columns, one after another. Sums run from first to last.
 */
record LinearAlgebra(ScalarGraph graph, Floats floats) {
  Scalar dot(List<Scalar> a, List<Scalar> b) {
    Scalar sum = floats.of(0);
    for (int i = 0; i < a.size(); i++) {
      sum = floats.add(sum, floats.multiply(a.get(i), b.get(i)));
    }
    return sum;
  }

  List<Scalar> scaled(List<Scalar> v, Scalar factor) {
    List<Scalar> scaled = new ArrayList<>();
    for (Scalar component : v) {
      scaled.add(floats.multiply(component, factor));
    }
    return scaled;
  }

  List<Scalar> minus(List<Scalar> a, List<Scalar> b) {
    List<Scalar> difference = new ArrayList<>();
    for (int i = 0; i < a.size(); i++) {
      difference.add(floats.subtract(a.get(i), b.get(i)));
    }
    return difference;
  }

  /** The squares of tame numbers are never flushed, so a very short vector has a length. */
  Scalar length(List<Scalar> v) {
    List<Scalar> tame = new ArrayList<>();
    for (Scalar component : v) {
      tame.add(floats.tame(component));
    }
    return v.size() == 1 ? floats.abs(v.get(0)) : floats.sqrt(dot(tame, tame));
  }

  /** The zero vector stays as it is. */
  List<Scalar> normalize(List<Scalar> v) {
    return divided(v, length(v));
  }

  private List<Scalar> divided(List<Scalar> v, Scalar divisor) {
    List<Scalar> quotients = new ArrayList<>();
    for (Scalar component : v) {
      quotients.add(floats.divide(component, divisor));
    }
    return quotients;
  }

  List<Scalar> cross(List<Scalar> a, List<Scalar> b) {
    List<Scalar> cross = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      int j = (i + 1) % 3;
      int k = (i + 2) % 3;
      cross.add(
          floats.subtract(
              floats.multiply(a.get(j), b.get(k)), floats.multiply(a.get(k), b.get(j))));
    }
    return cross;
  }

  List<Scalar> faceForward(List<Scalar> normal, List<Scalar> incident, List<Scalar> reference) {
    return scaled(normal, floats.ifNegative(dot(reference, incident), floats.of(1), floats.of(-1)));
  }

  List<Scalar> reflect(List<Scalar> incident, List<Scalar> normal) {
    return minus(incident, scaled(normal, floats.multiply(floats.of(2), dot(normal, incident))));
  }

  List<Scalar> refract(List<Scalar> incident, List<Scalar> normal, Scalar eta) {
    Scalar one = floats.of(1);
    Scalar cosine = dot(normal, incident);
    Scalar sineSquared = floats.subtract(one, floats.multiply(cosine, cosine));
    Scalar k = floats.subtract(one, floats.multiply(floats.multiply(eta, eta), sineSquared));
    Scalar along = floats.add(floats.multiply(eta, cosine), floats.sqrt(k));
    List<Scalar> refracted = minus(scaled(incident, eta), scaled(normal, along));
    return scaled(refracted, floats.ifNegative(k, floats.of(0), one));
  }

  /**
   * The product of two matrices, where {@code a} has so many columns and {@code b} as many rows.
   */
  List<Scalar> product(List<Scalar> a, List<Scalar> b, int inner) {
    List<Scalar> rows = transpose(a, inner);
    List<Scalar> product = new ArrayList<>();
    for (int column = 0; column < b.size(); column += inner) {
      for (int row = 0; row < rows.size(); row += inner) {
        product.add(dot(rows.subList(row, row + inner), b.subList(column, column + inner)));
      }
    }
    return product;
  }

  static List<Scalar> transpose(List<Scalar> matrix, int columns) {
    int rows = matrix.size() / columns;
    List<Scalar> transposed = new ArrayList<>();
    for (int i = 0; i < matrix.size(); i++) {
      transposed.add(matrix.get(i % columns * rows + i / columns));
    }
    return transposed;
  }

  /** Laplace's expansion along the first column. The graph shares the minors. */
  Scalar determinant(List<Scalar> matrix) {
    List<Scalar> cofactors = new ArrayList<>();
    for (int row = 0; row < side(matrix); row++) {
      cofactors.add(cofactor(matrix, 0, row));
    }
    return matrix.isEmpty() ? floats.of(1) : dot(cofactors, matrix);
  }

  private Scalar cofactor(List<Scalar> matrix, int column, int row) {
    int side = side(matrix);
    List<Scalar> rest = new ArrayList<>();
    for (int i = 0; i < matrix.size(); i++) {
      if (i / side != column && i % side != row) {
        rest.add(matrix.get(i));
      }
    }
    Scalar minor = determinant(rest);
    return (column + row) % 2 == 0 ? minor : floats.negate(minor);
  }

  List<Scalar> inverse(List<Scalar> matrix) {
    int side = side(matrix);
    List<Scalar> adjugate = new ArrayList<>();
    for (int i = 0; i < matrix.size(); i++) {
      adjugate.add(cofactor(matrix, i % side, i / side));
    }
    return divided(adjugate, determinant(matrix));
  }

  private static int side(List<Scalar> matrix) {
    return (int) Math.sqrt(matrix.size());
  }
}
