// Ties the page together: which view is chosen, at which frame and slice, and what the server last said.
import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { byId, choice, element } from "./dom.js";
import { FlatView } from "./flat.js";
import { LitView } from "./lit.js";
import { roles } from "./maps.js";
import { Picture } from "./picture.js";

const FACES = ["+x", "−x", "+y", "−y", "+z", "−z"];
const THUMBNAIL = 80;

/** The recipe as last saved without an error. */
let outline = null;

/** `kind` is "lit", "output" or "field". The address keeps it over a reload. */
let view = null;

/** The last good render: its small picture, and as much of the full one as has come. */
let small = null;
let full = null;

/** The picture whose rows are coming, and when its render was asked for. */
let arriving = null;
let askedAt = 0;

const flat = new FlatView();
let lit = null;
const thumbnails = new Map();

const controls = new Controls(() => {
  connection.watch(controls.files);
  connection.render();
});

const connection = new Connection({
  settings: () => ({ ...controls.changes, ...(view?.kind === "field" && { field: view.name }) }),
  started: () => {
    askedAt = performance.now();
    setState("busy", "Rendering");
  },
  message: (message) => {
    byId("gone").hidden = true;
    HANDLERS[message.kind](message);
  },
  gone: () => {
    byId("restart").textContent = `noisebake preview --port ${location.port}`;
    byId("gone").hidden = false;
    setState("gone", "Stopped");
  },
});

const HANDLERS = {
  outline(message) {
    controls.follow(message);
    const isFirst = !outline;
    const changed = JSON.stringify(message) !== JSON.stringify(outline);
    outline = message;
    if (changed) showOutline(isFirst);
  },
  begin(message) {
    arriving = new Picture(message, outline.outputs);
    if (message.full) full = arriving;
  },
  rows(message) {
    // The outputs of a still picture sharpen together, at the end.
    if (arriving.add(message) && arriving === full && full.frames * full.layers > 1) show();
  },
  end({ warnings }) {
    if (!arriving.full) [small, full] = [arriving, null];
    byId("error").hidden = true;
    byId("warnings").textContent = warnings.join("\n");
    byId("warnings").hidden = !warnings.length;
    const seconds = ((performance.now() - askedAt) / 1000).toFixed(2);
    const size = [arriving.width, arriving.height, ...(outline.slices > 1 ? [arriving.layers] : [])].join("×");
    if (arriving.full) setState("full", `${size} in ${seconds} s`);
    else setState("small", "Sharpening");
    show();
    showThumbnails();
  },
  error({ text }) {
    const [first, ...rest] = text.split("\n");
    showError(first, rest.join("\n"));
    setState("error", "Error");
  },
};

function setState(state, text) {
  document.body.dataset.state = state;
  byId("status").textContent = text;
}

function showError(message, excerpt) {
  byId("error").querySelector("h2").textContent = message;
  byId("error").querySelector("pre").textContent = excerpt;
  byId("error").hidden = false;
}

function showOutline(isFirst) {
  const { name, width, height, slices, frames, projection, seamless } = outline;
  document.title = `${name} · noisebake`;
  byId("name").textContent = name;
  const size = [width, height, ...(slices > 1 ? [slices] : [])].join("×");
  const facts = [size, frames > 1 && `${frames} frames`, projection !== "plane" && projection, seamless && "seamless"];
  byId("facts").textContent = facts.filter(Boolean).join(" · ");
  const layers = projection === "cube" ? FACES.length : slices;
  byId("frames").hidden = frames === 1;
  byId("layers").hidden = layers === 1;
  byId("frame").max = frames - 1;
  byId("layer").max = layers - 1;
  byId("layer-kind").textContent = projection === "cube" ? "Face" : "Slice";
  if (isFirst) {
    byId("repeat").value = seamless ? 2 : 1;
    setPlaying(!matchMedia("(prefers-reduced-motion)").matches);
  }
  listViews();
}

function listViews() {
  const shapes = ["plane", "sphere"].map((name) => ({ kind: "lit", name }));
  const outputs = outline.outputs.map(({ name, type }) => ({ kind: "output", name, type }));
  const fields = outline.fields.map((name) => ({ kind: "field", name }));
  const key = ({ kind, name }) => `${kind}/${name}`;
  const { normal, height } = roles(outline.outputs);
  const usual = outline.projection === "sphere" ? shapes[1] : (normal || height) && outline.slices === 1 ? shapes[0] : outputs[0];
  const wanted = view ? key(view) : decodeURIComponent(location.hash.slice(1));
  const chosen = [...shapes, ...outputs, ...fields].find((one) => key(one) === wanted) ?? usual;
  const pick = (one) => () => {
    history.replaceState(null, "", `#${key(one)}`);
    choose(one);
  };
  const item = (one, ...children) => choice("view", key(one), one === chosen, pick(one), ...children);
  thumbnails.clear();
  outputs.forEach(({ name }) => thumbnails.set(name, element("canvas", { width: THUMBNAIL, height: THUMBNAIL })));
  const hadFocus = byId("views").contains(document.activeElement);
  byId("views").replaceChildren(
    element("h2", {}, "Lit"),
    ...shapes.map((one) => item(one, element("span", { className: `icon ${one.name}` }), element("span", {}, `On a ${one.name}`))),
    element("h2", {}, "Outputs"),
    ...outputs.map((one) => item(one, thumbnails.get(one.name), element("span", { title: one.name }, one.name, element("small", {}, one.type)))),
    element("h2", { hidden: !fields.length }, "Fields"),
    ...fields.map((one) => item(one, element("span", { className: "field", title: one.name }, one.name))),
  );
  if (hadFocus) byId("views").querySelector(":checked").focus();
  choose(chosen);
}

