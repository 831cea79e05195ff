package org.noisebake.submit;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.submit.memory.Resource;

/**
 * Passes that run side by side, between two barriers. Each pass joins the earliest wave that comes
 * after those it depends on, so many small images cost no more barriers than one.
 *
 * <p>Shaders see whole buffers, and neither a driver nor a validation layer can tell their ranges
 * apart. So no wave has one dispatch that reads a buffer and another that writes it.
 */
final class Wave {
  final List<Pass> passes = new ArrayList<>();

  /** A bit for each buffer. */
  private int read;

  private int written;

  /** The first waves in which a resource may next be read, and written. */
  private static final class Turns {
    int toRead;
    int toWrite;
  }

  static List<Wave> arrange(List<Pass> passes) {
    List<Wave> waves = new ArrayList<>();
    IdentityHashMap<Resource, Turns> turns = new IdentityHashMap<>();
    for (Pass pass : passes) {
      int index = 0;
      for (Resource resource : pass.reads) {
        index = Math.max(index, turns(turns, resource).toRead);
      }
      for (Resource resource : pass.writes) {
        index = Math.max(index, turns(turns, resource).toWrite);
      }
      for (Resource resource : pass.awaited) {
        index = Math.max(index, turns(turns, resource).toRead);
      }
      int reads = buffers(pass.reads);
      int writes = buffers(pass.writes) | buffers(pass.awaited);
      while (index < waves.size() && !waves.get(index).admits(reads, writes)) {
        index++;
      }
      if (index == waves.size()) {
        waves.add(new Wave());
      }
      waves.get(index).add(pass, reads, writes);
      for (Resource resource : pass.reads) {
        Turns next = turns(turns, resource);
        next.toWrite = Math.max(next.toWrite, index + 1);
      }
      for (Resource resource : pass.writes) {
        Turns next = turns(turns, resource);
        next.toRead = index + 1;
        next.toWrite = index + 1;
      }
    }
    return waves;
  }

  /** Whether the tiles of a pass must be kept apart, since it reads and writes one buffer. */
  static boolean separatesTiles(Pass pass) {
    return (buffers(pass.reads) & buffers(pass.writes)) != 0;
  }

  private boolean admits(int reads, int writes) {
    return (reads & written) == 0 && (writes & read) == 0;
  }

  private void add(Pass pass, int reads, int writes) {
    passes.add(pass);
    read |= reads;
    written |= writes;
  }

  private static Turns turns(Map<Resource, Turns> all, Resource resource) {
    Turns turns = all.get(resource);
    if (turns == null) {
      turns = new Turns();
      all.put(resource, turns);
    }
    return turns;
  }

  private static int buffers(List<Resource> resources) {
    int buffers = 0;
    for (Resource resource : resources) {
      buffers |= resource instanceof Allocation range ? 1 << range.role.ordinal() : 0;
    }
    return buffers;
  }
}
