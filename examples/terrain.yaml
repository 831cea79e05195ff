# Mountains cut by rivers: a 16-bit height map, and a splat map of grass, rock, silt and snow. Try --grid 2x2.
size: 1025
sampling: vertex
params:
  erosion: 0.5
  snowline: 0.45
  relief: 0.18             # how high a height of 1 stands, in tile widths
fields:
  peaks: warp(ridged(simplex(1.5, seed=1), octaves=7, gain=0.45), by=fbm(simplex(3), octaves=3), strength=0.08)
  uplift: 0.3 * fbm(simplex(1.5), octaves=7) + 0.7 * peaks * (0.4 + 0.6 * smoothstep(0.1, 0.7, simplex(1.2, seed=2)))
  land: erode(uplift, erosion)
  flow: erode(uplift, erosion, feature=flow)
  slope: normal(land, height=relief)
  patches: fbm(perlin(24), octaves=4, gain=0.7) - 0.5
  # Each layer covers those after it, so the four weights add up to 1.
  snow: smoothstep(0, 0.03, land - snowline + 0.15 * patches + 0.4 * (slope.z - 0.85) + 0.15 * flow)
  silt: (1 - snow) * max(smoothstep(0.5, 0.65, flow), smoothstep(0.002, 0.03, erode(uplift, erosion, feature=sediment)) * clamp(0.2 + flow + 2 * patches))
  rock: (1 - snow - silt) * smoothstep(0.86, 0.78, slope.z + 0.2 * patches - 0.5 * max(land - snowline + 0.2, 0))
  grass: 1 - snow - silt - rock
  ground: >
    grass * ramp(land + 0.5 * patches, "#52703a", "#9a9660", at=[0.15, 0.5])
      + rock * "#94897c" * (1 + patches) + silt * "#b3a98c" + snow * "#f2f4f7"
outputs:
  preview: ground * clamp(0.45 + 0.7 * dot(slope, vec3(-0.6, -0.5, 0.62)), 0.4, 1)
  height: {value: land, format: raw}
  splat: vec4(grass, rock, silt, snow)
