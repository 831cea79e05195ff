# Mixed gravel in two grades, on damp sand. Tiles.
include: [lib/surface.yaml, lib/stone.yaml]
size: 1024
seamless: true
params:
  cells: 14
  angular: 0.5             # from river pebbles at 0 to crushed rock at 1
functions:
  # Every call lays the same stones, so colour follows height. Ordering them by `level` keeps each one whole.
  heap(f, across, under): >
    scatter(f, across, by=(pebble(angular) > 0) * level, count=3, size=vec2(1.6, 1.2), scale=0.45 + 0.55 * instance(),
      angle=360 * random(instance(), seed=1), background=under)
fields:
  level: random(instance(), seed=2)
  stone: 0.05 + 0.55 * level + 0.4 * sqrt(pebble(angular)) * (0.4 + 0.6 * instance())
  mineral: ramp(random(instance(), seed=3), "#4f4e4e", "#737271", "#8f8b83", "#86735f", "#a89a84", "#c2bcb0")
  grit: mottle(90, gain=0.8, octaves=3)
  coarse: heap(stone, cells, 0)
  height: select(coarse > 0, 0.2 + 0.72 * coarse, 0.25 * heap(stone, 3 * cells, 0)) + 0.015 * grit + 0.05 * facets(2 * cells, octaves=1)
  dust: smoothstep(0.55, 0.1, height)
  colour: heap(mineral * (0.65 + 0.6 * reseed(fbm(perlin(vec2(2, 4)), octaves=3), instance())), cells, heap(mineral, 3 * cells, "#4a3e30"))
outputs:
  albedo: mix(colour, "#6b5c49", 0.55 * dust) * (0.87 + 0.26 * grit)
  normal: normal(blur(height, 0.0006), height=0.04)
  roughness: 0.58 + 0.15 * grit + 0.25 * dust
  ao: occlusion(height, height=0.04, radius=0.04)
  height: {value: clamp(height), depth: 16}
