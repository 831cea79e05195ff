fields:
  bumps: normal(perlin(3), height=0.3)
  colour: hsv(3 * u - 1, v, 0.9)
outputs:
  shapes: >
    vec4(circle(0.3) + fill(circle(0.2, center=0.4)), box(vec2(0.6, 0.3), round=0.1), polygon(5, 0.3),
      segment(0.1, vec2(0.8, 0.3)))
  colours: over(rgba(to_hsv(colour), u), rgba(colour, v))
  normals: blend_normals(bumps, normal(x * y, height=2))
  small: >
    vec4(polar(fbm(value(3), octaves=2.4)), round(9 * u - 4) + min(u, v, 0.4) + max(u, v, 0.6),
      ramp(u, 0, 0.2, 1, v, at=[0.1, 0.3, 0.4, 0.9], blend=cubic), ramp(u, 0, v, blend=linear))
  texture: noise_texture()
