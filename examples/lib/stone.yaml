# Broken stone.
functions:
  # Faces that meet at sharp edges, as if struck off with a chisel, in about 0..1.
  facets(cells, octaves=3, seed=0): 1.6 * fbm(worley(cells, feature=f2_minus_f1, seed=seed), octaves=octaves, lacunarity=2.3, gain=0.42)
  # The height of one stone in a stamp of scatter, above 0 inside it: a dome, less four flat cuts of its own.
  pebble(angular=0.5):
    fields:
      q: 2 * uv - 1
      a: 2 * random(instance(), seed=11) - 1
      b: 2 * random(instance(), seed=12) - 1
      cuts: 0.75 - max(q.x + a * q.y, b * q.y - q.x, q.y + 0.7 * b * q.x, 0.7 * a * q.x - q.y)
    value: smin(1 - dot(q, q), 2 * cuts, 1 - angular)
