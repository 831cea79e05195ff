package org.noisebake.manifest;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Baked;
import org.noisebake.bake.Extras;
import org.noisebake.image.read.Images;
import org.noisebake.plan.Job;
import org.noisebake.plan.PlannedFile;

/** What a run notes about each file: its line in the lock, its rule in the depfile, its stamp. */
public final class Manifests implements AutoCloseable {
  private final @Nullable LockUpdate lock;
  private final @Nullable Depfile depfile;
  private final @Nullable StampStore stamps;
  private final boolean dryRun;
  private boolean unsaved;

  public Manifests(Extras extras, @Nullable Path batch) {
    dryRun = extras.dryRun();
    Path lockPath = extras.lock();
    Path depfilePath = extras.depfile();
    depfile = depfilePath == null || dryRun ? null : new Depfile(depfilePath, batch);
    lock = lockPath == null || dryRun ? null : LockUpdate.of(lockPath);
    stamps = extras.incremental() ? new StampStore() : null;
  }

  public boolean wantsDigests() {
    return lock != null;
  }

  public boolean wantsStamps() {
    return stamps != null;
  }

  public boolean isUpToDate(Job job, PlannedFile target) {
    Stamp stamp = stamps == null ? null : stamps.get(stamps.place(job, target));
    return stamp != null && stamp.matches(target.path());
  }

  /** The digest of a file that is up to date, if the run wants it. */
  public @Nullable String digestOfSkipped(Job job, PlannedFile target) {
    if (lock == null || stamps == null) {
      return null;
    }
    StampStore.Place place = stamps.place(job, target);
    Stamp stamp = stamps.get(place);
    if (stamp != null && stamp.digest() != null) {
      return stamp.digest();
    }
    String digest = Images.digest(target.path(), target.spec().format());
    if (stamp != null) {
      stamps.put(place, new Stamp(stamp.size(), stamp.checksum(), digest));
    }
    return digest;
  }

  public void add(Baked baked, @Nullable Stamp stamp) {
    String digest = baked.digest();
    if (lock != null && digest != null) {
      lock.put(baked.path(), digest);
      unsaved = true;
    }
    if (depfile != null) {
      depfile.add(baked.job(), baked.target());
    }
    if (stamps != null && stamp != null) {
      stamps.put(stamps.place(baked.job(), baked.target()), stamp);
    }
  }

  /** Brings the lock and the stamps in line with the files, whether or not the run succeeded. */
  public void save() {
    if (stamps != null && !dryRun) {
      stamps.save();
    }
    if (lock != null && unsaved) {
      lock.commit();
      unsaved = false;
    }
  }

  /** Ends a run that had no failure. A shard with no jobs still leaves a lock to merge. */
  public void finish() {
    unsaved = true;
    save();
    if (depfile != null) {
      depfile.commit();
    }
  }

  @Override
  public void close() {
    if (depfile != null) {
      depfile.close();
    }
    if (lock != null) {
      lock.close();
    }
  }
}
