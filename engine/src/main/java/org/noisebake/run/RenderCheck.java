package org.noisebake.run;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.noisebake.compare.DifferencePictures.Triple;
import org.noisebake.compare.ImagePair;
import org.noisebake.compare.SampleRecording;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.image.Digest;
import org.noisebake.image.Format;
import org.noisebake.image.SampleSink;
import org.noisebake.image.Shape;
import org.noisebake.image.read.ImageReader;
import org.noisebake.image.read.Images;
import org.noisebake.verify.Tolerance;
import org.noisebake.verify.Verdict;
import org.noisebake.verify.Verdict.Status;

/**
 * Takes one file's rendered samples and judges them, by a lock's digest or else by the file.
 *
 * <p>A digest says only that something changed. If the file is there too, and is the one that was
 * locked, it says what.
 */
final class RenderCheck implements SampleSink, AutoCloseable {
  private final Path path;
  private final Format format;
  private final Shape shape;
  private final @Nullable String locked;
  private final Digest digest;
  private final SampleRecording recording;
  private final boolean hasFile;
  private final ImagePair pair;

  RenderCheck(Path path, Format format, Shape shape, @Nullable String locked) {
    this.path = path;
    this.format = format;
    this.shape = shape;
    this.locked = locked;
    digest = Digest.of(format, shape);
    recording = new SampleRecording(shape);
    hasFile = locked == null || Files.isRegularFile(path);
    pair = new ImagePair(path.toString(), this::open, recording::replay, false);
  }

  @Override
  public void accept(ByteBuffer rows) {
    if (locked != null) {
      digest.accept(rows);
    }
    if (hasFile) {
      recording.accept(rows);
    }
  }

  /** Call it after the last rows. */
  Verdict judge(Tolerance tolerance) {
    if (locked != null && locked.equals(digest.hex())) {
      return Verdict.of(pair.name(), Status.PASSED, "the digests are equal");
    } else if (locked == null || (hasFile && fileHas(locked))) {
      Verdict verdict = pair.judge(tolerance);
      if (locked == null || !verdict.isEqual()) {
        return verdict;
      }
      return mismatch("the values are equal, but not their depth, channels or bits");
    }
    return mismatch(
        "with the locked image at this path, this would say where and by how much"
            + (tolerance.error() + tolerance.failPercent() > 0 ? ", and apply the tolerance" : ""));
  }

  List<Triple> pictures(Verdict verdict) {
    return pair.pictures(verdict);
  }

  @Override
  public void close() {
    recording.close();
  }

  private Verdict mismatch(String hint) {
    String digests = "\nlocked   " + locked + "\nrendered " + digest.hex() + "\n";
    return Verdict.of(pair.name(), Status.DIFFERENT, "it differs from the lock" + digests + hint);
  }

  private boolean fileHas(String hex) {
    try {
      return Images.digest(path, format).equals(hex);
    } catch (FileException | InputException unreadable) {
      return false;
    }
  }

  private ImageReader open() {
    return format == Format.RAW ? Images.openRaw(path, shape) : Images.open(path);
  }
}
