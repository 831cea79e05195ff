include: [flow.glsl]
size: 41x27
outputs:
  cells: cells(5 * p.xy - 2, 2)
  open: open(3 * uv)
  textured: textured(vec3(90 * p.xy - 10, 3.3))
  octaves: normal(fbm(sine_noise(3 * p.xy), octaves=2))
