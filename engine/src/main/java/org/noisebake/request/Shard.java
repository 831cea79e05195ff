package org.noisebake.request;

import java.util.List;
import org.noisebake.bake.Option;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;

/**
 * One of {@code count} parts of a batch. Jobs are dealt out in turn, so costly recipes spread
 * evenly and the length of the batch need not be known.
 *
 * @param index from 1
 */
public record Shard(int index, int count) {
  public static Shard of(LocatedRequest request) {
    Text text = request.one(Option.SHARD);
    if (text == null) {
      return new Shard(1, 1);
    }
    List<Text> parts = Values.split(text, "/");
    if (parts.size() != 2) {
      throw text.error("a shard is K/N, such as 1/4");
    }
    int count = Values.whole("the count of shards", parts.get(1), 1, Integer.MAX_VALUE);
    int index = Values.whole("a shard's number", parts.get(0), 1, Integer.MAX_VALUE);
    if (index > count) {
      throw parts.get(0).error("a shard's number runs from 1 to " + count);
    }
    return new Shard(index, count);
  }

  /** Whether the job at this place in the batch, from 0, is ours. */
  public boolean owns(long job) {
    return job % count == index - 1;
  }
}
