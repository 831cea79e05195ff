# Included by patterns.yaml.
params:
  cells: 3
  tint: "#c0804080"
functions:
  # Hashing shows every bit of every feature.
  paving(way, count=cells): >
    random(vec4(tiles(count, layout=way, feature=uv, shift=0.3, length=3),
      random(tiles(count, layout=way, feature=center, shift=0.3, length=3)),
      tiles(count, layout=way, feature=border, shift=0.3, length=3)))
    + tiles(count, layout=way, feature=id, shift=0.3, length=3, seed=2)
  dome(flat):
    fields:
      r: 2 * distance(uv, vec2(0.5, 0.5))
    value: flat * sqrt(1 - r * r)
