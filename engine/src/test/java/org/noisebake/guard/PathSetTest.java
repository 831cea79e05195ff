package org.noisebake.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PathSetTest {
  @Test
  void agreesWithASetOfStringsAsPathsComeAndGo() {
    PathSet paths = new PathSet(0);
    Set<String> expected = new HashSet<>();
    Random random = new Random(1);
    for (int step = 0; step < 20_000; step++) {
      String path = random.nextInt(300) + ".png";
      assertThat(paths.contains(path)).isEqualTo(expected.contains(path));
      if (random.nextInt(3) == 0) {
        paths.remove(path);
        expected.remove(path);
      } else {
        assertThat(paths.add(path)).isEqualTo(expected.add(path));
      }
    }
    assertThat(paths.size()).isEqualTo(expected.size());
  }
}
