package org.noisebake.run.verify;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;
import org.noisebake.compare.ImageDifference;
import org.noisebake.compare.ImageDifference.Pairing;
import org.noisebake.compare.ImagePair;
import org.noisebake.compare.ImagePair.Judgement;
import org.noisebake.compare.SampleRecording;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.image.Digest;
import org.noisebake.image.Format;
import org.noisebake.image.SampleSink;
import org.noisebake.image.read.ImageReader;
import org.noisebake.image.read.Images;
import org.noisebake.manifest.LockFile;
import org.noisebake.manifest.LockLine;
import org.noisebake.plan.Job;
import org.noisebake.plan.PlannedFile;
import org.noisebake.render.OutputRequest;
import org.noisebake.run.FileTask;
import org.noisebake.verify.Verdict;
import org.noisebake.verify.Verdict.Outcome;

/**
 * Renders one file and judges it on a writer thread: by its line in the lock if there is a lock,
 * and by the file at its path if that is there.
 *
 * <p>A golden usually has the very bytes that a bake would write, and encoding is far quicker than
 * decoding. So a task may first compare only bytes. If that settles nothing, the file is rendered
 * again and its samples are compared.
 */
final class VerifyTask extends FileTask implements SampleSink {
  /** A smaller file is decoded sooner than the device encodes it. */
  private static final int SMALL_BYTES = 1 << 14;

  private final VerifyRun run;
  private final String name;
  private final @Nullable LockLine locked;
  private final boolean present;
  private final @Nullable Digest digest;
  private final @Nullable SameBytes bytes;
  private final @Nullable SampleRecording samples;
  private @Nullable Judgement judgement;
  private volatile boolean aborted;

  VerifyTask(VerifyRun run, Job job, PlannedFile file, boolean bytesFirst) {
    super(job, file);
    this.run = run;
    name = file.path().toString();
    LockFile lock = run.lock;
    locked = lock == null ? null : lock.find(file.path());
    present = !Files.notExists(file.path());
    if (lock == null ? !present : locked == null) {
      String lack = lock == null ? "there is no such file" : "the lock has no line for it";
      judgement = new Judgement(Verdict.of(name, Outcome.MISSING, lack));
    }
    digest = locked == null ? null : Digest.of(file.spec().format(), job.shape(file));
    boolean large = job.shape(file).bytes() >= SMALL_BYTES;
    bytes =
        bytesFirst && large && Files.isRegularFile(file.path()) ? new SameBytes(file.path()) : null;
    samples =
        present && bytes == null ? new SampleRecording(job.shape(file), job.tags(file)) : null;
  }

  @Override
  protected @Nullable OutputRequest request() {
    SampleSink sink = digest == null && samples == null ? null : this;
    return judgement != null ? null : new OutputRequest(file.spec(), file.part(), bytes, sink);
  }

  @Override
  public void accept(ByteBuffer rows) {
    if (digest != null) {
      digest.accept(rows);
    }
    if (samples != null) {
      samples.accept(rows);
    }
  }

  @Override
  protected void complete() {
    Judgement found = judge();
    judgement = found;
    // The samples are let go here, unless the page may still picture them.
    if (found == null
        || found.verdict().status() == Outcome.PASSED
        || !run.reports.wantsPictures()) {
      release();
    }
  }

  @Override
  protected void deliver() {
    if (aborted) {
      return;
    }
    if (bytes != null) {
      run.countBytes(judgement != null);
    }
    if (judgement == null) {
      VerifyTask bySamples = new VerifyTask(run, job, file, false);
      if (bySamples.judgement == null) {
        run.runner.renderNow(bySamples);
      }
      bySamples.deliver();
      return;
    }
    try {
      if (!present && judgement.verdict().status() == Outcome.PASSED) {
        run.reports.countAbsent();
      }
      run.reports.add(judgement);
    } finally {
      release();
    }
  }

  @Override
  protected void abort() {
    aborted = true;
    release();
  }

  private void release() {
    if (bytes != null) {
      bytes.close();
    }
    if (samples != null) {
      samples.close();
    }
  }

  /** Null if only the samples can tell. */
  private @Nullable Judgement judge() {
    if (locked != null && digest != null) {
      String tags = job.tags(file).words(job.shape(file));
      boolean samePixels = locked.digest().equals(digest.hex());
      if (!samePixels || !locked.allows(tags)) {
        Verdict unlike = Comparisons.unlike(name, locked, "rendered", digest.hex(), tags, hint());
        return samePixels ? new Judgement(unlike) : explain(locked, unlike, locked.allows(tags));
      }
      if (!present || (bytes != null && bytes.matched())) {
        return new Judgement(Verdict.of(name, Outcome.PASSED, "the digests are equal"));
      }
      return samples == null ? null : blameFile(compare(samples));
    }
    if (bytes != null && bytes.matched()) {
      return Judgement.of(name, ImageDifference.none(job.shape(file)).summarize(Pairing.GOLDEN));
    }
    return samples == null ? null : compare(samples);
  }

  /** A digest says only that something changed. If the locked file is there, it says what. */
  private @Nullable Judgement explain(LockLine line, Verdict unlike, boolean sameTags) {
    if (!present || (bytes != null && bytes.matched())) {
      return new Judgement(unlike);
    } else if (samples == null) {
      return null;
    } else if (!fileHas(line.digest())) {
      return new Judgement(unlike);
    }
    Judgement found = compare(samples);
    if (found.verdict().isEqual() || (found.verdict().status() == Outcome.PASSED && !sameTags)) {
      return new Judgement(
          Verdict.of(
              name,
              Outcome.DIFFERENT,
              "it differs from the lock\nthe values pass, but not their format, depth, channels or bits"));
    }
    return found;
  }

  /** The render is the locked one, so whatever is wrong is wrong with the file. */
  private Judgement blameFile(Judgement found) {
    Verdict verdict = found.verdict();
    if (verdict.status() == Outcome.PASSED) {
      return found;
    }
    String message =
        "the render matches the lock, but the file does not; bake it again\n" + verdict.message();
    return new Judgement(
        new Verdict(name, Outcome.DIFFERENT, message, verdict.difference(), null),
        found.pictures());
  }

  private String hint() {
    boolean tolerant = run.tolerance.error() + run.tolerance.failPercent() > 0;
    return "\nwith the locked image at this path, this would say where and by how much"
        + (tolerant ? ", and apply the tolerance" : "");
  }

  private Judgement compare(SampleRecording rendered) {
    return new ImagePair(name, this::open, rendered::replay, Pairing.GOLDEN)
        .judge(run.tolerance, true);
  }

  private boolean fileHas(String hex) {
    try {
      return Images.digest(file.path(), file.spec().format()).equals(hex);
    } catch (FileException | InputException unreadable) {
      return false;
    }
  }

  private ImageReader open() {
    return file.spec().format() == Format.RAW
        ? Images.openRaw(file.path(), job.shape(file))
        : Images.open(file.path());
  }
}
