// The numbers beside a flat picture: its histogram, and the value under the pointer.
import { byId, clamp } from "./dom.js";

const BINS = 128;
const INKS = ["#e5484d", "#3fae5a", "#3f7df0", "#8a8a8a"];

/** More texels than this change nothing that a histogram can show. */
const MOST_COUNTED = 1 << 18;

const brief = (value) => String(Number(value.toPrecision(3)));

export const componentNames = (image) => (image.components === 1 ? [""] : [...(/direction|normal/.test(image.type) ? "XYZ" : "RGBA")].slice(0, image.components));

export function drawHistogram(image, only) {
  const canvas = byId("histogram");
  const pen = canvas.getContext("2d");
  const [least, greatest] = image.range(only);
  const [low, high] = [Math.min(image.signed ? -1 : 0, least), Math.max(1, greatest)];
  const texels = image.width * image.height;
  const stride = Math.floor(texels / MOST_COUNTED) | 1;
  const components = image.shown(only);
  const counts = components.map((component) => {
    const bins = Array(BINS).fill(0);
    for (let texel = 0; texel < texels; texel += stride) {
      bins[clamp(Math.floor(((image.value(texel, component) - low) / (high - low)) * BINS), 0, BINS - 1)]++;
    }
    return bins;
  });
  // A flat background would dwarf all else, so each channel's tallest bin may run off the top.
  const scale = Math.max(1, ...counts.map((bins) => bins.toSorted((a, b) => b - a)[1]));
  pen.reset();
  pen.globalCompositeOperation = "lighter";
  counts.forEach((bins, i) => {
    pen.fillStyle = image.components === 1 ? "#c8c8c8" : INKS[components[i]];
    const width = canvas.width / BINS;
    bins.forEach((count, bin) => pen.fillRect(bin * width, canvas.height, width, -Math.ceil((0.92 * canvas.height * count) / scale)));
  });
  byId("axis-low").textContent = brief(low);
  byId("axis-high").textContent = brief(high);
  byId("spread").textContent = `least ${brief(least)}, greatest ${brief(greatest)}`;
}

/** Shows the texel at `place`, which is `[x, y]` or null. */
export function showProbe(image, place) {
  byId("place").textContent = place ? `x ${place[0]}  y ${place[1]}` : "Point at the picture";
  const texel = place && place[1] * image.width + place[0];
  const lines = (place ? componentNames(image) : []).map((name, component) => {
    const value = image.value(texel, component);
    const sample = image.most ? String(Math.round(value * image.most)).padStart(7) : "";
    return `${name} ${value.toFixed(4).padStart(image.signed ? 7 : 0)}${sample}`.trimStart();
  });
  byId("values").textContent = lines.join("\n");
  const colour = place && image.colours().data.subarray(4 * texel, 4 * texel + 3);
  byId("swatch").style.background = colour ? `rgb(${colour.join()})` : "";
}
