package org.noisebake.manifest;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Extras;
import org.noisebake.error.FileException;
import org.noisebake.file.AtomicFile;
import org.noisebake.image.read.Images;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;

/** What a bake notes about each file: its line in the lock, its rule in the depfile, its stamp. */
public final class Manifests implements AutoCloseable {
  /** A commit to a FIFO may never end, and a stop must. */
  private static final int STOP_SECONDS = 2;

  private final Extras extras;
  private final @Nullable LockUpdate lock;
  private final @Nullable LockedPaths planned;
  private final @Nullable Depfile depfile;
  private final @Nullable StampStore stamps;

  /** Shared while a file gets its name and its line, so that a stop never falls between the two. */
  private final ReadWriteLock commits = new ReentrantReadWriteLock();

  private volatile boolean stopped;

  public Manifests(Extras extras, @Nullable Path batch) {
    this.extras = extras;
    Path lockPath = extras.dryRun() ? null : extras.lock();
    Path depfilePath = extras.depfile();
    depfile = depfilePath == null ? null : new Depfile(depfilePath, extras.depfileFor(), batch);
    lock = lockPath == null ? null : LockUpdate.of(lockPath);
    planned = lockPath != null && extras.prune() ? new LockedPaths(lockPath) : null;
    stamps = extras.incremental() ? new StampStore() : null;
  }

  public boolean wantsDigests() {
    return lock != null;
  }

  public boolean wantsStamps() {
    return stamps != null;
  }

  /** Refuses a plan that the lock or the depfile could not hold. */
  public void requireRecordable(Plan plan) {
    if (extras.lock() != null) {
      plan.requireExact();
    }
    if (depfile != null) {
      depfile.requireExpressible(plan);
    }
  }

  /** Refuses files, other than textures, for which the depfile could hold no rule. */
  public void requireRules(List<Path> targets) {
    if (depfile != null) {
      targets.forEach(depfile::requireExpressible);
    }
  }

  /** Notes a plan of this run or of another of its shards, whose lines must not be pruned. */
  public void keep(Plan plan) {
    if (planned != null) {
      planned.add(plan);
    }
  }

  public boolean isUpToDate(Job job, PlannedFile file) {
    Stamp stamp = stamps == null ? null : stamps.get(stamps.key(job, file));
    return stamp != null && stamp.matches(file.path());
  }

  /**
   * Gives a file that is up to date its line in the lock, and returns its digest, if there is one.
   */
  public @Nullable String lockSkipped(Job job, PlannedFile file) {
    if (lock == null || stamps == null) {
      return null;
    }
    StampStore.StampKey key = stamps.key(job, file);
    Stamp stamp = stamps.get(key);
    String digest = stamp == null ? null : stamp.digest();
    if (digest == null) {
      digest = Images.digest(file.path(), file.spec().format());
      if (stamp != null) {
        stamps.put(key, new Stamp(stamp.checksum(), digest));
      }
    }
    lock.put(file.path(), digest, job.tags(file).words(job.shape(file)));
    return digest;
  }

  /**
   * Commits a rendered file together with its line in the lock. Any thread may call it.
   *
   * @return false if an older file had the same bytes
   */
  public boolean commit(AtomicFile bytes, Job job, PlannedFile file, @Nullable String digest) {
    if (lock == null || digest == null) {
      return bytes.commit();
    }
    commits.readLock().lock();
    try {
      if (stopped) {
        throw new FileException("cannot write " + bytes + ": the run was stopped");
      }
      boolean written = bytes.commit();
      lock.put(file.path(), digest, job.tags(file).words(job.shape(file)));
      return written;
    } finally {
      commits.readLock().unlock();
    }
  }

  /** Gives a file that is in place its rule and, if it was rendered, its stamp. */
  public void add(Job job, PlannedFile file, @Nullable Stamp stamp) {
    addRule(job, file.path());
    if (stamps != null && stamp != null) {
      stamps.put(stamps.key(job, file), stamp);
    }
  }

  /** Notes in the depfile that a file was made from a job's inputs. */
  public void addRule(Job job, Path target) {
    if (depfile != null && !extras.dryRun()) {
      depfile.add(job, target);
    }
  }

  /** Saves what is known so far, in a run that goes on. */
  public void save() {
    saveStamps();
    if (lock != null) {
      lock.commitSoon();
    }
  }

  /**
   * Ends a run that had no failure. A shard with no jobs still leaves a lock to merge.
   *
   * @param whole whether {@link #keep} has seen every plan of every shard
   */
  public void finish(boolean whole) {
    if (lock != null) {
      lock.commit(whole && planned != null && !planned.isEmpty() ? planned : null);
    }
    if (depfile != null && !extras.dryRun()) {
      depfile.commit();
    }
  }

  /**
   * Lets no more files be committed, and brings the lock in line with those that were. Any thread.
   */
  public void stop() {
    stopped = true;
    if (lock == null) {
      return;
    }
    try {
      if (commits.writeLock().tryLock(STOP_SECONDS, TimeUnit.SECONDS)) {
        commits.writeLock().unlock();
      }
      lock.commitIfChanged();
    } catch (InterruptedException e) {
      // An interrupted thread cannot write to a channel, so the flag is set again only afterwards.
      lock.commitIfChanged();
      Thread.currentThread().interrupt();
    }
  }

  /** Saves the lock and the stamps, however the run ended. */
  @Override
  public void close() {
    try (lock;
        depfile) {
      stop();
      saveStamps();
    }
  }

  private void saveStamps() {
    if (stamps != null && !extras.dryRun()) {
      stamps.save();
    }
  }
}
