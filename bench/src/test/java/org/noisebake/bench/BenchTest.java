package org.noisebake.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.testing.Checkout;
import org.noisebake.testing.Command;
import org.noisebake.testing.Result;

class BenchTest {
  @TempDir Path scratch;

  @Test
  void racesAPeerOnTheSameWorkAndLeavesNothingBehind() {
    String peer =
        "stub=test {case}{size} = fbm82048 && for i in $(seq {count}); do echo >{out}/$i; done";
    Result result =
        bench("--peer", peer, "--peer", "elsewhere:warp=false {out}", "race/fbm8").succeeded();

    assertThat(result.out())
        .contains("| noisebake | 2 |", "| stub | 2 |", "| stub | sustained |")
        .doesNotContain("elsewhere");
    assertThat(scratch).isEmptyDirectory();
  }

  @Test
  void aPeerThatSkipsItsWorkFailsTheRun() {
    Result result = bench("--peer", "idle=true {out}", "race/fbm8").exited(1);

    assertThat(result.out()).contains("idle wrote 0 files, not 1");
  }

  /** That case builds a kernel of its own around the engine's shaders. */
  @Test
  void theUsersGlslRunsBothExactlyAndPlainly(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("sum.glsl"), "float probe(vec3 p) { return p.x + p.y; }");

    assertThat(bench("glsl", "--glsl", file).succeeded().out()).contains("| sum.glsl |");
  }

  private Result bench(Object... arguments) {
    return Command.of(
            Checkout.path("scripts/bench"), "--quick", "--images", 2, "--scratch", scratch)
        .with(arguments)
        .run();
  }
}
