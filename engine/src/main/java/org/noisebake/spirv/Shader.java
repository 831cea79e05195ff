package org.noisebake.spirv;

import java.util.List;
import org.noisebake.vulkan.Dialect;

/**
 * A compute shader, and what must be bound for it besides a submission's buffers.
 *
 * @param source GLSL, its includes not yet expanded; equal sources share a pipeline
 * @param reads how many rasters it reads
 * @param writes how many it writes
 */
public record Shader(String source, int reads, int writes, boolean readsNoiseTexture) {
  /** {@code body} after the definitions, each {@code NAME} or {@code NAME VALUE}. */
  public static Shader of(
      List<String> defines, String body, int reads, int writes, boolean readsNoiseTexture) {
    StringBuilder source = new StringBuilder();
    for (String define : defines) {
      source.append("#define ").append(define).append('\n');
    }
    if (reads + writes > 0) {
      source.append("#define READS ").append(reads).append('\n');
      source.append("#define WRITES ").append(writes).append('\n');
    }
    return new Shader(source.append(body).toString(), reads, writes, readsNoiseTexture);
  }

  /** The whole text, as a GPU compiles it. */
  public String portableText() {
    return ShaderCompiler.expand(source, new Dialect(false, false, false));
  }

  /** A file under {@code shaders/}. */
  public static Shader ofFile(String file, List<String> defines, int reads, int writes) {
    return of(defines, ShaderCompiler.including(file), reads, writes, false);
  }
}
