# Weathered decking, with knots, splits and nails. Tiles.
include: [lib/surface.yaml, lib/timber.yaml]
size: 1024
seamless: true
params:
  rows: 6
  weathering: 0.6
functions:
  deck(feature): tiles(vec2(1, rows), layout=brick, shift=0.4, feature=feature)
  # f, stretched over each plank and different on each.
  each(f): reseed(at(f, deck(uv)), deck(id))
fields:
  grain: each(board(rows, rings=15, knot=random(5) < 0.7))
  streak: each(mottle(vec2(3, 7), gain=0.75))
  split: each(smoothstep(0.73, 0.8, fbm(perlin(vec2(3, 24)), octaves=3, gain=0.4) + 0.13 * pow(2 * u - 1, 6)))
  nail: length(vec2(0.475 - abs(deck(uv).x - 0.5), (abs(deck(uv).y - 0.5) - 0.27) / rows))
  head: fill(nail - 0.007, soft=0.002)
  edge: deck(border) - 0.004 * streak
  face: smoothstep(0, 0.003, edge) * (1 - 0.75 * split)
  wood: ramp(0.7 * grain + 0.3 * deck(id), "#3a2717", "#775434", "#b08a5e")
  aged: mix(wood, ramp(grain, "#453e36", "#b8ae9e"), clamp(weathering * (streak + 1.2 * random(deck(id)) - 0.3)))
  height: face * (0.5 + 0.2 * smoothstep(0, 0.012, edge) + 0.1 * deck(id) + 0.12 * grain * (1 - head) + 0.08 * streak) - 0.1 * exp(-120 * nail) + 0.1 * head
outputs:
  albedo: mix(mix("#261d15", mix(aged, "#3d2412", exp(-60 * nail)), face), "#8a847e", head)
  normal: normal(height, height=0.01)
  roughness: mix(0.9 - 0.25 * grain, 0.5, head)
  metallic: head
  ao: occlusion(height, height=0.01, radius=0.02)
  height: {value: clamp(height), depth: 16}
