# Dried mud: plates that curl up at wide cracks, and finer cracks within them. Tiles.
size: 1024
seamless: true
fields:
  rough: fbm(perlin(8), octaves=6)
  wide: warp(worley(6, feature=border), by=rough, strength=0.06)
  fine: warp(worley(15, feature=border, seed=1), by=rough, strength=0.06)
  dry: fbm(perlin(4, seed=2), octaves=3)
  plate: smoothstep(0, 0.04, wide - 0.08 * dry + 0.02)
  hairline: smoothstep(0.04, 0, fine) * smoothstep(0.42, 0.62, dry)
  dust: fbm(perlin(40), octaves=5, gain=0.7)
  height: plate * (0.6 + 0.35 * exp(-7 * wide) - 0.2 * hairline) + 0.12 * dust
  clay: ramp(0.5 * rough + 0.5 * dust + 0.15 * exp(-7 * wide), "#84664a", "#bfa582", at=[0.3, 0.75])
outputs:
  albedo: mix("#4a3524", clay, plate * (1 - 0.5 * hairline))
  normal: normal(height, height=0.018)
  roughness: 0.95 - 0.3 * plate * dust
  ao: occlusion(height, height=0.018, radius=0.03)
  height: {value: clamp(height), depth: 16}
