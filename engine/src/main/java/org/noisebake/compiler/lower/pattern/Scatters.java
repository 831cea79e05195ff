package org.noisebake.compiler.lower.pattern;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.noisebake.analysis.StampLayout;
import org.noisebake.compiler.glsl.GlslBuilder;
import org.noisebake.compiler.glsl.Value;
import org.noisebake.compiler.lower.Emitter;
import org.noisebake.compiler.lower.EvalContext;
import org.noisebake.compiler.lower.Loops;
import org.noisebake.field.Field;

/**
 * The code of one scatter, through {@code pattern/scatter.glsl}.
 *
 * <p>The candidates for a position are taken 32 at a time. A cheap loop marks those that are near
 * enough to cover it, and a second loop visits only the marked ones. So neighbouring invocations
 * evaluate the costly fields in step, each for a stamp of its own, where a branch in one loop would
 * make all wait for any.
 */
public final class Scatters {
  private static final int BATCH = 32;

  private final Emitter emitter;
  private final GlslBuilder code;
  private final Field.Call call;
  private final EvalContext context;

  /** What a loop does with one stamp. {@code covers} is a bool: whether it shows here. */
  private interface StampVisit {
    List<Value> apply(EvalContext inside, Value by, Value covers, List<Value> state);
  }

  public Scatters(Emitter emitter, Field.Call call, EvalContext context) {
    this.emitter = emitter;
    this.code = emitter.code;
    this.call = call;
    this.context = context;
  }

  /** The top stamp's u, v, instance and texel width; all 0 if there is none. */
  public List<Value> topStamp() {
    // The state is those four, and then the greatest `by` so far.
    List<Value> top =
        overStamps(
            Loops.zeros(code, 5),
            (inside, by, covers, state) -> {
              List<Value> stamp =
                  List.of(
                      inside.position().get(0),
                      inside.position().get(1),
                      Objects.requireNonNull(inside.instance()),
                      Objects.requireNonNull(inside.stampTexel()),
                      by);
              Value wins =
                  code.let(
                      "bool",
                      "both($, liesAbove($, $, $, $))",
                      covers,
                      by,
                      stamp.get(2),
                      state.get(4),
                      state.get(2));
              return chosen(wins, stamp, state);
            });
    return top.subList(0, 4);
  }

  /** {@code f} in the stamp that {@link #topStamp} found, or else the background. */
  public List<Value> inStamp() {
    List<Value> stamp = emitter.emit(call.get("stamp"), context);
    EvalContext inside = context.inStamp(stamp.get(0), stamp.get(1), stamp.get(2), stamp.get(3));
    Value found = code.let("bool", "$ > 0.0", stamp.get(3));
    return chosen(found, widened(emitter.emit(call.get("f"), inside), 1), background());
  }

  /** The background plus {@code f} of every stamp. */
  public List<Value> sum() {
    return overStamps(
        background(),
        (inside, by, covers, sums) -> {
          List<Value> f = widened(emitter.emit(call.get("f"), inside), 0);
          List<Value> added = new ArrayList<>();
          for (int i = 0; i < sums.size(); i++) {
            added.add(emitter.arithmetic.add(sums.get(i), f.get(i)));
          }
          return chosen(covers, added, sums);
        });
  }

  /** A scalar fills the alpha too, so that the background 0 is clear. */
  private List<Value> background() {
    List<Value> background = emitter.emit(call.get("background"), context);
    return background.size() == 1
        ? Collections.nCopies(call.type().size(), background.get(0))
        : widened(background, 1);
  }

  /** A value with the components of the result, and {@code alpha} if it has none of its own. */
  private List<Value> widened(List<Value> value, double alpha) {
    List<Value> wide = new ArrayList<>();
    for (int i = 0; i < call.type().size(); i++) {
      boolean lacksAlpha = i == 3 && value.size() < 4 && call.type().isColour();
      wide.add(lacksAlpha ? code.number(alpha) : value.get(value.size() == 1 ? 0 : i));
    }
    return wide;
  }

