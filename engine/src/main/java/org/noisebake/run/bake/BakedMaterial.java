package org.noisebake.run.bake;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Baked;
import org.noisebake.bake.ImageShape;
import org.noisebake.bake.TextureFinish;

/** A glTF file, as the API shows it. It has the job and the shape of its first {@code texture}. */
record BakedMaterial(Path path, Baked.Status status, Baked texture) implements Baked {
  @Override
  public @Nullable String digest() {
    return null;
  }

  @Override
  public String recipe() {
    return texture.recipe();
  }

  @Override
  public String output() {
    return "material";
  }

  @Override
  public String seed() {
    return texture.seed();
  }

  @Override
  public Map<String, String> params() {
    return texture.params();
  }

  @Override
  public String type() {
    return "material";
  }

  @Override
  public String format() {
    return "gltf";
  }

  @Override
  public ImageShape shape() {
    return texture.shape();
  }

  @Override
  public TextureFinish finish() {
    return texture.finish();
  }

  @Override
  public int column() {
    return texture.column();
  }

  @Override
  public int row() {
    return texture.row();
  }

  @Override
  public @Nullable Integer frame() {
    return texture.frame();
  }

  @Override
  public @Nullable Integer slice() {
    return texture.slice();
  }
}