function choose(next) {
  const field = (one) => (one?.kind === "field" ? one.name : null);
  const needsRender = field(next) !== field(view);
  view = next;
  const isLit = view.kind === "lit";
  byId("lit").hidden = byId("lit-panel").hidden = !isLit;
  byId("flat").hidden = byId("flat-panel").hidden = isLit;
  if (needsRender) connection.render();
  show();
}

/** The sharpest images that there are of all these outputs, at the chosen frame and slice. */
function images(names, pictures = [full, small]) {
  const depth = (byId("layer").valueAsNumber + 0.5) / (Number(byId("layer").max) + 1);
  const all = pictures.map((picture) => names.map((name) => picture?.image(name, byId("frame").valueAsNumber, depth)));
  return all.find((found) => found.every(Boolean)) ?? [];
}

function show() {
  const [frame, layer] = [byId("frame").valueAsNumber, byId("layer").valueAsNumber];
  byId("frame-number").textContent = `${frame} / ${outline.frames - 1}`;
  byId("layer-number").textContent = outline.projection === "cube" ? FACES[layer] : `${layer} / ${outline.slices - 1}`;
  if (!small) return;
  showCommand();
  if (view.kind === "lit") {
    showLit();
    return;
  }
  const [image] = images([view.kind === "field" ? `field.${view.name}` : view.name]);
  const { width, height } = full ?? outline;
  if (image) flat.show(image, [width, height]);
}

function showLit() {
  const used = Object.entries(roles(outline.outputs)).filter(([, name]) => name);
  const found = images(used.map(([, name]) => name));
  byId("maps").textContent = `From ${[...new Set(used.map(([, name]) => name))].join(", ")}.`;
  try {
    lit ??= new LitView();
  } catch (failure) {
    showError("The lit view needs WebGL 2, which this browser does not offer. The flat views work without it.", failure.message);
    return;
  }
  if (found.length) lit.show(view.name, Object.fromEntries(used.map(([role], i) => [role, found[i]])), outline.projection === "sphere");
}

function showCommand() {
  const only = view.kind === "output" && outline.outputs.length > 1 ? ` --only ${view.name}` : "";
  const command = view.kind === "field" ? "" : small.command + only;
  // Setting an equal value would still drop the selection, at each frame that plays.
  if (byId("command").value !== command) byId("command").value = command;
  byId("command").placeholder = `To bake this field, add '${view.name}: ${view.name}' to the recipe's outputs.`;
  byId("copy").disabled = !command;
}

function showThumbnails() {
  for (const [name, canvas] of thumbnails) {
    const [image] = images([name], [small]);
    // While a field is shown the outputs are not rendered, so theirs may be out of date.
    canvas.style.opacity = image ? 1 : 0.4;
    if (!image) continue;
    const source = new OffscreenCanvas(image.width, image.height);
    source.getContext("2d").putImageData(image.colours(), 0, 0);
    const side = Math.min(image.width, image.height);
    const pen = canvas.getContext("2d");
    pen.reset();
    pen.drawImage(source, (image.width - side) / 2, (image.height - side) / 2, side, side, 0, 0, THUMBNAIL, THUMBNAIL);
  }
}

let player = null;

function setPlaying(playing) {
  clearInterval(player);
  const step = () => {
    if (outline.frames === 1) return;
    byId("frame").value = (byId("frame").valueAsNumber + 1) % outline.frames;
    show();
  };
  player = playing ? setInterval(step, 1000 / Math.max(1, byId("rate").value)) : null;
  byId("play").textContent = playing ? "Pause" : "Play";
}

byId("play").onclick = () => setPlaying(!player);
byId("rate").onchange = () => setPlaying(Boolean(player));
byId("layer").oninput = show;
byId("frame").oninput = () => {
  setPlaying(false);
  show();
};
byId("stage").onkeydown = ({ key }) => key === " " && setPlaying(!player);
byId("copy").onclick = async () => {
  await navigator.clipboard.writeText(byId("command").value);
  byId("copy").textContent = "Copied";
  setTimeout(() => (byId("copy").textContent = "Copy"), 1200);
};

connection.watch({});
