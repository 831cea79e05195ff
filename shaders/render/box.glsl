// A rendering kernel fills a box of texels: columns, rows and layers. A dispatch is one tile of it.
//   RUN          an invocation's texels lie in one row and are a multiple of this many: 16, so
//                that their samples fill whole quads, or 1 if they are stored as floats
//   TABLE_ROWS   the rows of the table of numbers, rounded up to a multiple of 16
// The table's first rows describe the box. KernelHeader.java fills them.
#include "buffers.glsl"

layout(local_size_x = 16, local_size_y = 4) in;

layout(push_constant) uniform Arguments {
  uvec3 tileStart;
  uint table;  // quad of the input
  uvec2 tileEnd;
  uint runLength;
  uint noBits;  // 0
};

// x, but no driver can know it while compiling. NVIDIA's folds constants with fused arithmetic, so
// no chain of operations may start from constants alone.
float opaque(float x) { return uintBitsToFloat(floatBitsToUint(x) | noBits); }

// The step of a loop's counter. For a plain 1, LLVM makes AVX-512 code that waits for whatever was
// last in some register, and then no turn can start before the one before it has ended.
#define ONE (noBits + 1u)

// Call openTable() first. Then row() takes a constant, and rowAt() any index.
#if TABLE_ROWS > 1024
void openTable() {}
#define row(i) inputQuads[table + (i)]
#elif defined(FETCHES)
// Lavapipe checks each word of a buffer against its bounds with a branch, and those branches were a
// quarter of the time that it took to compile. Shared memory has none. Each subgroup, whose lanes run
// in step, copies the table for itself: after a barrier lavapipe would keep no variable in a register.
shared uvec4 sharedRows[TABLE_ROWS];
void copyRow(uint i) { sharedRows[i] = inputQuad(table + i); }
void openTable() {
  // Mesa 25.1 to 26.1 lose the descriptors' address if it is first needed in a loop.
  copyRow(gl_SubgroupInvocationID % TABLE_ROWS);
  [[dont_unroll]] for (uint i = gl_SubgroupSize + gl_SubgroupInvocationID; i < TABLE_ROWS; i += gl_SubgroupSize) copyRow(i);
}
#define row(i) sharedRows[i]
#else
void openTable() {}
#define row(i) tableRows[i]
#endif
#ifdef FETCHES
#define rowAt(i) inputQuad(table + (i))
#else
#define rowAt(i) row(i)
#endif
#define floats(i) uintBitsToFloat(row(i))

// The step from one of an invocation's texels to the next. A GPU's neighbouring lanes should store
// to neighbouring bytes, so where they store floats they take the texels of a row in turn.
#if RUN == 1 && !defined(FETCHES)
#define TEXEL_STEP 16u
#else
#define TEXEL_STEP 1u
#endif

// The invocation's first texel, counted from the corner of the box. Lavapipe's lanes, with their
// long runs, should branch alike, so they lie one above the other.
uvec3 firstTexel() {
#ifdef FETCHES
  uvec3 run = gl_WorkGroupID * gl_WorkGroupSize.yxz + gl_LocalInvocationID.yxz;
#else
  uvec3 run = gl_GlobalInvocationID;
#endif
  uint turn = run.x % TEXEL_STEP;
  return tileStart + uvec3((run.x - turn) * runLength + turn, run.yz);
}

// How many texels it makes. Lavapipe reads the table faster if no invocation has returned early.
uint texelsFrom(uvec3 first) {
  uint remaining = (tileEnd.x - first.x + TEXEL_STEP - 1u) / TEXEL_STEP;
  uint wanted = min((remaining + RUN - 1u) / RUN * RUN, runLength);
  return pick(all(lessThan(first.xy, tileEnd)), wanted, 0u);
}
