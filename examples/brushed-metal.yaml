# Brushed steel: noise stretched along x, with a few stray scratches. Tiles.
include: [lib/surface.yaml]
size: 1024
seamless: true
params:
  metal: "#cbccce"         # try "#e6c27a" for brass, or "#f0b49c" for copper
  polish: 0.5
fields:
  brush: fbm(value(vec2(3, 160)), octaves=3, gain=0.9)
  groove: smoothstep(0.8, 0.95, value(vec2(4, 400), seed=1))
  stray: scratches(4, width=0.003)
  smudge: mottle(vec2(4, 7), gain=0.8)
  height: 0.3 + 0.6 * brush - 0.2 * groove - 0.2 * stray
outputs:
  albedo: metal * (0.84 + 0.18 * brush)
  normal: normal(height, height=0.0006)
  roughness: 0.37 - 0.3 * polish + 0.25 * brush + 0.12 * groove + 0.2 * stray + 0.05 * smudge
  metallic: 1
  ao: 1 - 0.15 * groove
  height: {value: height, depth: 16}
