package org.noisebake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.bake.Batch;
import org.noisebake.bake.BlockFormat;
import org.noisebake.bake.Extras;
import org.noisebake.bake.ImageShape;
import org.noisebake.bake.Request;
import org.noisebake.error.InputException;
import org.noisebake.image.read.Images;
import org.noisebake.verify.Comparison;
import org.noisebake.verify.Difference;
import org.noisebake.verify.Summary;
import org.noisebake.verify.Verdict;

/** What the Java API has beyond a golden-image test. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ApiTest {
  private static final Noisebake NOISEBAKE = Noisebake.open();
  private static final Request VALUE = Request.expression("value(4)").size(16, 16);

  @TempDir Path folder;

  @AfterAll
  static void closeTheDevice() {
    NOISEBAKE.close();
  }

  private static List<String> files(Request request) {
    List<String> files = new ArrayList<>();
    NOISEBAKE
        .check(request, warning -> {})
        .forEach(file -> files.add(file.path() + " " + file.shape()));
    return files;
  }

  @Test
  void typedSettersMeanWhatTheOptionsDo() {
    Request typed =
        VALUE
            .size(8, 6)
            .seeds(-1, 1)
            .seed(Long.MIN_VALUE)
            .time(0.25)
            .origin(-1.5, 2)
            .grid(2, 1)
            .region(1, 2, 3, 4)
            .samples(2)
            .depth(ImageShape.BitDepth.U16)
            .shard(2, 3);
    Request text = VALUE;
    for (String option :
        ("size=8x6 seed=-1..1,"
                + Long.MIN_VALUE
                + " time=0.25 origin=-1.5,2 grid=2x1 region=1,2,3,4 samples=2 depth=16 shard=2/3")
            .split(" ", -1)) {
      text = text.with(option.split("=", 2)[0], option.split("=", 2)[1]);
    }
    assertThat(files(typed)).hasSize(3).isEqualTo(files(text));
    assertThat(files(VALUE.size(4, 4, 2).mips(true).to(Path.of("{a}.ktx2"))))
        .containsExactly("{a}.ktx2 " + new ImageShape(4, 4, 2, 1, 1, 3, 1, ImageShape.BitDepth.U8));
    assertThat(NOISEBAKE.check(VALUE.frames(3).loop(true).seamless(true), warning -> {}).explain())
        .contains("seamless in xy, 3 frames, looping");
  }

  @Test
  void compressedPixelsAreBlocksAndHaveNoValues() {
    Request blocks = VALUE.compress(BlockFormat.BC4).to(Path.of("a.dds"));
    Pixels pixels = NOISEBAKE.render(blocks);

    assertThat(pixels.samples().remaining()).isEqualTo(4 * 4 * 8);
    assertThatThrownBy(() -> pixels.value(0, 0, 0)).hasMessageContaining("holds blocks");
    assertThat(NOISEBAKE.render(blocks.compress(BlockFormat.NONE)).value(0, 0, 0))
        .isBetween(0.0, 1.0);
  }

  @Test
  void aBadNumberIsNamedAsItsOptionIs() {
    assertThatThrownBy(() -> files(VALUE.size(8, -2)))
        .hasMessage("--size:1:3: the height is a whole number, 1 or more\n8x-2\n  ^^");
    assertThatThrownBy(() -> files(VALUE.time(Double.NaN))).isInstanceOf(InputException.class);
    assertThatThrownBy(() -> files(VALUE.seeds(2, 1))).hasMessageContaining("empty");
  }

  @Test
  void warningsReachTheReceiver() {
    List<String> warnings = new ArrayList<>();
    Request twice = Request.expression("2 * u").size(16, 16).into(folder);
    NOISEBAKE.onWarning(warnings::add).render(twice);
    NOISEBAKE.bake(twice);
    NOISEBAKE.onWarning(warning -> {});
    assertThat(warnings).hasSize(2).allMatch(warning -> warning.contains("clamped"));
  }

  @Test
  void verifiesAndDiffs() {
    Request three = VALUE.seeds(1, 3).into(folder);
    Path lock = folder.resolve("n.lock");
    NOISEBAKE.bake(three, Extras.none().withLock(lock), baked -> {});
    Comparison locked = Comparison.EXACT.withLock(lock).withComplete(true);
    assertThat(NOISEBAKE.verify(three, locked, verdict -> {}).passed()).isTrue();
    assertThat(Noisebake.checkLock(locked, verdict -> {}).matched()).isEqualTo(3);

    List<Verdict> verdicts = new ArrayList<>();
    Summary summary =
        Noisebake.diff(
            folder.resolve("noise_1.png"),
            folder.resolve("noise_2.png"),
            Comparison.EXACT,
            verdicts::add);
    assertThat(summary.passed()).isFalse();
    assertThat(verdicts.get(0).difference().failedTexels()).isGreaterThan(200);
    assertThatThrownBy(
            () -> Noisebake.diff(Path.of(""), Path.of(""), Comparison.EXACT, verdicts::add))
        .isInstanceOf(InputException.class);
  }

  @Test
  void aColourDoesNotMatchAGoldenOfData() {
    Path golden =
        NOISEBAKE.bake(Request.expression("vec3(1, 0, 0)").size(4, 4).into(folder)).get(0);
    Difference difference =
        NOISEBAKE.render(Request.expression("rgb(1, 0, 0)").size(4, 4)).compare(golden);
    assertThat(difference.failedTexels()).isZero();
    assertThat(difference.passed()).isFalse();
  }

  @Test
  void aBatchFindsItsFilesFromAFolder() throws IOException {
    Path start = Files.createDirectory(folder.resolve("{in}"));
    Files.writeString(start.resolve("m.yaml"), "outputs: {a: value(4)}");
    Path jobs =
        Files.writeString(
            folder.resolve("jobs"), "{\"recipe\": \"m.yaml\"}\n{\"output\": \"o/{seed}.png\"}\n");
    List<Path> paths = new ArrayList<>();
    NOISEBAKE.bake(
        Batch.of(jobs).relativeTo(start), VALUE, Extras.none(), baked -> paths.add(baked.path()));
    assertThat(paths).containsExactly(start.resolve("m_a.png"), start.resolve("o/0.png"));
  }

  @Test
  void fourThreadsTakeTurns() throws Exception {
    List<Callable<String>> calls = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (int seed = 0; seed < 100; seed++) {
      Request request = VALUE.seed(seed).into(folder);
      expected.add(NOISEBAKE.render(request).digest());
      calls.add(
          seed % 2 == 0
              ? () -> NOISEBAKE.render(request).digest()
              : () -> Images.digest(NOISEBAKE.bake(request).get(0)));
    }
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try {
      assertThat(threads.invokeAll(calls)).map(Future::get).isEqualTo(expected);
    } finally {
      threads.shutdownNow();
    }
  }
}
