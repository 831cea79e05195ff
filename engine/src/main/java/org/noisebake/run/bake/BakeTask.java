package org.noisebake.run.bake;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Baked;
import org.noisebake.file.AtomicFile;
import org.noisebake.image.Digest;
import org.noisebake.manifest.Manifests;
import org.noisebake.manifest.Stamp;
import org.noisebake.plan.Job;
import org.noisebake.plan.PlannedFile;
import org.noisebake.render.OutputRequest;
import org.noisebake.run.FileTask;

/**
 * Renders one file and commits it on a writer thread; or only reports it, if it needs no render.
 */
final class BakeTask extends FileTask {
  private final Manifests manifests;
  private final Consumer<Baked> receiver;
  private final @Nullable AtomicFile bytes;
  private final @Nullable Digest digest;
  private Baked.Status status;
  private @Nullable Stamp stamp;

  /**
   * A task that writes to {@code bytes}.
   *
   * @param bytes null for a file that is not rendered
   * @param status that of a file that is not rendered
   */
  BakeTask(
      Job job,
      PlannedFile file,
      @Nullable AtomicFile bytes,
      Baked.Status status,
      Manifests manifests,
      Consumer<Baked> receiver) {
    super(job, file);
    this.bytes = bytes;
    this.status = status;
    this.manifests = manifests;
    this.receiver = receiver;
    digest =
        bytes != null && manifests.wantsDigests()
            ? Digest.of(file.spec().format(), job.shape(file))
            : null;
  }

  @Override
  protected @Nullable OutputRequest request() {
    return bytes == null ? null : new OutputRequest(file.spec(), file.part(), bytes, digest);
  }

  @Override
  protected void complete() {
    boolean written = manifests.commit(Objects.requireNonNull(bytes), job, file, hex());
    status = written ? Baked.Status.WRITTEN : Baked.Status.UNCHANGED;
    stamp = manifests.wantsStamps() ? Stamp.of(file.path(), hex()) : null;
  }

  @Override
  protected void deliver() {
    String hex = status == Baked.Status.SKIPPED ? manifests.lockSkipped(job, file) : hex();
    manifests.add(job, file, stamp);
    receiver.accept(new BakedFile(job, file, status, hex));
  }

  @Override
  protected void abort() {
    if (bytes != null) {
      bytes.abort();
    }
  }

  private @Nullable String hex() {
    return digest == null ? null : digest.hex();
  }
}
