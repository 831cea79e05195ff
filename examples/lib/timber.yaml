# Sawn wood.
functions:
  # The tone of one board, from 0 in late wood to 1. It fills uv, with the grain along u, and is `long` times its width.
  # A board is a slanted cut through the cylinders of a trunk's rings, which is what makes arches.
  board(long, rings=9, knot=0):
    fields:
      eye: length((uv - vec2(0.1 + 0.8 * random(1), 0.2 + 0.6 * random(2))) * vec2(0.6 * long, 1))
      trunk: length(vec2(v + 0.5 - 2 * random(3), 0.3 + 0.4 * random(4) + 0.08 * long * (u - 0.5)))
      fibre: fbm(perlin(vec2(1.5 * long, 24)), octaves=3, gain=1)
      radius: trunk + 0.3 * fbm(perlin(vec2(0.5 * long, 2)), octaves=3, gain=0.3) + 0.45 * knot * exp(-5 * eye)
      year: fract(rings * radius + 0.4 * fibre)
      late: smoothstep(0.3, 0.9, year) * smoothstep(1, 0.9, year)
    value: clamp(0.62 - 0.33 * late + 1.3 * (fibre - 0.5) + 0.1 * sin(9 * radius) - 0.6 * knot * smoothstep(0.16, 0.05, eye))
