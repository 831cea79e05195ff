# A woollen tartan, woven thread by thread in a 2/2 twill. Tiles.
include: [lib/surface.yaml]
size: 1024
seamless: true
params:
  threads: 96              # a multiple of 4
functions:
  # The colours of the threads, mirrored about the middle.
  sett(n): >
    select(n < 1, "#c2b077", select(n < 9, "#8c2724", select(n < 12, "#24252d", select(n < 21, "#2c4c3c",
      select(n < 23, "#8c2724", select(n < 31, "#273555", "#bfbaac"))))))
  dye(n): sett(abs(n + 0.5 - threads / 2) * 64 / threads) * (0.88 + 0.24 * random(n))
  # A round thread that arches over two others, and then lies under the next two.
  thread(across, along): sqrt(1 - pow(1.9 * (fract(across) - 0.5), 2)) * (0.2 + 0.8 * sqrt(1.1 * sin(tau * along / 4) + 0.1) / 1.1)
fields:
  q: threads * (uv + displacement(fbm(perlin(6), octaves=4), strength=0.012))
  n: mod(floor(q), threads)
  warp: thread(q.x, q.y - n.x)
  weft: thread(q.y, q.x - n.y - 1)
  fibre: select(warp > weft, mottle(vec2(4 * threads, threads), octaves=2), mottle(vec2(threads, 4 * threads), octaves=2))
  fuzz: scratches(26, width=0.025)
  height: 0.82 * max(warp, weft) + 0.12 * fibre + 0.06 * fuzz
outputs:
  albedo: mix(select(warp > weft, dye(n.x), dye(n.y)) * (0.82 + 0.36 * fibre), "#b0a89c", 0.03 + 0.22 * fuzz)
  normal: normal(height, height=0.004)
  roughness: 1 - 0.15 * fibre
  ao: occlusion(height, height=0.004, radius=0.012)
  height: {value: height, depth: 16}
