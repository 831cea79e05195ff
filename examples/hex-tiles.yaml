# Hand-glazed hexagons in sanded grout. Tiles.
include: [lib/surface.yaml]
size: 1024
seamless: true
params:
  cells: 7
  deep: "#0d3f4a"
  pale: "#6db3a8"
fields:
  tile: tiles(cells, layout=hex)
  within: tiles(cells, layout=hex, feature=uv) - 0.5
  sand: mottle(220, gain=0.8, octaves=2)
  grime: mottle(4, seed=1)
  pooling: reseed(mottle(10, gain=0.62), tile)
  edge: tiles(cells, layout=hex, feature=border) - 0.003 - 0.0015 * pooling
  face: smoothstep(0, 0.0015, edge)
  # Glaze runs thin over the rounded rim, and the clay shows through.
  rim: exp(-170 * max(edge, 0))
  crazing: reseed(cracks(30, 0.04), tile) * random(tile, seed=1)
  glaze: ramp(0.55 * tile + 0.35 * pooling + 0.3 * spots(120, 0.2), deep, mix(deep, pale, 0.4), pale)
  tilt: dot(within, vec2(random(tile, seed=3), random(tile, seed=4)) - 0.5)
  height: 0.1 + 0.05 * sand * (1 - face) + (1 - rim) * (0.55 + 0.35 * tilt + 0.25 * reseed(perlin(18), tile))
outputs:
  albedo: mix("#a8a294" * (0.7 + 0.2 * sand + 0.25 * grime), mix(glaze, "#cdc3a6", 0.5 * rim) * (1 - 0.45 * crazing), face)
  normal: normal(height, height=0.007)
  roughness: mix(0.92, 0.1 + 0.16 * grime + 0.2 * crazing, face)
  ao: occlusion(height, height=0.007, radius=0.015)
  height: {value: height, depth: 16}
