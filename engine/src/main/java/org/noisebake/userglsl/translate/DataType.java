package org.noisebake.userglsl.translate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.userglsl.graph.Scalar;
import org.noisebake.userglsl.graph.ScalarGraph;
import org.noisebake.userglsl.graph.Sort;

/**
 * A type of the user's GLSL. A value of any type is a flat list of scalars; a matrix is its
 * columns.
 *
 * @param sort that of a scalar, or of a vector's components; null for any other type
 * @param parts the type of each component, column, element or member
 * @param size how many scalars it has
 */
public record DataType(@Nullable Sort sort, boolean signed, List<DataType> parts, int size) {
  static final DataType VOID = new DataType(null, false, List.of(), 0);

  static DataType scalar(Sort sort, boolean signed) {
    return new DataType(sort, signed, List.of(), 1);
  }

  /** A vector of so many of this scalar. */
  DataType vector(int count) {
    return new DataType(sort, signed, Collections.nCopies(count, this), count);
  }

  static DataType composite(List<DataType> parts) {
    int size = 0;
    for (DataType part : parts) {
      size += part.size;
    }
    return new DataType(null, false, parts, size);
  }

  /** Where a part starts among the scalars. */
  int offsetOf(int part) {
    int offset = 0;
    for (int i = 0; i < part; i++) {
      offset += parts.get(i).size;
    }
    return offset;
  }

  List<Scalar> zeros(ScalarGraph graph) {
    if (sort != null) {
      return Collections.nCopies(size, graph.constant(sort, 0));
    }
    List<Scalar> zeros = new ArrayList<>();
    for (DataType part : parts) {
      zeros.addAll(part.zeros(graph));
    }
    return zeros;
  }

  /** The name of a scalar or a vector in GLSL. */
  public String glslName() {
    String scalar =
        sort == Sort.FLOAT ? "float" : sort == Sort.BOOL ? "bool" : signed ? "int" : "uint";
    return size == 1 ? scalar : (sort == Sort.FLOAT ? "" : scalar.substring(0, 1)) + "vec" + size;
  }
}
