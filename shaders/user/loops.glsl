// Keeps the user's loops from hanging a device, and from being cut short unnoticed.
//   MOST_TURNS   the turns that one invocation may take in calls whose loops are open
//   OVERRUN_ROW  the row of the table that has the word of the input to which a failure is reported
// That word is 0 while all is well, CUT_SHORT, or the number of a loop, from 2 on.
#include "render/box.glsl"

layout(binding = 0) coherent buffer Overruns { uint overruns[]; };

const uint CUT_SHORT = 1u;

// Once one invocation has failed, those that start later leave their loops at once.
bool givenUp = overruns[rowAt(OVERRUN_ROW).x] != 0u;
uint turnsLeft = pick(givenUp, 0u, MOST_TURNS);
uint overrun = 0u;

// Ends a turn, and says whether another follows. `first` numbers a call's first loop, or is 0 if
// the host has found that all its loops end.
bool goesOn(bool wanted, uint first, uint loop) {
  bool counted = (first | noBits) != 0u;
  turnsLeft -= pick(both(counted, turnsLeft > 0u), 1u, 0u);
  bool spent = both(counted, turnsLeft == 0u);
  overrun = pick(all(bvec3(wanted, spent, overrun == 0u)), first + loop, overrun);
  return both(wanted, !spent);
}

// Mesa 22 counts the turns of several invocations together, so it can reach its own limit though
// none of them has reached ours. From then on every loop ends after one turn, as this one shows.
// It asks for several, since a compiler may move one turn's work out of the loop.
bool loopsStillRun() {
  uint turns = 0u, wanted = 5u | noBits;
  [[dont_unroll]] while (turns < wanted) turns++;
  return turns == wanted;
}

// The last thing that an invocation does.
void reportOverrun(uvec3 first) {
  uint failure = max(overrun, pick(loopsStillRun(), 0u, CUT_SHORT));
  if (all(bvec3(failure != 0u, !givenUp, texelsFrom(first) > 0u))) {
    atomicMax(overruns[rowAt(OVERRUN_ROW).x], failure);
  }
}
