package org.noisebake.spirv;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.noisebake.file.Resources;
import org.noisebake.file.cache.Cache;
import org.noisebake.spirv.flat.Flattener;
import org.noisebake.vulkan.Dialect;

/** GLSL to exact SPIR-V: expand the includes, compile, check, flatten and decorate. */
public final class ShaderCompiler {
  private static final String INCLUDE = "#include \"";

  /** Part of the cache's key. Raise it with any change to what is made of the same GLSL. */
  private static final int REVISION = 3;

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
      text.append("#extension GL_KHR_shader_subgroup_basic : require\n#define FETCHES\n");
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

  /** The result is cached by the shader's whole text. */
  public static byte[] spirv(String source, Dialect dialect) {
    String glsl = expand(source, dialect);
    String key = "flat SPIR-V " + REVISION + ", " + dialect.roundsToEven() + "\n" + glsl;
    return Cache.computeIfAbsent(key, () -> compile(glsl, dialect));
  }

  private static byte[] compile(String glsl, Dialect dialect) {
    byte[] spirv = GlslFrontEnd.compileKernel(glsl);
    Exactness.check(spirv);
    return Exactness.decorate(Flattener.flatten(spirv), dialect.roundsToEven());
  }
}
