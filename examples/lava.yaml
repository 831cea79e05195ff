# Plates of wrinkled black crust on molten rock, which glows through its emission map. Tiles.
size: 1024
seamless: true
params:
  plates: 6
  melt: 0.5
fields:
  churn: displacement(fbm(simplex(4), octaves=6), strength=0.09)
  rift: offset(worley(plates, feature=border), churn)
  plate: offset(worley(plates, feature=id), churn)
  crazing: offset(worley(22, feature=border), churn)
  molten: melt * smoothstep(0.2, 0.8, fbm(simplex(4, seed=1), octaves=3))
  # Each plate has folded into ropes, which are the contours of a noise.
  ropes: abs(sin(28 * offset(reseed(perlin(5), plate), 0.6 * churn)))
  clinker: fbm(perlin(50), octaves=4, gain=0.7)
  heat: exp(-rift / (0.015 + 0.3 * molten)) * (0.5 + 0.9 * clinker - 0.15 * ropes) + exp(-14 * crazing - 5 * rift) * molten
  height: (1 - exp(-9 * rift)) * (0.36 + 0.2 * plate + 0.14 * ropes + 0.24 * clinker + 0.08 * smoothstep(0, 0.12, crazing))
outputs:
  albedo: mix(ramp(2 * clinker - 0.7 + 0.3 * plate, "#1e1c1c", "#3b3634"), "#24120d", clamp(2 * heat))
  emission: ramp(heat, "#000000", "#4d0600", "#d42a00", "#ff8c0a", "#ffe98c", at=[0.1, 0.26, 0.5, 0.75, 1])
  normal: normal(height, height=0.03)
  roughness: 0.95 - 0.4 * ropes * clinker - 0.2 * plate
  ao: occlusion(height, height=0.03, radius=0.04)
  height: {value: height, depth: 16}
