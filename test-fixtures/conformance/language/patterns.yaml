include: library.yaml
params:
  cells: 5.3
outputs:
  pavings: vec4(paving(grid, vec2(7, 2)), paving(brick), paving(herringbone, 11), paving(hex))
  reseeded: >
    vec4(reseed(vec3(perlin(3, evolve=1), worley(4), random(1)), vec2(tiles(2, layout=grid), tiles(3, layout=brick))),
      reseed(value(3), 0.5) + reseed(reseed(simplex(4), tiles(14, layout=herringbone)), tiles(3, layout=hex)))
  top: >
    scatter(vec4(uv, instance(), texel()), cells, by=dome(instance()), count=3, size=vec2(2.2, 1.3),
      scale=0.4 + 0.6 * instance(), angle=720 * perlin(2), jitter=0.9, density=0.4 + u, blend=top, background=-1)
  sum: scatter(tint * reseed(value(2), instance()), 3, by=0.3 - circle(0.2), size=1.7, angle=30, blend=add, seed=4)
