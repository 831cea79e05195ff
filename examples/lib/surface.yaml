# The marks that time leaves on any surface. Each is in 0..1, and wraps if the recipe does.
functions:
  # Fractal noise with enough contrast to fill 0..1.
  mottle(cells, seed=0, gain=0.6, octaves=5): clamp(3 * fbm(perlin(cells, seed=seed), octaves=octaves, gain=gain) - 1)
  # Round spots of all sizes, in that share of the cells. Each is a dome.
  spots(cells, share, seed=0):
    fields:
      radius: 0.4 * (1 - worley(cells, feature=id, seed=seed) / share)
    value: sqrt(1 - pow(worley(cells, seed=seed) / max(radius, 0.001), 2))
  # A net of jagged lines, whose width is in cells.
  cracks(cells, width, seed=0): >
    smoothstep(max(width, 0.0001), 0, 0.0001 + warp(worley(cells, feature=border, seed=seed),
      by=fbm(perlin(2 * cells, seed=seed), gain=0.55), strength=0.5 / cells))
  # Slightly bent strokes in all directions, up to two cells long.
  scratches(cells, width=0.006, seed=0):
    fields:
      stroke: (1 - abs(v - 0.5 - 0.3 * (instance() - 0.5) * (u - 0.5) * (u - 0.5)) / width) - 4 * (u - 0.5) * (u - 0.5)
    value: >
      scatter(stroke * random(instance(), seed=1), cells, by=stroke, count=2, size=2,
        scale=0.3 + 0.7 * random(instance(), seed=2), angle=360 * random(instance(), seed=3), seed=seed)
