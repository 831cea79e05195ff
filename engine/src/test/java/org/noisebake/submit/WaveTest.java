package org.noisebake.submit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.noisebake.submit.memory.Allocation;
import org.noisebake.vulkan.BufferRole;

class WaveTest {
  private static Pass pass() {
    return new Pass(new CompletableFuture<>());
  }

  private static List<List<Pass>> waves(Pass... passes) {
    return Wave.arrange(List.of(passes)).stream().map(wave -> wave.passes).toList();
  }

  @Test
  void theLikeStepsOfTwoImagesShareTheirBarriers() {
    Allocation one = new Allocation(BufferRole.PLAIN, 0);
    Allocation other = new Allocation(BufferRole.PLAIN, 16);
    Pass renderOne = pass().writes(one);
    Pass predictOne = pass().reads(one).writes(new Allocation(BufferRole.WORK, 0));
    Pass renderOther = pass().writes(other);
    Pass predictOther = pass().reads(other).writes(new Allocation(BufferRole.WORK, 16));

    assertThat(waves(renderOne, predictOne, renderOther, predictOther))
        .containsExactly(List.of(renderOne, renderOther), List.of(predictOne, predictOther));
  }

  @Test
  void aWriteWaitsForEarlierReadsAndWrites() {
    Allocation memory = new Allocation(BufferRole.WORK, 0);
    Pass first = pass().writes(memory);
    Pass reader = pass().reads(memory);
    Pass second = pass().writes(memory);
    Pass third = pass().writes(memory);

    assertThat(waves(first, reader, second, third))
        .containsExactly(List.of(first), List.of(reader), List.of(second), List.of(third));
  }

  @Test
  void noWaveReadsOneRangeOfABufferAndWritesAnother() {
    Pass reader = pass().reads(new Allocation(BufferRole.BANDS, 0));
    Pass writer = pass().writes(new Allocation(BufferRole.BANDS, 16));

    assertThat(waves(reader, writer)).containsExactly(List.of(reader), List.of(writer));
  }
}