  private List<Value> chosen(Value condition, List<Value> ifTrue, List<Value> ifFalse) {
    List<Value> chosen = new ArrayList<>();
    for (int i = 0; i < ifTrue.size(); i++) {
      chosen.add(code.scalar("pick($, $, $)", condition, ifTrue.get(i), ifFalse.get(i)));
    }
    return chosen;
  }

  /** Takes some floats through {@code visit} for each stamp that may cover the position. */
  private List<Value> overStamps(List<Value> initial, StampVisit visit) {
    code.use("pattern/scatter.glsl");
    Value window = window();
    List<Value> state = Loops.snapshot(code, initial);
    int most = StampLayout.mostCandidates(call, emitter.space);
    Value batch =
        code.openLoop((most + BATCH - 1) / BATCH, code.let("uint", "batchesOf($)", window));
    Value near = code.let("uint", "stampsNear($, $)", window, batch);
    code.countIterations(near, Math.min(most, BATCH) + 1);
    Value left = code.variable("uint", near);
    code.openLoop(Math.min(most, BATCH), code.let("uint", "uint(bitCount($))", near));
    Value marks = code.variable("uint", left);
    code.statement("$ &= $ - 1u;", left, left);
    Value stamp = code.let("Stamp", "firstMarked($, $, $)", window, batch, marks);
    List<Value> next = visitStamp(window, stamp, visit, Loops.snapshot(code, state));
    for (int i = 0; i < next.size(); i++) {
      code.statement("$ = $;", state.get(i), next.get(i));
    }
    code.closeLoop();
    code.closeLoop();
    return state;
  }

  private List<Value> visitStamp(Value window, Value stamp, StampVisit visit, List<Value> state) {
    Value instance = code.scalar("instanceOf($)", stamp);
    Value centre = code.let("vec2", "centreOf($, $)", window, stamp);
    EvalContext atCentre = context.forStamp(centre.component(0), centre.component(1), instance);
    Value turn = code.let("vec2", "turnOf($)", emitter.scalar(call, "angle", atCentre));
    Value extent =
        code.let("vec4", "extentOf($, $)", shape(), emitter.scalar(call, "scale", atCentre));
    Value place = code.let("vec2", "placeIn($, $, $)", stamp, turn, extent);
    EvalContext inside =
        context.inStamp(
            code.scalar("saturate(0.5 + $)", place.component(0)),
            code.scalar("saturate(0.5 + $)", place.component(1)),
            instance,
            code.scalar("texelIn($, $, $)", shape(), extent, emitter.texel(context)));
    Value by = emitter.scalar(call, "by", inside);
    Value density = emitter.scalar(call, "density", atCentre);
    Value covers = code.let("bool", "shows($, $, $, $, $)", stamp, place, extent, density, by);
    return visit.apply(inside, by, covers, state);
  }

  private Value window() {
    List<Value> axes =
        emitter.sources.patternAxes(call, "scatter" + call.constant("cells").numbers(), context);
    return code.let(
        "Window",
        "windowAt($, $, $, $, $)",
        axes.get(0),
        axes.get(1),
        numbers("span", s -> List.of(s.cellsAway(0), s.cellsAway(1), s.window(0), s.window(1))),
        numbers("reach", s -> List.of(s.reachX(), s.reachY(), s.radius() * s.radius())),
        numbers("cell", s -> List.of((double) s.count(), s.jitter(), s.cellHeight())));
  }

  private Value shape() {
    return numbers("shape", s -> List.of(s.width(), s.height(), 1 / s.cellWidth()));
  }

  /** A row of the table, which {@code scatter.glsl} describes under the same name. */
  private Value numbers(String name, Function<StampLayout, List<Double>> numbers) {
    return emitter.numbers(
        context,
        "scatter " + emitter.graph.numberOf(call) + " " + name,
        copy -> numbers.apply(StampLayout.of(call, emitter.space, copy)));
  }
}
