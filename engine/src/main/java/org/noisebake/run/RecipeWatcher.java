package org.noisebake.run;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.noisebake.bake.RecipeSource;
import org.noisebake.bake.Request;
import org.noisebake.error.InputException;
import org.noisebake.recipe.RecipeLoader;
import org.noisebake.syntax.Limits;

/**
 * Waits for recipes to be saved. It polls their contents, which works on every file system and for
 * editors that save by renaming, and a recipe is small.
 */
public final class RecipeWatcher {
  private static final int POLL_MILLIS = 100;

  private final List<Path> files = new ArrayList<>();
  private byte[][] seen;

  /** Notes what the request's recipes hold now. */
  public RecipeWatcher(Request request) {
    for (RecipeSource source : request.sources()) {
      if (source instanceof RecipeSource.File file) {
        files.add(file.path());
      }
    }
    if (files.isEmpty()) {
      throw new InputException("--watch needs a recipe in a file");
    }
    // Fails now for a mistyped name, which no save would ever mend.
    files.forEach(RecipeLoader::text);
    seen = contents();
  }

  /** Returns once a recipe differs from the last time, and has been the same for two looks. */
  public void awaitChange() throws InterruptedException {
    byte[][] previous = seen;
    while (true) {
      Thread.sleep(POLL_MILLIS);
      byte[][] now = contents();
      if (!Arrays.deepEquals(now, seen) && Arrays.deepEquals(now, previous)) {
        seen = now;
        return;
      }
      previous = now;
    }
  }

  private byte[][] contents() {
    byte[][] contents = new byte[files.size()][];
    for (int i = 0; i < contents.length; i++) {
      try (InputStream in = Files.newInputStream(files.get(i))) {
        contents[i] = in.readNBytes(Limits.RECIPE_BYTES + 1);
      } catch (IOException absent) {
        contents[i] = new byte[0];
      }
    }
    return contents;
  }
}
