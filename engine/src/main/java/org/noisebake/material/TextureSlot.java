package org.noisebake.material;

import java.util.EnumMap;
import java.util.Map;
import org.noisebake.error.InputException;
import org.noisebake.field.Type;
import org.noisebake.image.Format;
import org.noisebake.plan.Job;
import org.noisebake.plan.PlannedFile;
import org.noisebake.recipe.Green;
import org.noisebake.syntax.Values;

/** The textures that a material may have. Each is the output of the same name. */
enum TextureSlot {
  ALBEDO,
  NORMAL,
  EMISSION,
  ORM;

  /** Those of a job's files that belong to its material. */
  static Map<TextureSlot, PlannedFile> filesOf(Job job) {
    Map<TextureSlot, PlannedFile> files = new EnumMap<>(TextureSlot.class);
    for (TextureSlot slot : values()) {
      for (PlannedFile file : job.files()) {
        if (file.spec().output().equals(Values.name(slot))) {
          files.put(slot, file);
        }
      }
    }
    return files;
  }

  /** Refuses a file that a reader of glTF would reject, or would shade wrongly. */
  void require(Job job, PlannedFile file) {
    Type type = job.type(file);
    if (file.spec().format() != Format.PNG) {
      throw error(
          file,
          "is written as "
              + Values.name(file.spec().format())
              + ", and a glTF material takes PNG; add --format png");
    }
    boolean suits =
        switch (this) {
          case ALBEDO, EMISSION -> type.size() != 2 && !type.isSigned();
          case NORMAL ->
              type.size() == 3 && (type.isSigned() || job.compiled().packsANormal("normal"));
          case ORM -> type.size() >= 3 && !type.isSigned();
        };
    if (!suits) {
      String wanted =
          switch (this) {
            case ALBEDO, EMISSION -> "a colour or a scalar";
            case NORMAL -> "a normal, as normal(h) gives";
            case ORM -> "vec3(ao, roughness, metallic)";
          };
      throw error(file, "is a " + type + ", and a glTF material takes " + wanted);
    }
    if (this == NORMAL && file.spec().green() != Green.UP) {
      throw error(
          file,
          "would have green down, and a glTF material takes green up; bake it with --green up");
    }
  }

  static InputException error(PlannedFile file, String problem) {
    return file.outputFiles().output().span().error(file.spec().output() + " " + problem);
  }
}
