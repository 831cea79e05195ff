# Every choice of image, magnified and through its mips, and blue noise.
size: 37x23
outputs:
  colour: over(scale(image("colours.png", as=rgba, wrap=repeat), 7.3), image("photo.jpg", as=colour, wrap=clamp, filter=linear))
  light: image("light.exr", as=rgba)
  data: scale(image("colours.png", as=data, wrap=none), 1.2) + vec4(blue(12), image("photo.jpg", as=scalar, filter=nearest), 0, 0)
  normal: image("colours.png", as=normal)
