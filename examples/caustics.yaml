# Sunlight on the floor of a pool. Tiles; add --frames 48 for a loop.
size: 1024
seamless: true
loop: true
fields:
  walls: warp(worley(6, feature=f2_minus_f1, evolve=2), by=fbm(simplex(5, evolve=2), octaves=2), strength=0.07)
  light: exp(-9 * walls) + 0.35 * exp(-7 * scale(reseed(walls, 1), 2))
  # Water bends each colour a little differently.
  prism: rgb(offset(light, vec2(0.002, 0)), light, offset(light, vec2(-0.002, 0)))
  water: ramp(fbm(simplex(2), octaves=2), "#045a86", "#12a0b4")
outputs:
  pool: mix(water, "#f4fffa", clamp(0.8 * prism, 0, 1))
