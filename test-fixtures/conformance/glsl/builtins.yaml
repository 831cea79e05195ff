include: [builtins.glsl]
size: 641x23
outputs:
  scalars: scalars(641 * u, 23 * v)
  vectors: vectors(641 * u, 23 * v)
  integers: integers(641 * u, 23 * v)
