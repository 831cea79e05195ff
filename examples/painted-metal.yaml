# Riveted steel plates, whose paint has chipped down to primer and bare metal. Tiles.
include: [lib/surface.yaml]
size: 1024
seamless: true
params:
  paint: "#b98d28"
  wear: 0.5
functions:
  plates(feature): tiles(2, layout=brick, feature=feature)
fields:
  edge: plates(border)
  # Rivets stand on a grid of 8 by 8 a plate, of which only the outer ring is kept.
  stud: length(fract(8 * plates(uv)) - 0.5) / 16 + (edge > 1 / 16)
  rivet: sqrt(1 - stud * stud / 0.00012)
  form: 0.45 * smoothstep(0.001, 0.006, edge) + 0.35 * rivet + 0.16 * reseed(perlin(5), plates(id))
  grunge: mottle(7, gain=0.75, octaves=7)
  speckle: mottle(90, seed=3, octaves=2)
  damage: grunge + 0.3 * exp(-60 * edge) + 0.2 * rivet + 0.6 * scratches(5) + 0.4 * wear - 0.95
  primer: smoothstep(0, 0.015, damage)
  bare: smoothstep(0.09, 0.105, damage)
  grime: mottle(vec2(40, 3), seed=1) * smear(max(rivet, bare), direction(vec2(0, 0.12)), blend=max) * (0.6 + 0.6 * speckle) + 0.6 * exp(-120 * edge)
  coat: paint * (0.82 + 0.1 * plates(id) + 0.12 * mottle(3, seed=2) + 0.12 * (0.5 - grunge))
  height: form + 0.05 + 0.006 * speckle - 0.025 * (primer + bare)
outputs:
  albedo: mix(mix(mix(coat, "#57351c", 0.75 * clamp(grime)), "#5a2e20", primer), "#b4b3b0" * (0.7 + 0.3 * speckle), bare)
  normal: normal(height, height=0.014)
  roughness: mix(0.36 + 0.3 * clamp(grime + primer) + 0.12 * grunge, 0.38, bare)
  metallic: bare
  ao: occlusion(height, height=0.014, radius=0.02)
  height: {value: height, depth: 16}
