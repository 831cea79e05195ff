# An old brick wall: each brick is fired, chipped and laid a little differently. Tiles.
include: [lib/surface.yaml, lib/stone.yaml]
size: 1024
seamless: true
params:
  across: 4
  rows: 12
  mortar: "#a39b8b"
functions:
  bond(feature): tiles(vec2(across, rows), layout=brick, feature=feature)
fields:
  brick: bond(id)
  grit: mottle(70, gain=0.8, octaves=3)
  firing: reseed(mottle(vec2(9, 14), gain=0.7), brick)
  chips: reseed(facets(14, octaves=2), brick)
  edge: bond(border) - 0.002 - 0.002 * random(brick) - 0.016 * pow(clamp(1 - chips), 3) * firing - 0.002 * grit
  face: smoothstep(-0.001, 0.0015, edge)
  tilt: dot(bond(uv) - 0.5, vec2(random(brick, seed=1), random(brick, seed=2)) - 0.5)
  pits: offset(spots(vec2(50, 80), 0.2), 0.004 * grit)
  clay: ramp(0.6 * random(brick, seed=3) + 0.4 * firing, "#43302a", "#65362a", "#84442f", "#99593e", "#ad8563", at=[0.05, 0.25, 0.5, 0.72, 0.95])
  salt: smoothstep(0.55, 1, mottle(5, seed=1, gain=0.75, octaves=7))
  top: 0.4 + 0.15 * brick + 0.2 * tilt + 0.14 * firing + 0.1 * chips - 0.12 * pits
  height: 0.08 + 0.07 * grit + top * (1 - exp(-260 * max(edge, 0))) + 0.1 * firing * (1 - face)
outputs:
  albedo: mix(mix(mortar * (0.75 + 0.3 * firing), clay * (1 - 0.25 * pits), face), "#cfc6b8", 0.4 * salt) * (0.82 + 0.3 * grit)
  normal: normal(height, height=0.014)
  roughness: 0.95 - 0.2 * face * (1 - salt) * (1 - 0.5 * grit)
  ao: occlusion(height, height=0.014, radius=0.02)
  height: {value: height, depth: 16}
