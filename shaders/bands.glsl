// The buffer of bands: floats that one pass over a strip leaves for the next, a texel's side by side.
//   FETCHES  defined where reading through a texel buffer is the faster way
layout(binding = 4) buffer BandWords { uint bandWords[]; };
layout(binding = 4) buffer BandQuads { uvec4 bandQuads[]; };

#ifdef FETCHES
layout(binding = 9) uniform usamplerBuffer bandWordTexels;
layout(binding = 10) uniform usamplerBuffer bandQuadTexels;
#define bandFloat(word) uintBitsToFloat(texelFetch(bandWordTexels, int(word)).x)
#define bandQuad(quad) uintBitsToFloat(texelFetch(bandQuadTexels, int(quad)))
#else
#define bandFloat(word) uintBitsToFloat(bandWords[word])
#define bandQuad(quad) uintBitsToFloat(bandQuads[quad])
#endif
