package org.noisebake.spirv;

import static org.lwjgl.util.shaderc.Shaderc.*;

import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.lwjgl.system.MemoryUtil;
import org.noisebake.file.Cache;
import org.noisebake.file.Resources;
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
        expand(FILES.computeIfAbsent(name, ShaderCompiler::read), text, included);
      }
    }
    text.append(source, from, source.length());
  }

  private static String read(String name) {
    return Resources.text(ShaderCompiler.class, "/org/noisebake/shaders/" + name);
  }

  /** Compiling takes a fifth of a second, so the compiler's result is cached by its input. */
  public static byte[] spirv(String source, Dialect dialect) {
    String glsl = expand(source, dialect);
    return Exactness.enforce(
        Cache.computeIfAbsent(glsl, () -> compile(glsl)), dialect.roundsToEven());
  }

  static byte[] compile(String glsl) {
    long compiler = shaderc_compiler_initialize();
    long options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_target_env(
        options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_1);
    ByteBuffer text = MemoryUtil.memUTF8(glsl, false);
    ByteBuffer name = MemoryUtil.memUTF8("main");
    long result =
        shaderc_compile_into_spv(compiler, text, shaderc_compute_shader, name, name, options);
    try {
      if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
        throw new IllegalStateException(
            "a shader does not compile:\n" + shaderc_result_get_error_message(result));
      }
      ByteBuffer words = Objects.requireNonNull(shaderc_result_get_bytes(result));
      byte[] spirv = new byte[words.remaining()];
      words.get(spirv);
      return spirv;
    } finally {
      shaderc_result_release(result);
      MemoryUtil.memFree(name);
      MemoryUtil.memFree(text);
      shaderc_compile_options_release(options);
      shaderc_compiler_release(compiler);
    }
  }
}
