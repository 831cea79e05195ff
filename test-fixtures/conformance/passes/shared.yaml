# Fields that a filter's input shares with the outputs, which a canvas pass stores.
size: 32x16
seed: 6
fields:
  cell: worley(3, feature=id)
  height: worley(3) * (0.6 + 0.4 * cell)
outputs:
  relief: {value: "vec3(normal(height).xy * cell, curvature(height, 0.1))", format: exr, green: up}
