package org.noisebake.bake;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One file of a request: what it holds, and what became of it. */
public interface Baked {
  /** How far the file got. */
  enum Status {
    WRITTEN,
    /** Rendered to the bytes that were there already, so the file keeps its dates. */
    UNCHANGED,
    /** Up to date, and not rendered. */
    SKIPPED,
    /** Only listed, by a dry run or a check. */
    PLANNED
  }

  /** Where the file goes; {@code -} for standard output. */
  Path path();

  Status status();

  /** The digest of its pixels, if the run keeps a lock. */
  @Nullable String digest();

  /** The recipe's name. */
  String recipe();

  String output();

  /** A number in decimal, or a word. */
  String seed();

  /** The params that were set or swept, with their values as typed. */
  Map<String, String> params();

  /** The output's type, as the expression language names it. */
  String type();

  /** The format, as the option {@code format} names it. */
  String format();

  ImageShape shape();

  TextureFinish finish();

  /** With {@link #row}, which tile of the grid it is. */
  int column();

  int row();

  /** Null if the file holds every frame. */
  @Nullable Integer frame();

  /** A volume's slice or a cube map's face; null if the file holds them all. */
  @Nullable Integer slice();
}
