# With noisebake.lock, which version 1.0.0 wrote from it. Neither may change.
size: 12x8
frames: 2
loop: true
outputs:
  data: vec3(u, v, value(2))
  colour: {value: 'rgb(u, v, value(2))', format: apng}
  height: {value: value(2), file: 'height_{frame}.r16'}
  bytes: {value: value(2), format: raw, file: 'height_{frame}.bin'}
  wide: {value: value(2), format: exr}
  array: {value: value(2), format: ktx2}
