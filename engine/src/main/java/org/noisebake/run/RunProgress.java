package org.noisebake.run;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Progress;
import org.noisebake.render.Renderer;

/** Counts a run's files and texels. */
final class RunProgress implements Progress {
  private final AtomicLong files = new AtomicLong();
  private final AtomicLong filesDone = new AtomicLong();
  private final AtomicLong texels = new AtomicLong();
  private final AtomicLong texelsDone = new AtomicLong();
  private volatile long texelsBefore;
  private volatile @Nullable Renderer renderer;

  @Override
  public long files() {
    return files.get();
  }

  @Override
  public long filesDone() {
    return filesDone.get();
  }

  @Override
  public long texels() {
    return texels.get();
  }

  @Override
  public long texelsDone() {
    Renderer followed = renderer;
    return Math.max(texelsDone.get(), followed == null ? 0 : followed.texelsDone() - texelsBefore);
  }

  /** Counts what this renderer does from now on, so that progress shows within a large file. */
  void follow(Renderer busy) {
    if (renderer == null) {
      texelsBefore = busy.texelsDone();
      renderer = busy;
    }
  }

  /** Adds files to the totals; a negative count takes away those that need no render. */
  void expect(long moreFiles, double texelsEach) {
    files.addAndGet(moreFiles);
    texels.addAndGet((long) (moreFiles * texelsEach));
  }

  void finished(long fileTexels) {
    filesDone.incrementAndGet();
    texelsDone.addAndGet(fileTexels);
  }
}
