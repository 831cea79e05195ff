package org.noisebake.image;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.noisebake.Noisebake;
import org.noisebake.bake.Baked;
import org.noisebake.bake.Extras;
import org.noisebake.bake.Listener;
import org.noisebake.bake.Request;

/** Bakes expressions to files, on one device for all the tests of a class. */
public final class Bakery implements AfterAllCallback {
  public final List<String> warnings = new ArrayList<>();
  private final Noisebake noisebake = Noisebake.open();

  /** Bakes with options such as {@code "size=8 mips=true"}, and returns the paths in order. */
  public List<Path> files(Path output, String expression, String options) {
    Request request = Request.expression(expression).with("output", output.toString());
    for (String option : options.strip().split(" +", -1)) {
      String[] parts = option.split("=", 2);
      request = request.with(parts[0], parts[1]);
    }
    List<Path> paths = new ArrayList<>();
    warnings.clear();
    noisebake.bake(
        request,
        Extras.none(),
        new Listener() {
          @Override
          public void file(Baked baked) {
            paths.add(baked.path());
          }

          @Override
          public void warning(String message) {
            warnings.add(message);
          }
        });
    return paths;
  }

  /** Bakes files and reads them back. */
  public List<DecodedImage> all(Path output, String expression, String options) {
    return files(output, expression, options).stream().map(DecodedImage::read).toList();
  }

  /** Bakes one file and reads it back. */
  public DecodedImage one(Path output, String expression, String options) {
    files(output, expression, options);
    return DecodedImage.read(output);
  }

  @Override
  public void afterAll(ExtensionContext context) {
    noisebake.close();
  }
}
