# A flame that rises and loops, as an animated PNG with alpha.
size: 256x384
frames: 32
loop: true
fields:
  # The noise repeats every three widths, and rises by just that in one loop.
  licks: offset(periodic(fbm(simplex(vec2(5, 3), evolve=2), octaves=4), vec2(0, 3)), vec2(0, 3 * t))
  sway: u - 0.5 + 0.45 * (1 - v) * (reseed(licks, 1) - 0.5)
  body: 1 - length(vec2(3.2 * sway, max(1.35 * (0.8 - v), 6 * (v - 0.8))))
  # Whatever the noise does, the flame has died before the frame's edge.
  room: smoothstep(0, 0.25, v) * smoothstep(0.5, 0.38, abs(u - 0.5))
  heat: room * (1.15 * body + 1.9 * (licks - 0.52) * (1.05 - v) * smoothstep(-0.3, 0.2, body))
outputs:
  flame:
    value: ramp(heat, "#80100000", "#d8360ad0", "#ff9a1c", "#ffe27a", "#fffbe8", at=[0.05, 0.22, 0.5, 0.78, 1])
    format: apng
