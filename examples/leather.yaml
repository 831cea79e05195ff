# Buttoned leather, creased at the buttons and rubbed pale on the swell. Tiles.
include: [lib/surface.yaml]
size: 1024
seamless: true
params:
  buttons: 2
  dye: "#522716"
fields:
  # The position in a lattice of diamonds, from the nearest button.
  q: fract(buttons * vec2(u + v, u - v) + 0.5) - 0.5
  r: length(q)
  swell: pow(abs(sin(pi * q.x) * sin(pi * q.y)) + 0.004, 0.42)
  pleats: pow(abs(sin(5 * atan2(q.y, q.x) + 7 * perlin(9))), 0.7) * smoothstep(0.36, 0.05, r)
  button: sqrt(1 - r * r / 0.0064)
  form: max((0.3 + 0.42 * swell) * (1 - exp(-8 * r)) + 0.06 * pleats + 0.1, (button > 0) * (0.28 + 0.14 * button))
  pores: smoothstep(0, 0.35, warp(worley(120, feature=f2_minus_f1), by=perlin(50), strength=0.008))
  creases: cracks(22, 0.07) * mottle(5, seed=1)
  rubbed: clamp((0.4 + 0.9 * swell) * mottle(6, gain=0.75, octaves=6) - 0.15) + 0.3 * button
  height: form + 0.004 * pores - 0.006 * creases
outputs:
  albedo: mix(dye, "#a8693c", 0.55 * rubbed + 0.2 * creases) * (0.86 + 0.14 * pores)
  normal: normal(height, height=0.09)
  roughness: 0.46 + 0.16 * rubbed - 0.1 * pores + 0.2 * creases
  ao: occlusion(height, height=0.09, radius=0.1)
  height: {value: height, depth: 16}
