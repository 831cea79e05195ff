package org.noisebake.field;

import java.util.Optional;
import org.noisebake.field.Field.Constant;
import org.noisebake.function.Parameter;
import org.noisebake.function.Parameter.Takes;
import org.noisebake.syntax.Span;
import org.noisebake.syntax.Values;

/** What a parameter asks of the argument at {@code span}, in a space of so many dimensions. */
record ArgumentRules(String function, Parameter parameter, int dimensions, Span span) {

  /** {@code constant} is the argument's value, if the host can work it out. */
  void check(Type type, Optional<Constant> constant) {
    Takes takes = parameter.takes();
    boolean perAxis = takes == Takes.POINT || takes == Takes.AXES;
    if (perAxis && type.size() != 1 && type.size() != dimensions) {
      String advice =
          type.size() == 3 && type.isSigned() ? "; in a flat image, curl makes a flow" : "";
      refuse("takes a scalar or a vec" + dimensions + " here, not a " + type + advice);
    } else if (!perAxis && takes != Takes.ANY && takes != Takes.MANY && type.size() != 1) {
      refuse("takes a scalar, not a " + type);
    } else if (takes.isConstant() && constant.isEmpty()) {
      refuse("cannot change from place to place; use numbers, params and arithmetic on them");
    }
    if (constant.isPresent()) {
      for (double number : constant.get().numbers()) {
        check(number);
      }
    }
  }

  private void check(double number) {
    if (parameter.takes() == Takes.WHOLE && number != Math.rint(number)) {
      refuse("must be a whole number, not " + Values.show(number));
    } else if (number > parameter.most()) {
      refuse("is " + Values.show(number) + ", past the limit of " + Values.show(parameter.most()));
    } else if (number <= 0 && parameter.least() > 0 && parameter.least() < 1) {
      refuse("must be above 0, not " + Values.show(number));
    } else if (number < parameter.least()) {
      refuse("must be at least " + Values.show(parameter.least()) + ", not " + Values.show(number));
    }
  }

  private void refuse(String why) {
    throw span.error(function + "'s '" + parameter.name() + "' " + why);
  }
}
