# Block compression, coverage, padding and dither. The cells give BC7 hard edges, and so every mode.
size: 70x45
fields:
  cell: white() * 0.06 + 0.94 * fract(7 * floor(19 * u + 3 * v) * floor(11 * v + 1) / 23)
outputs:
  cutout:
    value: rgba(cell, v, fract(3 * cell), max(v < 0.4, cell * (u > 0.3)))
    format: ktx2
    compress: auto
    mips: true
    coverage: 0.4
  mask: {value: 'smoothstep(0.2, 0.9, cell) * v', format: dds, compress: auto}
  slow: {value: 0.3 + 0.02 * u * v, format: dds, mips: true, dither: true}
  pair: {value: 'vec2(cell, 0.5 * t + 0.5 * v * v)', format: dds, compress: auto}
