package org.noisebake.render;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.noisebake.compiler.CompiledRecipe;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.concurrent.Futures;
import org.noisebake.file.Sink;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.recipe.Recipe;
import org.noisebake.recipe.RecipeLoader;
import org.noisebake.submit.RenderResult;
import org.noisebake.syntax.Grid;
import org.noisebake.testing.Driver;

/** A renderer that bakes the first output of a recipe to bytes in memory. */
final class TestRenderer implements AutoCloseable, AfterAllCallback {
  final Renderer renderer;

  TestRenderer(Driver driver, int tileSize) {
    renderer = Renderer.open(new Renderer.Settings(driver.device(), tileSize, 0));
  }

  /** A recipe of one expression, after some lines of keys. */
  static String recipe(String keys, String expression) {
    return keys + "\noutputs:\n  out: >\n    " + expression + "\n";
  }

  static CompiledRecipe compile(String yaml) {
    return CompiledRecipe.of(RecipeLoader.parse("test.yaml", yaml));
  }

  static OutputSpec texture(Format format, Depth depth, boolean mips) {
    return OutputSpec.of("out", format, depth).withMips(mips);
  }

  static RenderJob take(String yaml) {
    CompiledRecipe compiled = compile(yaml);
    Recipe recipe = compiled.recipe();
    return new RenderJob(compiled, recipe.seed(), null, null, Grid.ONE);
  }

  byte[] file(String yaml, OutputSpec texture) {
    Memory file = new Memory();
    OutputRequest order =
        new OutputRequest(
            texture, new Subresource(0, 0, Subresource.ALL, Subresource.ALL), file, null);
    CompletableFuture<RenderResult> rendered = renderer.render(take(yaml), List.of(order)).get(0);
    renderer.flush();
    Futures.join(rendered);
    return file.bytes();
  }

  byte[] file(String yaml, Format format, Depth depth) {
    return file(yaml, texture(format, depth, false));
  }

  float[] floats(String yaml) {
    ByteBuffer bytes = ByteBuffer.wrap(file(yaml, Format.RAW, Depth.FLOAT));
    float[] floats = new float[bytes.remaining() / Float.BYTES];
    bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(floats);
    return floats;
  }

  @Override
  public void close() {
    renderer.close();
  }

  @Override
  public void afterAll(ExtensionContext context) {
    close();
  }

  /** A file in memory. */
  static final class Memory implements Sink {
    private byte[] bytes = new byte[0];
    private int size;

    @Override
    public synchronized void write(long position, ByteBuffer more) {
      size = Math.max(size, (int) position + more.remaining());
      bytes = size > bytes.length ? Arrays.copyOf(bytes, 2 * size) : bytes;
      more.get(bytes, (int) position, more.remaining());
    }

    synchronized byte[] bytes() {
      return Arrays.copyOf(bytes, size);
    }
  }
}
