# Pine bark: flaking plates between deep furrows, with lichen. Tiles.
include: [lib/surface.yaml]
size: 1024
seamless: true
params:
  ridges: 9
  lichen: 0.4
fields:
  sway: displacement(fbm(perlin(vec2(7, 9)), gain=0.55), strength=0.09)
  furrow: offset(worley(vec2(ridges, 2), feature=f2_minus_f1), sway)
  plate: offset(worley(vec2(ridges, 2), feature=id), sway)
  breaks: offset(worley(vec2(2 * ridges, 8), feature=f2_minus_f1, seed=1), 1.3 * sway)
  fibre: mottle(vec2(70, 14), gain=0.75, octaves=4)
  ridge: 1 - exp(-5.5 * furrow)
  # The layers of a plate are the contours of a noise.
  flakes: terrace(reseed(mottle(vec2(16, 6), gain=0.55), plate), 6, 0.25)
  height: ridge * (0.52 + 0.12 * plate + 0.27 * flakes - 0.16 * exp(-12 * breaks)) + 0.07 * fibre
  wood: ramp(height + 0.25 * (fibre - 0.5), "#3a271b", "#523020", "#6e4a33", "#7d6a58", "#a3978a", at=[0.05, 0.28, 0.48, 0.64, 0.9])
  growth: smoothstep(0, 0.1, 0.6 * mottle(4, seed=2) + 0.4 * mottle(50, seed=3, octaves=3) + 0.4 * lichen - 0.8) * smoothstep(0.4, 0.6, height)
outputs:
  albedo: mix(wood * (0.85 + 0.3 * random(flakes)), "#909c78" * (0.75 + 0.4 * fibre), 0.8 * growth)
  normal: normal(height + 0.015 * growth, height=0.04)
  roughness: 0.95 - 0.2 * height * (1 - growth)
  ao: occlusion(height, height=0.04, radius=0.05)
  height: {value: height, depth: 16}
