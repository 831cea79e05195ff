package org.noisebake.function;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.noisebake.filter.FilterProgram;
import org.noisebake.filter.Reading;
import org.noisebake.userglsl.graph.ExactFunction;

/**
 * What works a function out. The scheduler and the compiler know a function only by its binding,
 * and reach it through a {@link Visitor}, so a new kind does not compile until both handle it.
 */
public sealed interface Binding {
  <R> R accept(Visitor<R> visitor);

  /** A case for each kind of binding. */
  interface Visitor<R> {
    R source(Source source);

    R random();

    R fractal(Fractal fractal);

    R domain(Domain domain);

    R derivative(Derivative derivative);

    R pointwise(Pointwise pointwise);

    R geometry(Geometry geometry);

    R constructor(Constructor constructor);

    R ramp();

    R pattern(Pattern pattern);

    R ambient(Ambient ambient);

    R filter(Filter filter);

    R glsl(Glsl glsl);
  }

  /**
   * A noise: a GLSL function of a lattice's axes, and then of the declared choices and scalars.
   *
   * @param file under {@code shaders/}
   * @param cost of one evaluation in 2D, counted in simplex noises
   * @param loops the most loop iterations that one evaluation takes, in 2D and then in 3D
   * @param widerSearch the choices under which it takes four times as many iterations
   * @param filteredChoice for a source that reads the noise texture, the choice that leaves the
   *     filtering to the hardware; null for any other source
   */
  record Source(
      String file,
      String glsl,
      Lattice lattice,
      int cost,
      List<Integer> loops,
      List<String> widerSearch,
      @Nullable String filteredChoice)
      implements Binding {
    /** The function {@code NAMENoise} in {@code noise/NAME.glsl}. */
    public static Source of(String name, Lattice lattice, int cost, int loops2d, int loops3d) {
      String file = "noise/" + name + ".glsl";
      return new Source(
          file, name + "Noise", lattice, cost, List.of(loops2d, loops3d), List.of(), null);
    }

    public Source searchingWiderFor(String... choices) {
      return new Source(file, glsl, lattice, cost, loops, List.of(choices), filteredChoice);
    }

    /** The most loop iterations of one evaluation, given which words a call chooses. */
    public int iterations(Predicate<String> chooses, int dimensions) {
      boolean wider = false;
      for (String choice : widerSearch) {
        wider |= chooses.test(choice);
      }
      return loops.get(dimensions - 2) * (wider ? 4 : 1);
    }

    public Source readingTheTexture(String filtered) {
      return new Source(file, glsl, lattice, cost, loops, widerSearch, filtered);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.source(this);
    }
  }

  /** The kinds of lattice. */
  enum Lattice {
    /** Square, moved by a seeded phase. */
    PHASED,
    /** Square, with cells that start at 0. */
    ALIGNED,
    /** Triangles, tetrahedra or their 4D kind, which wrap at even counts. */
    SIMPLEX
  }

  /** A hash of a value and the seed. */
  record Random() implements Binding {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.random();
    }
  }

  /**
   * A weighted mean of octaves.
   *
   * @param fold the function in {@code noise/fractals.glsl} that shapes each octave; null to take
   *     the octaves as they are
   */
  record Fractal(@Nullable String fold) implements Binding {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.fractal(this);
    }
  }

  /** The functions that evaluate a field at another position, scale or seed. */
  enum Domain implements Binding {
    OFFSET,
    SCALE,
    ROTATE,
    AT,
    RESEED,
    PERIODIC,
    DISPLACEMENT,
    WARP,
    ADVECT;

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.domain(this);
    }
  }

  /** The functions that take central differences of a field. */
  enum Derivative implements Binding {
    GRADIENT,
    CURL,
    NORMAL;

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.derivative(this);
    }
  }

  /** A scalar GLSL function in a file under {@code shaders/}, applied to each component. */
  record Pointwise(String file, String glsl, Operation operation) implements Binding {
    /** The function {@code exactNAME} in {@code math/FILE.glsl}. */
    public static Pointwise of(String file, String name, Operation operation) {
      return new Pointwise("math/" + file + ".glsl", "exact" + name, operation);
    }

    public static Pointwise of(String file, String name) {
      return of(file, name, Operation.OTHER);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.pointwise(this);
    }
  }

  /** What the host knows of a pointwise function, to fold constants and to bound ranges. */
  enum Operation {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    NEGATE,
    ABS,
    FLOOR,
    CEIL,
    MIN,
    MAX,
    SQRT,
    POWER,
    MIX,
    SELECT,
    CLAMP,
    /** Only that its result lies in 0..1. */
    UNIT,
    OTHER
  }

  /** The functions that take whole vectors. */
  enum Geometry implements Binding {
    LENGTH,
    DISTANCE,
    DOT,
    CROSS,
    NORMALIZE,
    /** The greatest component. */
    GREATEST;

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.geometry(this);
    }
  }

  /** The functions that put their arguments' components side by side. */
  enum Constructor implements Binding {
    VEC2,
    VEC3,
    VEC4,
    RGB,
    RGBA,
    DIRECTION,
    NORMAL;

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.constructor(this);
    }
  }

  /** A function of whole rasters. Each of its fields is rendered on the canvas first. */
  record Filter(FilterProgram program, Reading reading) implements Binding {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.filter(this);
    }
  }

  /** The functions that lay tiles or stamps on a lattice. */
  enum Pattern implements Binding {
    TILES,
    /** A scatter as it is typed. One that blends by {@code top} is split into the next two. */
    SCATTER,
    /** Finds the top stamp: the position in it, its instance, and a texel's width there or 0. */
    TOP_STAMP,
    /** Evaluates a field in the stamp that was found. */
    IN_STAMP;

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.pattern(this);
    }
  }

  /** The functions without arguments, which tell of the place where they are evaluated. */
  enum Ambient implements Binding {
    TEXEL,
    IMAGE_CENTER,
    INSTANCE,
    NOISE_TEXTURE;

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.ambient(this);
    }
  }

  /**
   * A function that is written in the recipe language. The checker puts its body in the place of
   * each call, so no visitor meets one.
   *
   * @param body lines of {@code name: expression}, and a last line with the value. A line that has
   *     the name of an optional parameter is its default.
   */
  record Prelude(String body) implements Binding {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      throw new IllegalStateException("a call that the checker should have written out");
    }
  }

  /** A function of the user's GLSL, and what it takes with the arguments of one call. */
  record Glsl(ExactFunction function, ExactFunction.Effort effort) implements Binding {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.glsl(this);
    }
  }

  /** A blend of stops. */
  record Ramp() implements Binding {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.ramp();
    }
  }
}
