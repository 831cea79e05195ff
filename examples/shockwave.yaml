# A ring of plasma that bursts outward and breaks up, as a 4x4 flipbook, with a map that bends the scene behind it.
size: 256
frames: 16
params:
  glow: "#2f8cff"
fields:
  age: t + 1 / 32
  # The next four are seen through polar: u runs around the ring and v outward.
  rays: fbm(perlin(vec2(26, 3), evolve=1), octaves=3, gain=0.7)
  behind: 0.46 * (1 - pow(1 - age, 2.5)) * (0.92 + 0.16 * fbm(perlin(vec2(9, 2), evolve=1), octaves=4)) - v
  front: smoothstep(-0.012, 0.004, behind) * smoothstep(0.5, 0.47, v)
  wake: exp(-max(behind, 0) / (0.012 + 0.9 * pow(rays, 4) * sqrt(age))) * smoothstep(0, 0.04, v)
  wisps: warp(fbm(simplex(7, evolve=1), octaves=4), strength=0.06)
  energy: polar(front * wake) * clamp(1.4 * (1 - age) + 4 * age * sqrt(1 - age) * (wisps - 0.42), 0, 1.3)
outputs:
  ring:
    value: rgba(ramp(energy, 0.6 * glow, glow, "#ffffff", at=[0.1, 0.45, 1]), clamp(1.6 * energy))
    atlas: 4x4
  distortion:
    value: direction(normalize(uv - 0.5) * (1 - age) * polar(front * exp(-25 * max(behind, 0))))
    atlas: 4x4
