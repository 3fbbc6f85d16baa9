// Keeps the worker's files in the browser. Only the tab that was opened last may change them.

const PREFIX = "rummy/";
const TAB = "rummy tab";
const RETRY = 5000; // milliseconds

export class Store {
  /** As the worker has them, whether or not the browser has taken them. @type {Record<string, string>} */
  files = {};
  /** @type {Set<string>} */
  unsaved = new Set();
  /** What this tab last read or wrote, by key. @type {Map<string, string>} */
  #known = new Map();
  #hasAsked = false;
  #listener;

  /** @param {{changed(): void, lost(): void}} listener It is lost to another tab. */
  constructor(listener) {
    this.#listener = listener;
    this.#write(TAB, `${Math.random()}`);
    this.#known.set(TAB, read(TAB) ?? "");
    // A tab that was frozen may have missed the event.
    for (const event of ["storage", "pageshow", "visibilitychange"])
      addEventListener(event, () => this.#isTaken(TAB) && listener.lost());
    setInterval(() => this.unsaved.size && this.keep([]), RETRY);
  }

  load() {
    for (const key of keys().filter((each) => each.startsWith(PREFIX))) {
      const text = read(key) ?? "";
      this.#known.set(key, text);
      this.files[key.slice(PREFIX.length)] = text;
    }
    return this.files;
  }

  /** @param {[string, string | null][]} changed */
  keep(changed) {
    const [before, names] = [this.unsaved.size, changed.map(([name]) => name)];
    const due = [...new Set([...names, ...this.unsaved])];
    if ([TAB, ...due.map((name) => PREFIX + name)].some((key) => this.#isTaken(key)))
      return this.#listener.lost();
    for (const [name, text] of changed) {
      if (text === null) delete this.files[name];
      else this.files[name] = text;
    }
    this.unsaved = new Set(due.filter((name) => !this.#write(PREFIX + name, this.files[name])));
    if (this.unsaved.size !== before) this.#listener.changed();
    // Or the browser may clear it all when its disk runs low.
    if (!this.#hasAsked) navigator.storage?.persist?.().catch(() => {});
    this.#hasAsked = true;
  }

  /** Whether another tab has written there. @param {string} key */
  #isTaken(key) {
    return ![null, this.#known.get(key)].includes(read(key));
  }

  /** Says whether the browser took it. @param {string} key @param {string | undefined} text */
  #write(key, text) {
    try {
      if (text === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      this.#known.set(key, text ?? "");
      return true;
    } catch {
      return false;
    }
  }

  /** Hands a match's record to the player as a file. @param {string} name */
  export(name) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.files[name]], { type: "application/json" }));
    link.download = name.replace("matches/", "rummy-");
    link.click();
  }
}

// With storage barred, even looking throws.

function keys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}
