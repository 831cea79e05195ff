# A circuit board: three layers of tracks, with pads and dust. It is a test of compile time.
size: 1024
seamless: true
fields:
  cell: mod(floor(p * 16), 16)
  local: fract(p * 16) - 0.5
  turned: select(random(cell) < 0.5, local, vec2(-local.x, local.y))
  arc: min(abs(length(turned - 0.5) - 0.5), abs(length(turned + 0.5) - 0.5))
  straight: select(random(cell, seed=1) < 0.5, abs(local.x), abs(local.y))
  track: smoothstep(0.09, 0.06, select(random(cell, seed=2) < 0.6, arc, straight))
  pad: smoothstep(0.24, 0.21, length(local)) * (random(cell, seed=3) < 0.15)
  hole: smoothstep(0.1, 0.08, length(local)) * pad
  layer: max(track, pad) * smoothstep(0.35, 0.4, at(perlin(4), (cell + 0.5) / 16))
  inner: max(offset(reseed(layer, 1), vec2(0.03, 0.01)), scale(reseed(layer, 2), 2))
  soft: >
    (offset(layer, vec2(0.002, 0)) + offset(layer, vec2(-0.002, 0)) + offset(layer, vec2(0, 0.002))
    + offset(layer, vec2(0, -0.002)) + 2 * layer) / 6
  weave: 0.5 + 0.25 * (sin(tau * 120 * u) + sin(tau * 120 * v))
  dust: smoothstep(0.55, 0.8, fbm(simplex(6), octaves=7, gain=0.7))
  smudge: smoothstep(0.5, 0.7, warp(fbm(gabor(10), octaves=2), strength=0.1))
  height: 0.3 + 0.4 * soft + 0.1 * inner + 0.02 * weave - 0.3 * hole
  board: mix(mix("#0b3d22", "#115231", inner), "#1f7a45", layer) * (0.9 + 0.1 * weave)
outputs:
  albedo: mix(mix(mix(board, "#d8b25a", pad * layer), "#050505", hole), "#8b8778", 0.4 * dust)
  normal: normal(height, height=0.004)
  roughness: clamp(0.25 + 0.5 * dust + 0.2 * smudge)
  metallic: pad * layer * (1 - hole) * (1 - dust)
  height: {value: height, depth: 16}
