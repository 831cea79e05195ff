package org.noisebake.material;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.noisebake.error.InputException;
import org.noisebake.file.Failures;
import org.noisebake.file.Resources;
import org.noisebake.image.Shape;
import org.noisebake.plan.Job;
import org.noisebake.plan.PlannedFile;
import org.noisebake.recipe.Canvas;

/** The text of a glTF file: a job's material, on a plane one metre wide that faces up. */
final class Gltf {
  private static final int REPEAT = 10497;
  private static final int CLAMP_TO_EDGE = 33071;
  private static final int VERTEX_BYTES = 48;

  private Gltf() {}

  static String of(Job job, Path path) {
    Map<TextureSlot, PlannedFile> files = TextureSlot.filesOf(job);
    StringJoiner images = new StringJoiner(", ");
    StringJoiner textures = new StringJoiner(", ");
    int index = 0;
    for (PlannedFile file : files.values()) {
      images.add("{\"uri\": \"" + uri(path, file.path()) + "\"}");
      textures.add("{\"sampler\": 0, \"source\": " + index++ + "}");
    }
    Shape shape = job.shape(Objects.requireNonNull(Materials.firstTexture(job)));
    float halfDepth = 0.5f * shape.height() / shape.width();
    return String.format(
        Locale.ROOT,
        Resources.text(Gltf.class, "plane.gltf.template"),
        quote(job.recipe()),
        String.join(",\n      ", material(job, files)),
        textures,
        images,
        wrap(job, Canvas.Axis.X),
        wrap(job, Canvas.Axis.Y),
        (double) halfDepth,
        Base64.getEncoder().encodeToString(vertices(halfDepth)));
  }

  /** The relative reference from a glTF file to an image. */
  static String uri(Path gltf, Path image) {
    Path from = gltf.toAbsolutePath().resolveSibling("");
    Path to = image.toAbsolutePath().resolveSibling("");
    if (!Objects.equals(from.getRoot(), to.getRoot())) {
      throw new InputException("no relative path leads from " + gltf + " to " + image);
    }
    Path way = from.relativize(to);
    if (way.startsWith("..")) {
      // The way up from a linked folder leads to the parent of its target.
      way = real(from).relativize(real(to));
    }
    StringJoiner uri = new StringJoiner("/");
    for (Path name : way.resolve(image.getFileName())) {
      uri.add(URLEncoder.encode(name.toString(), UTF_8).replace("+", "%20"));
    }
    return uri.toString();
  }

  private static Path real(Path folder) {
    try {
      return folder.toFile().getCanonicalFile().toPath();
    } catch (IOException e) {
      throw Failures.reading(folder, e);
    }
  }

  /** The members of the material's object. */
  private static List<String> material(Job job, Map<TextureSlot, PlannedFile> files) {
    StringJoiner surface = new StringJoiner(", ", "\"pbrMetallicRoughness\": {", "}");
    List<String> members = new ArrayList<>();
    int index = 0;
    for (Map.Entry<TextureSlot, PlannedFile> entry : files.entrySet()) {
      String texture = "Texture\": {\"index\": " + index++ + "}";
      switch (entry.getKey()) {
        case ALBEDO -> {
          surface.add("\"baseColor" + texture);
          if (job.type(entry.getValue()).size() == 4) {
            members.add("\"alphaMode\": \"BLEND\"");
          }
        }
        case NORMAL -> members.add("\"normal" + texture);
        case EMISSION -> members.add("\"emissive" + texture + ", \"emissiveFactor\": [1, 1, 1]");
        case ORM -> {
          surface.add("\"metallicRoughness" + texture);
          members.add("\"occlusion" + texture);
        }
      }
    }
    if (!files.containsKey(TextureSlot.ORM)) {
      surface.add("\"metallicFactor\": 0, \"roughnessFactor\": " + OrmPacking.DEFAULT_ROUGHNESS);
    }
    members.add(0, surface.toString());
    return members;
  }

  private static int wrap(Job job, Canvas.Axis axis) {
    return job.variant().recipe().canvas().seamless().contains(axis) ? REPEAT : CLAMP_TO_EDGE;
  }

  /**
   * Two triangles, anticlockwise from above. The image's u runs along +X and its v along +Z, so the
   * bitangent, normal × tangent, points to the top of the image, as green does.
   */
  private static byte[] vertices(float halfDepth) {
    float[][] corners = {{0, 0}, {0, 1}, {1, 0}, {1, 0}, {0, 1}, {1, 1}};
    ByteBuffer bytes = ByteBuffer.allocate(corners.length * VERTEX_BYTES);
    var floats = bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
    for (float[] uv : corners) {
      float[] position = {uv[0] - 0.5f, 0, (2 * uv[1] - 1) * halfDepth};
      float[] normal = {0, 1, 0};
      float[] tangent = {1, 0, 0, 1};
      floats.put(position).put(normal).put(tangent).put(uv);
    }
    return bytes.array();
  }

  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      quoted.append(c < ' ' || c == '"' || c == '\\' ? String.format("\\u%04x", (int) c) : c);
    }
    return quoted.append('"').toString();
  }
}
