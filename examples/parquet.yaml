# A varnished oak floor in herringbone, scuffed by shoes. Tiles.
include: [lib/surface.yaml, lib/timber.yaml]
size: 1024
seamless: true
params:
  cells: 10
  wear: 0.5
fields:
  plank: tiles(cells, layout=herringbone, length=5)
  joint: tiles(cells, layout=herringbone, length=5, feature=border)
  grain: reseed(at(board(5, rings=8), tiles(cells, layout=herringbone, length=5, feature=uv)), plank)
  face: smoothstep(0.0002, 0.002, joint)
  scuff: wear * scratches(6)
  dull: wear * mottle(3)
  oak: ramp(0.62 * grain + 0.38 * random(plank), "#4a2a14", "#85552b", "#b4834c", "#d6b07a")
  height: smoothstep(0, 0.004, joint) * (0.7 + 0.1 * plank) + 0.1 * grain - 0.06 * scuff + 0.06
outputs:
  albedo: mix(mix("#2a1a0e", oak, face), "#d9bf98", 0.4 * scuff)
  normal: normal(height, height=0.0014)
  roughness: mix(0.8, 0.3 + 0.25 * dull + 0.3 * scuff + 0.14 * (0.6 - grain), face)
  ao: occlusion(height, height=0.0014, radius=0.008)
  height: {value: height, depth: 16}
