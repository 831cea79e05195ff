// Bakes noise recipes into textures. Start at org.noisebake.Noisebake.
@SuppressWarnings("requires-automatic") // PNGJ has no descriptor.
module org.noisebake {
  requires static transitive org.jspecify;
  requires java.logging;
  requires jdk.management;
  requires org.lwjgl.shaderc;
  requires org.lwjgl.stb;
  requires org.lwjgl.tinyexr;
  requires org.lwjgl.vulkan;
  requires org.noisebake.shaders;
  requires org.snakeyaml.engine;
  requires pngj;

  exports org.noisebake;
  exports org.noisebake.bake;
  exports org.noisebake.error;
  exports org.noisebake.verify;
}
