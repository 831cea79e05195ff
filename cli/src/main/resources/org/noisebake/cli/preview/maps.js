// Turns a recipe's outputs into the textures of a three.js material.
import * as three from "./three.module.min.js";

/** For each part of a material, the name of the output that gives it. They are those of `--material`. */
export function roles(outputs) {
  const find = (name, types = /./) => outputs.find((output) => output.name === name && types.test(output.type))?.name;
  const orm = find("orm");
  const found = {
    albedo: find("albedo"),
    normal: find("normal", /normal|3D|vec3/),
    height: find("height"),
    ao: orm ?? find("ao"),
    roughness: orm ?? find("roughness"),
    metallic: orm ?? find("metallic"),
    emission: find("emission"),
  };
  // A recipe with no albedo still looks like itself in its first colour, or else its first grey.
  const spare = outputs.filter(({ name }) => !Object.values(found).includes(name));
  found.albedo ??= spare.find(({ type }) => type.startsWith("colour"))?.name;
  if (!Object.values(found).some(Boolean)) found.albedo = outputs[0].name;
  return found;
}

function texture(data, width, height, settings) {
  return Object.assign(new three.DataTexture(data, width, height), {
    flipY: true,
    wrapS: three.RepeatWrapping,
    wrapT: three.RepeatWrapping,
    magFilter: three.LinearFilter,
    minFilter: three.LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
    ...settings,
  });
}

export function colourMap(image, isColour) {
  const colorSpace = isColour ? three.SRGBColorSpace : three.NoColorSpace;
  return texture(new Uint8Array(image.colours().data.buffer), image.width, image.height, { colorSpace });
}

/** Heights averaged down to about `side` across, which is all that the mesh can show, about their mean. */
export function displacementMap(image, side) {
  const block = Math.max(1, Math.floor(image.width / side));
  const [width, height] = [image.width, image.height].map((length) => Math.max(1, Math.floor(length / block)));
  const means = new Float32Array(width * height);
  const counts = new Uint32Array(width * height);
  for (let y = 0; y < image.height; y++) {
    const row = Math.floor((y * height) / image.height) * width;
    for (let x = 0; x < image.width; x++) {
      const cell = row + Math.floor((x * width) / image.width);
      means[cell] += (image.value(y * image.width + x, 0) - means[cell]) / ++counts[cell];
    }
  }
  const mean = means.reduce((sum, value) => sum + value) / means.length;
  const halves = Uint16Array.from(means, (value) => three.DataUtils.toHalfFloat(value - mean));
  const settings = { format: three.RedFormat, type: three.HalfFloatType, minFilter: three.LinearFilter, generateMipmaps: false };
  return texture(halves, width, height, settings);
}

/** The rise of a height image for each image width, along x and along y. */
function slope(image, x, y) {
  const { width, height } = image;
  const [left, right, up, down] = [Math.max(x - 1, 0), Math.min(x + 1, width - 1), Math.max(y - 1, 0), Math.min(y + 1, height - 1)];
  return [
    ((image.value(y * width + right, 0) - image.value(y * width + left, 0)) * width) / (right - left || 1),
    ((image.value(down * width + x, 0) - image.value(up * width + x, 0)) * width) / (down - up || 1),
  ];
}

/** Normals, with green up, for a recipe that has only a height. */
export function normalsFromHeight(image, relief) {
  const data = new Uint8ClampedArray(4 * image.width * image.height).fill(255);
  for (let y = 0, at = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++, at += 4) {
      const [dx, dy] = slope(image, x, y);
      const scale = 127.5 / Math.sqrt(1 + relief * relief * (dx * dx + dy * dy));
      data[at] = 127.5 - relief * dx * scale;
      data[at + 1] = 127.5 + relief * dy * scale;
      data[at + 2] = 127.5 + scale;
    }
  }
  return texture(new Uint8Array(data.buffer), image.width, image.height);
}

/** How tall a height of 1 must be, in image widths, for its slopes to be those of the normals. */
export function reliefOf(height, normal) {
  let [agreement, steepness] = [0, 0];
  const texels = height.width * height.height;
  for (let texel = 0; texel < texels; texel += Math.floor(texels / 8192) | 1) {
    const [dx] = slope(height, texel % height.width, Math.floor(texel / height.width));
    const tilt = (1 - 2 * normal.shade(texel, 0)) / Math.max(0.05, 2 * normal.shade(texel, 2) - 1);
    agreement += tilt * dx;
    steepness += dx * dx;
  }
  return steepness ? Math.max(0, agreement / steepness) : 0;
}

/** A grey studio with a bright ceiling and two windows, which gives metal something to mirror. */
export function studio() {
  const [width, height] = [128, 64];
  const light = new Uint16Array(4 * width * height);
  const pane = (along, centre, half) => 1 - three.MathUtils.smoothstep(Math.abs(along - centre), 0.7 * half, half);
  for (let texel = 0; texel < width * height; texel++) {
    const [u, up] = [(texel % width) / width, Math.floor(texel / width) / height];
    const windows = pane(up, 0.68, 0.12) * (2.2 * pane(u, 0.62, 0.07) + 1.3 * pane(u, 0.3, 0.1));
    light.fill(three.DataUtils.toHalfFloat(0.25 + 0.45 * three.MathUtils.smoothstep(up, 0.4, 0.9) + windows), 4 * texel, 4 * texel + 4);
  }
  const settings = { type: three.HalfFloatType, mapping: three.EquirectangularReflectionMapping };
  return texture(light, width, height, { ...settings, flipY: false, minFilter: three.LinearFilter, generateMipmaps: false });
}
