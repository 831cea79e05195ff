# Fractals, domain functions and derivatives.
seed: -81985529216486896
fields:
  base: perlin(3)
  hills: fbm(simplex(2), octaves=3, lacunarity=2.17, gain=0.6)
outputs:
  fractals: vec4(hills, ridged(base, octaves=3), billow(base, octaves=2, gain=base), hybrid(value(2), octaves=4))
  moved:
    value: vec4(offset(base, 0.3 * p), scale(hills, 1.7), rotate(base, 33 + 10 * u), reseed(periodic(value(9), 0.4), 5))
    seam: allow
  warped: vec2(warp(hills, by=base, strength=0.3, stages=2), advect(base, displacement(hills), time=0.7, steps=3))
  slope: gradient(hills)
  swirl: curl(base, step=0.01)
  relief:
    value: normal(hills, height=0.2)
    signed: true
