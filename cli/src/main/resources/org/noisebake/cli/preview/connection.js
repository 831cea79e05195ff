// Talks to PreviewServer: asks for renders, reads their messages, and hears of saves.

/** The messages of a PictureStream, each with its `samples` as an ArrayBuffer. */
async function* messages(body) {
  const reader = body.getReader();
  let chunk = new Uint8Array();
  const read = async (length) => {
    const bytes = new Uint8Array(length);
    for (let at = 0; at < length; ) {
      chunk = chunk.length ? chunk : (await reader.read()).value;
      if (!chunk) return null;
      const part = chunk.subarray(0, length - at);
      bytes.set(part, at);
      at += part.length;
      chunk = chunk.subarray(part.length);
    }
    return bytes.buffer;
  };
  for (let head; (head = await read(8)); ) {
    const lengths = new DataView(head);
    const text = await read(lengths.getUint32(0));
    const samples = await read(lengths.getUint32(4));
    if (!text || !samples) return;
    yield { ...JSON.parse(new TextDecoder().decode(text)), samples };
  }
}

/**
 * Keeps the page's picture in step with its settings. A new render replaces the one under way, but
 * only once that has shown its small picture, so that a dragged slider is never left without one.
 */
export class Connection {
  #page = String(Math.random());
  #listener;
  #running = null;
  #awaitingPicture = false;
  #again = false;
  #saves = null;
  #watched = null;

  /** `listener` has `settings()`, `started()`, `message(message)` and `gone()`. */
  constructor(listener) {
    this.#listener = listener;
    // A browser opens few connections to one host, so a page that is out of sight gives up its own.
    document.addEventListener("visibilitychange", () => this.#listen());
  }

  /** Follows saves of the recipe, with these files for its params. The first event comes at once. */
  watch(files) {
    const query = String(new URLSearchParams(files));
    if (query === this.#watched) return;
    this.#watched = query;
    this.#listen();
  }

  #listen() {
    this.#saves?.close();
    if (document.hidden) return;
    this.#saves = new EventSource(`saves?${this.#watched}`);
    this.#saves.onmessage = () => this.render();
    this.#saves.onerror = () => {
      fetch("page.css").catch(() => this.#listener.gone());
      if (this.#saves.readyState === EventSource.CLOSED) setTimeout(() => this.#listen(), 1000);
    };
  }

  async render() {
    this.#again = this.#awaitingPicture;
    if (this.#again) return;
    this.#running?.abort();
    const running = (this.#running = new AbortController());
    this.#awaitingPicture = true;
    this.#listener.started();
    try {
      const body = new URLSearchParams({ ...this.#listener.settings(), page: this.#page });
      const response = await fetch("render", { method: "POST", body, signal: running.signal });
      for await (const message of messages(response.body)) {
        if (running.signal.aborted) return;
        // An error is stale if the settings have changed since, and may already be mended.
        if (message.kind !== "error" || !this.#again) this.#listener.message(message);
        if (message.kind === "end") this.#release();
      }
    } catch (failure) {
      if (!running.signal.aborted) console.error(failure);
    }
    if (!running.signal.aborted) this.#release();
  }

  #release() {
    this.#awaitingPicture = false;
    if (this.#again) this.render();
  }
}
