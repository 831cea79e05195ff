# Normals at a float depth, added up, and packed by hand.
size: 9x7
fields:
  bumps: normal(u * v * v, height=0.7)
outputs:
  sum: {value: "normalize(bumps + normal(u * u))", format: exr, depth: half}
  packed: {value: "vec4(0.5 + 0.5 * bumps, u)", green: up}
