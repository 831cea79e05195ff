# Fields that one pass stores for the next, and the reductions over them.
size: 32x16
seed: 5
fields:
  height: fbm(perlin(3), octaves=2) + 0.1 * worley(3)
outputs:
  relief: {value: "normal(height, height=0.2)", depth: 16}
  bend: {value: gradient(gradient(height).x), format: exr}
  spread: {value: "vec2(height, height * u - v)", levels: equalize, format: ktx2, depth: 16, mips: true}
