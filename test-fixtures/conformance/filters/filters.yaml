# Every filter but erode. The radii reach each path of the blur: direct, one level, two, and sheared.
size: 75x41
fields:
  height: simplex(5)
  down: direction(vec2(height - 0.5, 0.4 * height))
outputs:
  blurs: vec4(blur(height, 0.01), blur(height, vec2(0.06, 0.7)), blur(height, vec2(0.1, 0.02), angle=25), curvature(height))
  shapes: vec4(distance_field(height), occlusion(height, height=0.3, radius=0.2), smear(height, down, blend=mean), smear(height, down, blend=max))
  islands: vec4(regions(height, feature=id), regions(height, feature=area), regions(height, feature=center))
