// One image as a flat picture, which can be repeated, panned, zoomed and probed.
import { byId, choice, clamp, onceAFrame, onDrag, onNavigate } from "./dom.js";
import { componentNames, drawHistogram, showProbe } from "./readout.js";

const MARGIN = 24;
const wrapped = (value) => value - Math.floor(value);

function checkerboard(pen) {
  const squares = new OffscreenCanvas(24, 24).getContext("2d");
  squares.fillStyle = "#2a2a2a";
  squares.fillRect(0, 0, 24, 24);
  squares.fillStyle = "#3a3a3a";
  squares.fillRect(0, 0, 12, 12);
  squares.fillRect(12, 12, 12, 12);
  return pen.createPattern(squares.canvas, "repeat");
}

/** Places are in whole images from the top left, so a small picture and the full one line up. */
export class FlatView {
  #canvas = byId("flat");
  #pen = this.#canvas.getContext("2d");
  #backdrop = checkerboard(this.#pen);
  #source = new OffscreenCanvas(1, 1);
  #image = null;
  #painted = false;
  #fullSize = [1, 1];
  #only = null;
  #zoom = 1;
  #pan = [0, 0];
  #probe = null;
  #draw = onceAFrame(() => this.#image && this.#paint());

  constructor() {
    const canvas = this.#canvas;
    const fit = () => {
      [this.#zoom, this.#pan] = [1, [0, 0]];
      this.#draw();
    };
    const actual = () => this.#zoomBy(1 / this.#texelSize());
    onDrag(canvas, (dx, dy) => this.#panBy(dx * devicePixelRatio, dy * devicePixelRatio));
    onNavigate(canvas, {
      arrow: (dx, dy, far) => this.#moveProbe(dx * (far ? 16 : 1), dy * (far ? 16 : 1)),
      zoom: (factor, event) => this.#zoomBy(factor, event),
      0: fit,
      1: actual,
    });
    canvas.addEventListener("pointermove", (event) => {
      const { left, top, width, height } = this.#layout();
      const place = [(event.offsetX * devicePixelRatio - left) / width, (event.offsetY * devicePixelRatio - top) / height];
      this.#probe = place.every((along) => along >= 0 && along < this.#tiles) ? place : null;
      this.#draw();
    });
    canvas.ondblclick = byId("fit").onclick = byId("wrap").onchange = fit;
    byId("actual").onclick = actual;
    byId("stretch").onchange = () => this.#repaint();
    new ResizeObserver(this.#draw).observe(canvas);
  }

  /** Shows an image, which stands for one of `fullSize` if it is smaller. */
  show(image, fullSize) {
    if (image === this.#image) return;
    if (image.type !== this.#image?.type) this.#listChannels(image);
    [this.#image, this.#fullSize] = [image, fullSize];
    const depth = image.most ? `${image.depth} bits` : image.isColour ? `${image.depth}, linear` : image.depth;
    byId("type").textContent = `${image.type}, ${depth}`;
    this.#repaint();
  }

  get #tiles() {
    return byId("wrap").checked ? 2 : 1;
  }

  #listChannels(image) {
    this.#only = null;
    const pick = (only) => () => {
      this.#only = only;
      this.#repaint();
    };
    const choices = componentNames(image).map((name, i) => choice("channel", name, false, pick(i), name));
    byId("channels").replaceChildren(choice("channel", "all", true, pick(null), "All"), ...choices);
    byId("channels").hidden = image.components === 1;
  }

  #repaint() {
    this.#painted = false;
    this.#draw();
  }

  /** Where the first tile lies, in the canvas's pixels. */
  #layout() {
    const [across, down] = [this.#canvas.clientWidth, this.#canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
    const [columns, rows] = this.#fullSize;
    const margins = 2 * MARGIN * devicePixelRatio;
    const scale = (Math.min((across - margins) / columns, (down - margins) / rows) * this.#zoom) / this.#tiles;
    const [width, height] = [columns, rows].map((side) => Math.max(1, Math.round(side * scale)));
    const left = Math.round((across - width * this.#tiles) / 2 + this.#pan[0] * width);
    const top = Math.round((down - height * this.#tiles) / 2 + this.#pan[1] * height);
    return { across, down, left, top, width, height, scale };
  }

  #texelSize() {
    return this.#layout().scale;
  }

  #panBy(dx, dy) {
    const { width, height } = this.#layout();
    const edge = this.#tiles / 2;
    this.#pan = [this.#pan[0] + dx / width, this.#pan[1] + dy / height].map((along) => clamp(along, -edge, edge));
    this.#draw();
  }

  /** Zooms about the pointer, or else about the middle. */
  #zoomBy(factor, event) {
    const { across, down, scale } = this.#layout();
    const allowed = clamp(factor, Math.min(1 / scale, 0.5 / this.#zoom), Math.max(64 / scale, 1 / this.#zoom));
    this.#zoom *= allowed;
    const [x, y] = event ? [event.offsetX * devicePixelRatio - across / 2, event.offsetY * devicePixelRatio - down / 2] : [0, 0];
    this.#panBy(x * (1 - allowed), y * (1 - allowed));
  }

  /** Moves the probe by whole texels. The view follows it once it would leave the canvas. */
  #moveProbe(...steps) {
    const start = this.#probe ?? this.#pan.map((along) => this.#tiles / 2 - along);
    this.#probe = this.#fullSize.map((side, i) => (clamp(Math.floor(start[i] * side) + steps[i], 0, side * this.#tiles - 1) + 0.5) / side);
    const { across, down, left, top, width, height } = this.#layout();
    const [x, y] = [left + this.#probe[0] * width, top + this.#probe[1] * height];
    this.#panBy(clamp(x, MARGIN, across - MARGIN) - x, clamp(y, MARGIN, down - MARGIN) - y);
  }

  #paint() {
    const [image, pen] = [this.#image, this.#pen];
    if (!this.#painted) {
      Object.assign(this.#source, { width: image.width, height: image.height });
      this.#source.getContext("2d").putImageData(image.colours(this.#only, byId("stretch").checked), 0, 0);
      drawHistogram(image, this.#only);
      this.#painted = true;
    }
    const { across, down, left, top, width, height, scale } = this.#layout();
    Object.assign(this.#canvas, { width: across, height: down });
    pen.fillStyle = this.#backdrop;
    pen.fillRect(left, top, width * this.#tiles, height * this.#tiles);
    pen.imageSmoothingEnabled = (scale < 2 && width !== image.width) || image.width < this.#fullSize[0];
    pen.imageSmoothingQuality = scale < 1 ? "medium" : "low";
    for (let tile = 0; tile < this.#tiles ** 2; tile++) {
      pen.drawImage(this.#source, left + (tile & 1) * width, top + (tile >> 1) * height, width, height);
    }
    byId("zoom").textContent = `${Math.round(100 * scale)}%`;
    const probe = this.#probe;
    showProbe(image, probe && [Math.floor(wrapped(probe[0]) * image.width), Math.floor(wrapped(probe[1]) * image.height)]);
    if (probe && (scale >= 8 || this.#canvas.matches(":focus-visible"))) {
      const [x, y] = this.#fullSize.map((side, i) => (Math.floor(probe[i] * side) + 0.5) / side);
      const side = Math.max(scale, 7) + 2;
      Object.assign(pen, { strokeStyle: "#f0a848", lineWidth: 2 });
      pen.strokeRect(left + x * width - side / 2, top + y * height - side / 2, side, side);
    }
  }
}
