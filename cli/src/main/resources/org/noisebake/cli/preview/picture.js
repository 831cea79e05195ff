// The samples that the server sends, as numbers and as colours for the screen.

const COMPONENTS = { scalar: 1, vec2: 2, "2D direction": 2, vec4: 4, "colour with alpha": 4 };
const DEPTHS = {
  8: { Samples: Uint8Array, most: 255 },
  16: { Samples: Uint16Array, most: 65535 },
  half: { Samples: Uint16Array },
  float: { Samples: Float32Array },
};

function fromHalf(bits) {
  const exponent = (bits >> 10) & 31;
  const size = exponent ? (1024 + (bits & 1023)) * 2 ** (exponent - 25) : (bits & 1023) * 2 ** -24;
  return bits >> 15 ? -size : size;
}

const toSrgb = (light) => (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);

/** One frame and slice of one output. */
export class Texels {
  #rows = 0;
  #spread = null;
  #colours = null;

  constructor({ width, height }, { type, depth, channels }, { signed, greenUp }) {
    Object.assign(this, { width, height, type, depth, channels, signed, greenUp });
    this.components = COMPONENTS[type] ?? 3;
    this.isColour = type.startsWith("colour");
    this.hasAlpha = type === "colour with alpha";
    /** The sample that stands for 1; undefined at a float depth. */
    this.most = DEPTHS[depth].most;
    this.samples = new DEPTHS[depth].Samples(width * height * channels);
  }

  add({ top, samples }) {
    const rows = new this.samples.constructor(samples);
    this.samples.set(rows, top * this.width * this.channels);
    this.#rows += rows.length / (this.width * this.channels);
  }

  get isComplete() {
    return this.#rows === this.height;
  }

  /** A component of the texel at y * width + x, as a reader of the file would give it. */
  value(texel, component) {
    const sample = this.samples[texel * this.channels + component];
    return this.most ? sample / this.most : this.depth === "half" ? fromHalf(sample) : sample;
  }

  /** The same as an 8-bit file would have it, from 0 to 1. */
  shade(texel, component) {
    const value = this.value(texel, component);
    if (this.signed) return 0.5 + 0.5 * value;
    return this.isColour && !this.most && component < 3 ? toSrgb(value) : value;
  }

  /** The least and the greatest value of one component, or of all that a picture shows if it is null. */
  range(only = null) {
    this.#spread ??= Array.from({ length: this.components }, (_, component) => {
      let [low, high] = [Infinity, -Infinity];
      for (let texel = this.width * this.height; texel--; ) {
        const value = this.value(texel, component);
        if (value < low) low = value;
        if (value > high) high = value;
      }
      return [low, high];
    });
    const chosen = this.shown(only).map((component) => this.#spread[component]);
    return [Math.min(...chosen.map(([low]) => low)), Math.max(...chosen.map(([, high]) => high))];
  }

  /** The components that give a picture its colour. */
  shown(only) {
    return only === null ? [0, 1, 2].slice(0, this.components) : [only];
  }

  /** An ImageData of all components, or a grey one of `only`; with `stretch`, filling black to white. */
  colours(only = null, stretch = false) {
    const plain = only === null && !stretch;
    if (plain && this.#colours) return this.#colours;
    const image = new ImageData(this.width, this.height);
    const { data } = image;
    const shown = this.shown(only);
    const sources = shown.length === 1 ? Array(3).fill(shown[0]) : shown;
    const [low, high] = stretch ? this.range(only) : [];
    const texels = this.width * this.height;
    if (this.hasAlpha && only === null) sources.push(3);
    else new Uint32Array(data.buffer).fill(0xff000000);
    sources.forEach((component, channel) => {
      const stretched = stretch && channel < 3 && high > low;
      for (let texel = 0; texel < texels; texel++) {
        const shade = stretched ? (this.value(texel, component) - low) / (high - low) : this.shade(texel, component);
        data[4 * texel + channel] = 255 * shade;
      }
    });
    if (plain) this.#colours = image;
    return image;
  }
}

/** Every image of a render at one size. */
export class Picture {
  #images = new Map();

  /** `outputs` are those of the outline; a field has none, and its directions are signed. */
  constructor(begin, outputs) {
    Object.assign(this, begin, { outputs });
  }

  /** Takes a message of rows. Returns whether that completes an image. */
  add(rows) {
    const key = [rows.output, rows.frame, rows.layer].join();
    if (!this.#images.has(key)) {
      const output = this.outputs.find(({ name }) => name === rows.output);
      const encoding = output ?? { signed: /direction|normal/.test(rows.type), greenUp: false };
      this.#images.set(key, new Texels(this, rows, encoding));
    }
    this.#images.get(key).add(rows);
    return this.#images.get(key).isComplete;
  }

  /** The image at a frame and at a depth from 0 to 1 through the layers, if all of it has come. */
  image(output, frame, depth) {
    const layer = Math.floor(depth * this.layers);
    const image = this.#images.get([output, Math.min(frame, this.frames - 1), layer].join());
    return image?.isComplete ? image : null;
  }
}
