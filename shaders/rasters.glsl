// The rasters of a pass: device images of one 32-bit word a texel, in the order that it declared.
//   READS, WRITES  how many it reads, and how many it writes
// An index must be a constant once calls are inlined, and a texel must lie within its raster.
#if READS > 0
// Dialect.readsStorageImages has this rule too.
#if defined(FETCHES) && READS + WRITES <= 30
layout(set = 1, binding = 0, r32ui) uniform readonly uimage2D readRasters[READS];
#define loadWord(index, texel) imageLoad(readRasters[index], texel).x
#else
layout(set = 1, binding = 0) uniform utexture2D readRasters[READS];
#define loadWord(index, texel) texelFetch(readRasters[index], texel, 0).x
#endif
#define loadFloat(index, texel) uintBitsToFloat(loadWord(index, texel))
#endif
#if WRITES > 0
layout(set = 1, binding = 1, r32ui) uniform uimage2D writtenRasters[WRITES];
#define storeWord(index, texel, word) imageStore(writtenRasters[index], texel, uvec4(word))
#define storeFloat(index, texel, x) storeWord(index, texel, floatBitsToUint(x))
#endif
