# Slopes along a picture's tangents, with texels on the poles and on the cube's edges.
sampling: vertex
outputs:
  normal: {value: 'normal(sin(3 * p.x + 2 * p.y) + p.z * p.z, height=0.2)', format: ktx2, depth: float}
