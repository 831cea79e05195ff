package org.noisebake.run.bake;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Listener;
import org.noisebake.bake.RecipeSource;
import org.noisebake.bake.Request;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.error.NoisebakeException;
import org.noisebake.manifest.Stamp;
import org.noisebake.plan.LoadedRecipe;
import org.noisebake.plan.RecipeCache;
import org.noisebake.recipe.RecipeLoader;
import org.noisebake.request.LocatedRequest;
import org.noisebake.request.ResolvedOptions;

/**
 * Waits for the files that recipes read to be saved. It polls their contents, which works on every
 * file system and for editors that save by renaming.
 */
public final class RecipeWatcher {
  private static final int POLL_MILLIS = 50;

  /** How long a change must stand, so that a file is not read while it is half written. */
  private static final int SETTLE_MILLIS = 15;

  private final LocatedRequest request;

  /** It only grows, since a bad save hides which files the recipe reads. */
  private final Set<Path> files = new LinkedHashSet<>();

  private RecipeWatcher(Request request) {
    this.request = LocatedRequest.of(request);
    for (RecipeSource source : request.sources()) {
      if (source instanceof RecipeSource.RecipeFile file) {
        // Fails now for a mistyped name, which no save would ever mend.
        RecipeLoader.text(file.path());
        files.add(file.path());
      }
    }
    if (files.isEmpty()) {
      throw new InputException("--watch needs a recipe in a file");
    }
  }

  /** Runs {@code bake} now and after each save, until the thread is interrupted. */
  public static void watch(Request request, Runnable bake, Listener listener)
      throws InterruptedException {
    RecipeWatcher watcher = new RecipeWatcher(request);
    while (true) {
      watcher.findInputs();
      List<@Nullable Stamp> baked = watcher.contents();
      NoisebakeException failure = null;
      try {
        bake.run();
      } catch (InputException | FileException e) {
        failure = e;
      }
      listener.watching(failure);
      watcher.awaitChange(baked);
    }
  }

  private void findInputs() {
    for (RecipeSource source : request.sources()) {
      try {
        if (source instanceof RecipeSource.RecipeFile file) {
          // An include counts even if it is missing or bad, since saving it may mend the recipe.
          RecipeLoader.parse(file.path().toString(), RecipeLoader.text(file.path()), files);
        }
        files.addAll(
            LoadedRecipe.read(source, ResolvedOptions.of(request), new RecipeCache()).inputs());
      } catch (InputException | FileException ignored) {
        // The bake that follows reports it.
      }
    }
  }

  /** Returns once a file differs from {@code baked}, and has been the same for two looks. */
  private void awaitChange(List<@Nullable Stamp> baked) throws InterruptedException {
    for (List<@Nullable Stamp> previous = baked; ; ) {
      Thread.sleep(previous.equals(baked) ? POLL_MILLIS : SETTLE_MILLIS);
      List<@Nullable Stamp> now = contents();
      if (!now.equals(baked) && now.equals(previous)) {
        return;
      }
      previous = now;
    }
  }

  private List<@Nullable Stamp> contents() {
    List<@Nullable Stamp> contents = new ArrayList<>();
    for (Path file : files) {
      contents.add(Stamp.of(file, null));
    }
    return contents;
  }
}
