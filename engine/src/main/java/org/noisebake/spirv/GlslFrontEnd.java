package org.noisebake.spirv;

import static org.lwjgl.util.shaderc.Shaderc.*;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.ShadercIncludeResolve;
import org.lwjgl.util.shaderc.ShadercIncludeResult;
import org.lwjgl.util.shaderc.ShadercIncludeResultRelease;

/** shaderc, without optimisation. It opens no file. */
public final class GlslFrontEnd {
  /**
   * Threads share it, and it is never released. Once the last compiler has gone, glslang has to
   * parse all of GLSL's built-in functions again, which takes longer than most kernels.
   */
  private static final long COMPILER = shaderc_compiler_initialize();

  private GlslFrontEnd() {}

  /** A text that an {@code #include} stands for, and the name that errors give it. */
  public record Header(String name, String text) {}

  /** Answers each {@code #include}. */
  public interface Includer {
    /** A header with no name says, in its text, why there is none. */
    Header include(String requested, String includer);
  }

  /** The compiler's errors, a line each, as {@code NAME:LINE: error: MESSAGE}. */
  public static final class Rejection extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    Rejection(String errors) {
      super("a shader does not compile:\n" + errors);
    }
  }

  /** A compute shader as it is written, not yet made exact. */
  public static byte[] compileKernel(String glsl) {
    return run(glsl, shaderc_compile_options_initialize(), shaderc_compute_shader, false);
  }

  /** The SPIR-V of a fragment shader, with the file and line of each instruction. */
  public static byte[] compileWithLines(String glsl, Includer includer) {
    return runWithIncludes(glsl, includer, false);
  }

  /** A fragment shader's text with its macros and includes expanded, and no comments. */
  public static String preprocess(String glsl, Includer includer) {
    return new String(runWithIncludes(glsl, includer, true), StandardCharsets.UTF_8);
  }

  private static byte[] runWithIncludes(String glsl, Includer includer, boolean onlyPreprocess) {
    try (ShadercIncludeResolve resolve =
            ShadercIncludeResolve.create(
                (unused, requested, type, from, depth) ->
                    copy(
                        includer.include(
                            MemoryUtil.memUTF8(requested), MemoryUtil.memUTF8(from))));
        ShadercIncludeResultRelease release =
            ShadercIncludeResultRelease.create((unused, header) -> free(header))) {
      long options = shaderc_compile_options_initialize();
      shaderc_compile_options_set_generate_debug_info(options);
      shaderc_compile_options_set_auto_map_locations(options, true);
      shaderc_compile_options_set_include_callbacks(options, resolve, release, 0);
      return run(glsl, options, shaderc_fragment_shader, onlyPreprocess);
    }
  }

  /** One block of native memory: the result, and then the two texts that it points to. */
  private static long copy(Header header) {
    byte[] name = header.name().getBytes(StandardCharsets.UTF_8);
    byte[] text = header.text().getBytes(StandardCharsets.UTF_8);
    int start = ShadercIncludeResult.SIZEOF;
    ByteBuffer block = MemoryUtil.memCalloc(start + name.length + text.length);
    block.put(start, name).put(start + name.length, text);
    return ShadercIncludeResult.create(MemoryUtil.memAddress(block))
        .source_name(block.slice(start, name.length))
        .content(block.slice(start + name.length, text.length))
        .address();
  }

  private static void free(long header) {
    MemoryUtil.nmemFree(header);
  }

  /** Releases {@code options}. */
  private static byte[] run(String glsl, long options, int stage, boolean onlyPreprocess) {
    shaderc_compile_options_set_target_env(
        options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_1);
    ByteBuffer text = MemoryUtil.memUTF8(glsl, false);
    ByteBuffer name = MemoryUtil.memUTF8("main");
    long result =
        onlyPreprocess
            ? shaderc_compile_into_preprocessed_text(COMPILER, text, stage, name, name, options)
            : shaderc_compile_into_spv(COMPILER, text, stage, name, name, options);
    try {
      if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
        throw new Rejection(String.valueOf(shaderc_result_get_error_message(result)));
      }
      ByteBuffer made = Objects.requireNonNull(shaderc_result_get_bytes(result));
      byte[] bytes = new byte[made.remaining()];
      made.get(bytes);
      return bytes;
    } finally {
      shaderc_result_release(result);
      MemoryUtil.memFree(name);
      MemoryUtil.memFree(text);
      shaderc_compile_options_release(options);
    }
  }
}
