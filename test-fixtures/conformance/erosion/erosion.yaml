# Two levels of erosion, which drain over open edges and into a sea, or to the lowest point.
size: 59x21
params:
  sea: 0
fields:
  land: simplex(5)
outputs:
  features: vec3(erode(land, sea=sea, feature=height), erode(land, sea=sea, feature=flow), erode(land, sea=sea, feature=sediment))
