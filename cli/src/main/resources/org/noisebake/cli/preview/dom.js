// Small aids for the document. Text from a recipe only ever goes into text nodes and properties.

export const byId = (id) => document.getElementById(id);

/** A new element. A child that is a string becomes a text node. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** One of a group of choices, among which the arrow keys move. */
export function choice(group, value, checked, onchange, ...children) {
  const input = element("input", { type: "radio", className: "choice", name: group, value, checked, onchange });
  return element("label", {}, input, ...children);
}

/** Calls `move(dx, dy, event)` while the pointer drags over `target`, and as the drag starts. */
export function onDrag(target, move) {
  let last = null;
  target.addEventListener("pointerdown", (event) => {
    target.setPointerCapture(event.pointerId);
    last = event;
    move(0, 0, event);
  });
  target.addEventListener("pointermove", (event) => {
    if (last) {
      move(event.clientX - last.clientX, event.clientY - last.clientY, event);
      last = event;
    }
  });
  target.addEventListener("lostpointercapture", () => (last = null));
}

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOM_KEYS = { "+": 1.25, "=": 1.25, "-": 0.8 };

/** Gives a view its wheel and keys: `arrow(dx, dy, shifted)`, `zoom(factor, event?)` and any others by name. */
export function onNavigate(target, { arrow, zoom, ...others }) {
  target.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), event);
  });
  target.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS) arrow(...ARROWS[key], event.shiftKey);
    else if (key in ZOOM_KEYS) zoom(ZOOM_KEYS[key]);
    else if (key in others) others[key]();
    else return;
    event.preventDefault();
  });
}

/** A function that has `draw` run once before the next paint, however often it is called. */
export function onceAFrame(draw) {
  let pending = false;
  return () => {
    if (pending) return;
    pending = true;
    requestAnimationFrame(() => {
      pending = false;
      draw();
    });
  };
}

export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
