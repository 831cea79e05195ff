# A cliff of bedded, fractured stone, with iron stains and moss in its clefts. Tiles.
include: [lib/surface.yaml, lib/stone.yaml]
size: 1024
seamless: true
params:
  dip: 12                  # the tilt of the slabs, in degrees
  moss: 0.3
functions:
  # Slabs with steep sides and tilted faces, which cut through each other.
  crags(cells):
    fields:
      face: 0.35 + 0.35 * instance() + 1.3 * dot(uv - 0.5, vec2(random(instance(), seed=1), random(instance(), seed=2)) - 0.5)
    value: scatter(min(1.5 * pebble(1), face), cells, count=3, size=vec2(2.4, 1.4), angle=dip + 40 * (random(instance(), seed=3) - 0.5))
fields:
  fold: displacement(fbm(perlin(6), gain=0.55), strength=0.06)
  slabs: offset(crags(4), fold)
  chips: offset(crags(11), fold)
  beds: offset(mottle(vec2(2, 14), gain=0.7, octaves=4), 2 * fold + 0.2 * slabs)
  grit: mottle(30, gain=0.8)
  height: 0.8 * slabs + 0.14 * chips + 0.03 * beds + 0.014 * grit
  edges: clamp(40 * curvature(height, 0.006), -1, 1)
  stone: ramp(0.4 * beds + 0.35 * chips + 0.3 * grit, "#4a4743", "#76716a", "#a29b8f")
  iron: smoothstep(0.4, 1, mottle(5, seed=1, gain=0.7, octaves=6))
  growth: smoothstep(0, 0.25, 0.6 * moss + 0.35 * grit - 0.48 - 4 * curvature(height, 0.03) - 0.2 * edges)
outputs:
  albedo: mix(mix(stone, "#8f6a45", 0.5 * iron) * (1 + 0.2 * edges), ramp(grit, "#2b3118", "#59622f"), 0.85 * growth)
  normal: normal(height, height=0.14)
  roughness: 0.68 + 0.14 * grit + 0.18 * growth
  ao: occlusion(height, height=0.14, radius=0.08)
  height: {value: clamp(height), depth: 16}
