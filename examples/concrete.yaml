# Cast concrete panels, with tie holes, air pockets and rain streaks. Tiles.
include: [lib/surface.yaml]
size: 1024
seamless: true
params:
  cement: "#a5a39c"
  stains: 0.6
functions:
  panels(feature): tiles(vec2(1, 2), feature=feature)
fields:
  cloud: reseed(mottle(vec2(5, 7), gain=0.8, octaves=7), panels(id))
  sand: mottle(120, gain=0.9, octaves=3)
  tie: length((fract(uv * vec2(3, 4)) - 0.5) / vec2(3, 4))
  hole: 0.5 * smoothstep(0.021, 0.017, tie + 0.002 * sand) + 0.5 * smoothstep(0.009, 0.007, tie)
  joint: smoothstep(0.004, 0.001, panels(border) - 0.012 * max(mottle(24, seed=1) - 0.6, 0))
  pockets: offset(max(spots(55, 0.12 * cloud + 0.01), spots(130, 0.3 * cloud * cloud + 0.01, seed=1)), 0.003 * sand)
  spall: smoothstep(0.8, 0.83, mottle(5, seed=2, gain=0.6, octaves=7))
  crack: cracks(3, 0.008 * smoothstep(0.5, 0.8, mottle(3, seed=3, octaves=2)))
  rain: smear(max(2 * hole, joint), direction(vec2(0, 0.22)), blend=max) * mottle(vec2(30, 2), seed=4, gain=0.8)
  height: 0.75 + 0.08 * cloud + 0.015 * sand - spall * (0.14 - 0.08 * sand) - max(0.7 * hole, 0.3 * joint, 0.14 * pockets, 0.12 * crack)
  tone: 0.7 + 0.08 * panels(id) + 0.28 * cloud + (0.1 + 0.15 * spall) * (sand - 0.5) - 0.03 * spall - 0.15 * max(pockets, crack, joint, hole)
outputs:
  albedo: mix(cement * tone, "#45423a", clamp(0.7 * stains * rain))
  normal: normal(height, height=0.012)
  roughness: 0.68 + 0.14 * cloud + 0.15 * max(spall, pockets)
  ao: occlusion(height, height=0.012, radius=0.025)
  height: {value: height, depth: 16}
