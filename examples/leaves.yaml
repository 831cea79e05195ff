# Beech leaves on a forest floor, fresh ones over rotting ones. Tiles.
include: [lib/surface.yaml]
size: 1024
seamless: true
params:
  cells: 7
  fallen: 0.9
functions:
  litter(f, soil): >
    scatter(f, cells, by=(max(blade, stalk) > 0) * instance(), count=7, size=1.5, scale=0.55 + 0.45 * random(instance(), seed=1),
      angle=360 * random(instance(), seed=2), density=fallen, background=soil)
fields:
  # One leaf lies along u, with its stalk on the left. `side` is the distance from its bent midrib.
  side: abs(v - 0.5 - 0.5 * (random(instance(), seed=3) - 0.5) * (u - 0.5) * (u - 0.5))
  rib: abs(fract(9 * (u - 0.9 * side)) - 0.5)
  blade: 0.25 * sin(pi * pow(clamp((u - 0.14) / 0.85), 0.8)) * (1.03 - 0.14 * rib) - side
  stalk: (0.008 - side) * (u < 0.5)
  leaf: 0.16 + 0.7 * instance() + 0.5 * side + 1.2 * side * side + 0.3 * (u - 0.5) * (random(instance(), seed=4) - 0.5)
  vein: max(smoothstep(0.014, 0.004, side), 0.6 * smoothstep(0.12, 0.02, rib))
  blotch: reseed(mottle(4, octaves=4), instance())
  ripeness: 0.35 * instance() + 0.5 * random(instance(), seed=5) + 0.16 * blotch - 0.12 * smoothstep(0.05, 0, blade)
  tint: ramp(ripeness, "#33261b", "#57402a", "#753f22", "#96602f", "#b08d45", "#7c8038", at=[0.1, 0.3, 0.48, 0.64, 0.8, 0.95])
  grit: mottle(50, gain=0.8, octaves=3)
  height: 0.8 * litter(leaf + 0.06 * rib - 0.012 * vein + 0.05 * blotch, 0.08 * grit)
outputs:
  albedo: litter(mix(tint, 0.2 + tint, 0.5 * vein), "#33261b") * (0.9 + 0.2 * grit) * (1 - 0.4 * spots(70, 0.15))
  normal: normal(blur(height, 0.0008), height=0.035)
  roughness: 0.85 - 0.35 * height + 0.1 * grit
  ao: occlusion(height, height=0.035, radius=0.04)
  height: {value: clamp(height), depth: 16}
