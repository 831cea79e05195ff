package org.noisebake.cli.preview;

import org.noisebake.bake.Outline;
import org.noisebake.bake.Request;

/** The size of all the images of one output. */
record PictureSize(int width, int height, int slices, int faces, int frames) {
  /** Below this a picture shows nothing, and its normals mean little. */
  private static final int SMALLEST_SIDE = 32;

  static PictureSize of(Outline outline) {
    int faces = outline.projection().equals("cube") ? 6 : 1;
    return new PictureSize(
        outline.width(), outline.height(), outline.slices(), faces, outline.frames());
  }

  /** The slices of a volume, or the faces of a cube. */
  int layers() {
    return slices * faces;
  }

  long images() {
    return (long) layers() * frames;
  }

  long texels() {
    return images() * width * height;
  }

  /** This size, halved until it is within both limits or cannot be made smaller. */
  PictureSize within(long mostTexels, int longestSide) {
    int side = Math.max(slices, Math.max(width, height));
    if ((texels() <= mostTexels && side <= longestSide) || side <= SMALLEST_SIDE) {
      return this;
    }
    return new PictureSize(half(width), half(height), half(slices), faces, frames)
        .within(mostTexels, longestSide);
  }

  /** The request at this size, where it would otherwise have {@code own}. */
  Request resize(Request request, PictureSize own) {
    if (equals(own)) {
      return request;
    }
    return slices > 1 ? request.size(width, height, slices) : request.size(width, height);
  }

  /** Two texels are the fewest that vertex sampling takes. */
  private static int half(int side) {
    return side <= 2 ? side : (side + 1) / 2;
  }
}
