# A mossy dry-stone wall, with its shadows and lichen written out by hand. It is a test of compile time.
size: 1024
seamless: true
fields:
  wobble: fbm(simplex(5), octaves=3)
  joint: warp(worley(vec2(5, 9), feature=border), by=wobble, strength=0.04)
  stone: warp(worley(vec2(5, 9), feature=id), by=wobble, strength=0.04)
  face: ridged(perlin(14), octaves=6, gain=0.55)
  pits: smoothstep(0.25, 0.05, worley(70, seed=3)) * step(0.6, value(70, seed=4))
  form: smoothstep(0.02, 0.35, joint) * (0.6 + 0.3 * stone)
  height: form + 0.12 * face - 0.03 * pits
  above: (offset(form, vec2(0, 0.006)) + offset(form, vec2(0, 0.014)) + offset(form, vec2(0.01, 0.01))) / 3
  beside: (offset(form, vec2(0.012, 0)) + offset(form, vec2(-0.012, 0))) / 2
  ledge: clamp(3 * (form - above))
  shade: clamp(1 - 1.5 * max(above - form, 0) - max(beside - form, 0))
  moss: smoothstep(0.55, 0.7, fbm(simplex(7, seed=5), octaves=6, gain=0.6) + 0.3 * ledge + 0.2 * (1 - form))
  lichen: smoothstep(0.3, 0.22, warp(worley(18, seed=6), strength=0.03)) * smoothstep(0.5, 0.6, perlin(4, seed=7))
  rock: ramp(0.6 * stone + 0.4 * face, "#4a4742", "#7d776c", "#a39a88", "#b9b4aa")
  green: ramp(billow(simplex(60), octaves=3), "#27340f", "#5c7226")
outputs:
  albedo: mix(mix(rock, "#c9c98f", lichen), green, moss)
  normal: normal(height + 0.02 * moss, height=0.03)
  roughness: mix(0.7 + 0.2 * face, 0.95, max(moss, lichen))
  ao: shade
  height: {value: height, depth: 16}
