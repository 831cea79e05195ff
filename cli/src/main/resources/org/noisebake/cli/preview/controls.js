// A control for the seed and for each param.
import { byId, element } from "./dom.js";

const NUMBER = /^-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const COLOUR = /^#[0-9a-f]{6}([0-9a-f]{2})?$/i;

/** A recipe states no range, so a slider's is guessed from the value. Any other can be typed. */
function sliderRange(value) {
  const size = Math.abs(value);
  const whole = Number.isInteger(value) && size >= 2;
  const top = size === 0 || (size >= 0.2 && size < 1) ? 1 : whole ? 3 * size : Number((4 * size).toPrecision(1));
  const step = whole ? 1 : 10 ** (Math.floor(Math.log10(top)) - 2);
  return { min: value < 0 ? -top : whole ? 1 : 0, max: top, step };
}

/** The numbers of a value such as `0.5` or `[1, 2]`; null for any other. */
function numbers(text) {
  const parts = text.replace(/^\s*\[|\]\s*$/g, "").split(",").map((part) => part.trim());
  return parts.every((part) => NUMBER.test(part)) ? parts.map(Number) : null;
}

// Each kind of control returns its elements, and a function that makes them show a value.

function sliders({ name, value }, set) {
  const saved = numbers(value);
  let current = saved;
  const inputs = saved.map((number, i) =>
    element("input", {
      type: "range",
      ...sliderRange(number),
      ariaLabel: saved.length > 1 ? `${name} ${"xyzw"[i]}` : name,
      oninput: () => {
        const moved = current.with(i, Number(inputs[i].value));
        set(moved.length > 1 ? `[${moved.join(", ")}]` : String(moved[0]));
      },
    }),
  );
  const show = (text) => {
    const typed = numbers(text);
    if (typed?.length !== saved.length) return;
    current = typed;
    inputs.forEach((input, i) => {
      input.min = Math.min(input.min, Math.floor(typed[i]));
      input.max = Math.max(input.max, typed[i]);
      input.value = typed[i];
    });
  };
  return [inputs, show];
}

function colourPicker({ name }, set) {
  let alpha = "";
  const input = element("input", { type: "color", ariaLabel: name, oninput: () => set(input.value + alpha) });
  const show = (text) => COLOUR.test(text) && ([input.value, alpha] = [text.slice(0, 7), text.slice(7)]);
  return [[input], show];
}

function fileList({ name, files }, set) {
  const options = files.map((value) => element("option", { value }, value.split(/[\\/]/).pop()));
  const select = element("select", { ariaLabel: name, onchange: () => set(select.value) }, ...options);
  return [[select], (text) => (select.value = text)];
}

function seedButtons(_, set) {
  let seed = 0n;
  const button = (label, next) => element("button", { type: "button", onclick: () => set(String(next())) }, label);
  const buttons = [
    button("Previous", () => seed - 1n),
    button("Next", () => seed + 1n),
    button("Random", () => Math.floor(Math.random() * 1e5)),
  ];
  return [[element("div", { className: "buttons" }, ...buttons)], (text) => (seed = /^-?\d+$/.test(text) ? BigInt(text) : 0n)];
}

function kindOf(param) {
  if (param.key === "seed") return seedButtons;
  if (param.files) return fileList;
  if (COLOUR.test(param.value)) return colourPicker;
  return numbers(param.value) ? sliders : () => [[], () => {}];
}

export class Controls {
  /** By the key that the server knows it by, each value that differs from the recipe's. */
  changes = {};
  #params = [];
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Those of the changes that choose a file. */
  get files() {
    const chosen = this.#params.filter(({ key, files }) => files && key in this.changes);
    return Object.fromEntries(chosen.map(({ key }) => [key, this.changes[key]]));
  }

  /** Follows a save. A value that was edited in the file wins over the one that was set here. */
  follow(outline) {
    const params = outline.params.map((param) => ({ ...param, key: `set.${param.name}` }));
    params.push({ name: "seed", key: "seed", value: outline.seed });
    if (JSON.stringify(params) === JSON.stringify(this.#params)) return;
    const saved = (list, key) => list.find((param) => param.key === key)?.value;
    const edited = Object.keys(this.changes).filter((key) => saved(params, key) !== saved(this.#params, key));
    edited.forEach((key) => delete this.changes[key]);
    this.#params = params;
    byId("params").replaceChildren(...params.map((param) => this.#row(param)));
    if (edited.length) this.#onChange();
  }

  #row(param) {
    const { name, key } = param;
    const set = (value) => {
      if (value === param.value || value === "") delete this.changes[key];
      else this.changes[key] = value;
      refresh();
      this.#onChange();
    };
    const [inputs, show] = kindOf(param)(param, set);
    inputs.forEach((input) => input.classList.add("wide"));
    const text = element("input", { type: "text", id: key, spellcheck: false, onchange: () => set(text.value.trim()) });
    text.hidden = Boolean(param.files);
    const back = `Set ${name} back to ${param.value}`;
    const reset = element("button", { type: "button", className: "reset", title: back, ariaLabel: back }, "↺");
    reset.onclick = () => {
      (param.files ? inputs[0] : text).focus();
      set(param.value);
    };
    const label = element("label", { htmlFor: key, title: name }, name);
    const row = element("div", { className: "param" }, label, reset, text, ...inputs);
    const refresh = () => {
      show((text.value = this.changes[key] ?? param.value));
      row.classList.toggle("changed", key in this.changes);
    };
    refresh();
    return row;
  }
}
