# A texel with so many loop iterations that an invocation can make only a few.
size: 21x3
outputs:
  traced: advect(u, vec2(v - 0.5, 0.5 - u), steps=5000)
