package org.noisebake.bench.cases;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.noisebake.bench.timing.Run;
import org.noisebake.bench.timing.Table;
import org.noisebake.bench.timing.Workbench;

/** The sustained rate of each format, beside plain writes of as many files of the same size. */
public final class Formats {
  private static final List<String> OPTIONS =
      List.of(
          "--format png --depth 8",
          "--format png --depth 16",
          "--format apng --depth 8 --frames 2",
          "--format exr --depth half",
          "--format exr --depth float",
          "--format raw --depth 16",
          "--format raw --depth float",
          "--format ktx2 --depth 16",
          "--format ktx2 --depth 16 --mips",
          "--format dds --depth 16");

  private Formats() {}

  public static void run(Workbench workbench) throws IOException {
    Table.head(
        "2048x2048 fBm", "files/s", "MB/s", "plain writes, MB/s", "share", "peak MB", "MB a file");
    int many = Math.max(2, workbench.images() / 2);
    int few = Math.max(1, many / 8);
    for (String options : OPTIONS) {
      String batch = options + " --size 2048 --seed 1..";
      Run first = workbench.warm(workbench.bake(Race.FRACTAL, batch + few));
      Run last = workbench.time(workbench.bake(Race.FRACTAL, batch + many));
      double seconds = last.seconds() - first.seconds();
      double rate = (last.bytes() - first.bytes()) / 1e6 / seconds;
      double disk = 0;
      for (int run = 0; run < (workbench.quick() ? 1 : 2); run++) {
        disk =
            Math.max(
                disk,
                last.bytes()
                    / 1e6
                    / plainWrites(workbench.out(), many, (int) (last.bytes() / many)));
      }
      Table.row(
          options,
          (many - few) / seconds,
          rate,
          disk,
          rate / disk,
          last.megabytes(),
          last.bytes() / 1e6 / many);
    }
  }

  /** Like the bakes, this uses every core and leaves the bytes to the system's cache. */
  private static double plainWrites(Path folder, int files, int size) throws IOException {
    byte[] noise = new byte[size];
    new SplittableRandom(1).nextBytes(noise);
    ByteBuffer bytes = ByteBuffer.allocateDirect(size).put(noise).flip();
    Workbench.empty(folder);
    long start = System.nanoTime();
    IntStream.range(0, files)
        .parallel()
        .forEach(i -> write(folder.resolve(i + ".raw"), bytes.duplicate()));
    return (System.nanoTime() - start) / 1e9;
  }

  private static void write(Path path, ByteBuffer bytes) {
    try (FileChannel file =
        FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      while (bytes.hasRemaining()) {
        file.write(bytes);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
