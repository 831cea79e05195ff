package org.noisebake.spirv;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.noisebake.file.Resources;
import org.noisebake.file.cache.Cache;
import org.noisebake.vulkan.Dialect;

/** GLSL to exact SPIR-V: expand the includes, compile without optimising, decorate and check. */
public final class ShaderCompiler {
  private static final String INCLUDE = "#include \"";
  private static final Map<String, String> FILES = new ConcurrentHashMap<>();

  private ShaderCompiler() {}

  /** The source that is only a file of {@code shaders/}. */
  public static String including(String file) {
    return INCLUDE + file + "\"\n";
  }

  /** A whole shader, with each included file in it once. */
  public static String expand(String source, Dialect dialect) {
    StringBuilder text =
        new StringBuilder("#version 450\n#extension GL_EXT_control_flow_attributes : require\n");
    text.append("#extension GL_EXT_samplerless_texture_functions : require\n");
    if (dialect.fetches()) {
      text.append("#define FETCHES\n");
    }
    if (dialect.shunsBranches()) {
      text.append("#define SHUNS_BRANCHES\n");
    }
    expand(source, text, new HashSet<>());
    return text.toString();
  }

  private static void expand(String source, StringBuilder text, Set<String> included) {
    int from = 0;
    for (int at = source.indexOf(INCLUDE); at >= 0; at = source.indexOf(INCLUDE, from)) {
      text.append(source, from, at);
      from = source.indexOf('"', at + INCLUDE.length()) + 1;
      String name = source.substring(at + INCLUDE.length(), from - 1);
      if (included.add(name)) {
        expand(FILES.computeIfAbsent(name, ShaderCompiler::file), text, included);
      }
    }
    text.append(source, from, source.length());
  }

  /** The text of a file of {@code shaders/}. */
  public static String file(String name) {
    return Resources.text(ShaderCompiler.class, "/org/noisebake/shaders/" + name);
  }

  /** Compiling takes a fifth of a second, so the compiler's result is cached by its input. */
  public static byte[] spirv(String source, Dialect dialect) {
    String glsl = expand(source, dialect);
    return Exactness.enforce(
        Cache.computeIfAbsent(glsl, () -> GlslFrontEnd.compileKernel(glsl)),
        dialect.roundsToEven());
  }
}
