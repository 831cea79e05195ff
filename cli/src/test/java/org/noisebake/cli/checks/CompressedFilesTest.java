package org.noisebake.cli.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.cli.InProcess;
import org.noisebake.testing.Result;

/** The checking commands, on files of blocks. */
class CompressedFilesTest {
  private static final String RECIPE =
      """
      size: 301x210
      params: {spot: 0}
      fields:
        grey: 0.5 * u * v + spot * (floor(301 * u) == 300 and floor(210 * v) == 9) / 255
      outputs:
        mask: {value: grey, format: dds, compress: auto, mips: true}
        tint: {value: 'rgb(grey, u, v)', format: ktx2, compress: auto}
      """;

  private InProcess cli;

  @BeforeEach
  void bakeGoldens(@TempDir Path folder) {
    cli = new InProcess(folder);
    cli.write("r.yaml", RECIPE);
    cli.line("bake @/r.yaml -o @/out/ --lock @/noisebake.lock").succeeded();
  }

  @Test
  void theDigestIsOfTheBlocksInEitherContainer() {
    cli.line("bake @/r.yaml --only mask -o @/mask.ktx2").succeeded();
    cli.line("bake @/r.yaml --only mask --no-compress -o @/plain.dds").succeeded();

    assertThat(cli.line("hash @/out/r_mask.dds @/mask.ktx2 @/plain.dds").succeeded().lines())
        .map(line -> line.substring(0, 64))
        .satisfies(
            digests ->
                assertThat(digests.get(1)).isEqualTo(digests.get(0)).isNotEqualTo(digests.get(2)));
    cli.line("hash --check @/noisebake.lock").succeeded();
    cli.line("diff @/out/r_mask.dds @/mask.ktx2").succeeded();
    assertThat(failed("diff @/out/r_mask.dds @/plain.dds")).contains("the compression differs");
  }

  @Test
  void verifyAndDiffFindOneChangedBlock() {
    cli.line("verify @/r.yaml -o @/out/").succeeded();
    cli.line("verify @/r.yaml -o @/out/ --lock @/noisebake.lock").succeeded();
    cli.line("bake @/r.yaml --set spot=60 -o @/new/").succeeded();

    String[] commands = {
      "verify @/r.yaml --set spot=60 -o @/out/",
      "verify @/r.yaml --set spot=60 -o @/out/ --lock @/noisebake.lock",
      "diff @/out @/new --tolerance 0.9 --report @/report.html"
    };
    for (String command : commands) {
      assertThat(failed(command))
          .contains("4 of 63210 texels (0.00633%) are in blocks that differ")
          .contains("within x=300..300, y=8..11");
    }
    cli.line("diff @/out @/new --fail-percent 1").succeeded();
  }

  private String failed(String command) {
    Result result = cli.line(command);
    assertThat(result.exit()).as(result.err()).isEqualTo(1);
    return result.out() + result.err();
  }
}
