# Steel tread plate, half eaten by scaling rust. Tiles.
include: [lib/surface.yaml]
size: 1024
seamless: true
params:
  treads: 10               # an even number
  decay: 0.55
fields:
  # Each cell has one lens-shaped tread, turned against those of its neighbours.
  cell: fract(treads * uv) - 0.5
  turn: 1 - 2 * mod(floor(treads * u) + floor(treads * v), 2)
  lens: 0.22 - 0.32 * pow(cell.x + turn * cell.y, 2) - abs(cell.x - turn * cell.y)
  tread: smoothstep(0, 0.1, lens)
  grit: mottle(60, gain=0.85, octaves=4)
  attack: 0.1 + 0.8 * mottle(5, gain=0.75, octaves=7) + 0.18 * spots(45, 0.4) - 0.14 * tread + decay - 1
  bloom: smoothstep(-0.16, 0.02, attack)
  crust: smoothstep(0, 0.05, attack)
  scales: terrace(mottle(14, seed=1, gain=0.65), 5, 0.2) * smoothstep(0.05, 0.25, attack)
  oxide: ramp(0.9 * attack + 0.45 * grit + 0.3 * scales, "#96602f", "#7a4224", "#54301f", "#382620", at=[0.15, 0.4, 0.62, 0.95])
  steel: mix("#8f8d8a", "#c2c1be", 0.5 * tread + 0.3 * grit + 0.5 * scratches(7))
  height: 0.05 + 0.6 * tread + crust * (0.03 + 0.08 * grit) + 0.2 * scales
outputs:
  albedo: mix(mix(steel, "#85613f", 0.8 * bloom), oxide, crust)
  normal: normal(height, height=0.011)
  roughness: mix(0.34 + 0.12 * grit + 0.25 * bloom, 0.92, crust)
  metallic: (1 - crust) * (1 - 0.4 * bloom)
  ao: occlusion(height, height=0.011, radius=0.02)
  height: {value: height, depth: 16}
