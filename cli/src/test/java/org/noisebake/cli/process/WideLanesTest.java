package org.noisebake.cli.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.testing.Command;

class WideLanesTest {
  private static final String WIDTH = "LP_NATIVE_VECTOR_WIDTH";

  @TempDir Path folder;

  private Command run(Object... arguments) {
    return Command.noisebake(arguments)
        .in(folder)
        .env("XDG_CACHE_HOME", folder.resolve("cache"))
        .unset("MESA_SHADER_CACHE_DIR")
        .unset(WIDTH);
  }

  @Test
  void aProvenLavapipeHas16LanesJustWhereTheCpuHasThem() throws IOException {
    boolean avx512 = Files.readString(Path.of("/proc/cpuinfo")).contains("avx512vl");
    // The first run guesses wrongly, and the second from what the first has found.
    for (int run = 0; run < 2; run++) {
      String device = run("devices").run().succeeded().out();
      boolean proven = device.matches("(?s).*Mesa (22\\.3|25\\.[0-3]|26\\.[12])\\..*");
      assertThat(device.contains("512 bits")).as(device).isEqualTo(avx512 && proven);
    }
  }

  @Test
  void aWidthThatTheUserSetsIsKeptAndSharesNoCompiledCode() throws IOException {
    Object[] bake = {"bake", "-e", "fbm(simplex(4)) * worley(3)", "--size", 100, "-o"};
    run(bake).with("ours.png").run().succeeded();
    run(bake).with("users.png").env(WIDTH, 256).run().succeeded();

    assertThat(run("devices").env(WIDTH, 256).run().succeeded().out()).contains("256 bits");
    assertThat(Files.mismatch(folder.resolve("ours.png"), folder.resolve("users.png")))
        .isEqualTo(-1);
  }
}
