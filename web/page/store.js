// The data folder in the browser's local storage, which only the newest tab may write to.
//
// A file's key is `retrocluedo:FOLDER:NAME`, and its value has a character for each byte. FOLDER is
// the path of the site that began it. A site at another path of the same origin goes on with it.
//
// Web Locks need HTTPS, so the owner is whichever tab last put its token under one key.

const OWNER = "retrocluedo:owner";
const LAST_OPENED = "retrocluedo:last-opened";
const FILE_KEY = /^retrocluedo:(\/(?:.*?\/)??):(.+)$/s;
const MOST_ARGUMENTS = 8192; // For one call. A browser refuses some tens of thousands.
const HERE = new URL(".", location.href).pathname;

/** @param {Uint8Array} bytes */
function textOf(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += MOST_ARGUMENTS) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + MOST_ARGUMENTS));
  }
  return text;
}

/** @param {string} text */
const bytesOf = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

/**
 * One of the page's own notes, or null if storage is forbidden.
 * @param {string} key
 */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Gives false if storage is full or forbidden. The page plays on without its notes.
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** @returns {Map<string, Map<string, string>>} Each folder's files, by their names. */
function folders() {
  const found = new Map();
  try {
    for (const [key, value] of Object.entries(localStorage)) {
      const [, folder, name] = FILE_KEY.exec(key) ?? [];
      if (folder) found.set(folder, (found.get(folder) ?? new Map()).set(name, value));
    }
  } catch {
    // Storage is forbidden, which the first save will say.
  }
  return found;
}

/** The one last opened at this path, or this path's own, or the one last opened, or the fullest. */
function folderToOpen() {
  const all = folders();
  const [site, last] = (recall(LAST_OPENED) ?? "").split(" ");
  /** @param {string} folder */
  const size = (folder) => [...(all.get(folder)?.values() ?? [])].join("").length;
  const fullestFirst = [...all.keys()].sort((one, other) => size(other) - size(one));
  const wanted = [site === HERE ? last : HERE, HERE, last, ...fullestFirst];
  return wanted.find((folder) => all.has(folder)) ?? HERE;
}

export class Store {
  /** Whether the last start was at another path, or there was none. */
  isFirstVisit = !recall(LAST_OPENED)?.startsWith(`${HERE} `);
  #token = crypto.getRandomValues(new BigUint64Array(1))[0].toString().padStart(20, "0");
  #folder = "";
  #closed = false;
  #onLost;

  /**
   * Take over from any other tab. Every token is as long as the last, so a full store takes it.
   * @param {() => void} onLost Is called once another tab has taken over from this one.
   */
  constructor(onLost) {
    this.#onLost = onLost;
    remember(OWNER, this.#token);
    addEventListener("storage", ({ key }) => {
      // A tab of release 1.1.0 has no token, and shows itself only by saving.
      if (this.#folder && key?.startsWith(this.#key(""))) this.#lose();
      this.isOurs();
    });
    // A page hears no storage events while it is frozen, or in the back-forward cache.
    addEventListener("pageshow", () => this.isOurs());
    document.addEventListener("visibilitychange", () => this.isOurs());
  }

  /** Whether this tab may still write. It is asked before every change. */
  isOurs() {
    if (this.#closed) return false;
    const owner = recall(OWNER);
    if (owner === null) remember(OWNER, this.#token);
    else if (owner !== this.#token) this.#lose();
    return !this.#closed;
  }

  /** @returns {[string, Uint8Array][]} Each file, with its name in the data folder. */
  open() {
    this.#folder = folderToOpen();
    remember(LAST_OPENED, `${HERE} ${this.#folder}`);
    return [...this.#files()].map(([name, text]) => [name, bytesOf(text)]);
  }

  /** The other folders on this origin. Release 1.1.0 began one at each path. */
  others() {
    return [...folders().keys()].filter((folder) => folder !== this.#folder).sort();
  }

  /**
   * Have the next start open one of the `others`. Gives false if the browser refuses.
   * @param {string} folder
   */
  switchTo(folder) {
    this.#closed = !this.isOurs() || remember(LAST_OPENED, `${HERE} ${folder}`);
    return this.#closed;
  }

  /**
   * Throws if the browser refuses, or another tab has taken over.
   * @param {string} name
   * @param {Uint8Array | null} bytes Null deletes the file.
   */
  put(name, bytes) {
    if (!this.isOurs()) throw new Error("Another tab has taken over.");
    if (bytes) localStorage.setItem(this.#key(name), textOf(bytes));
    else localStorage.removeItem(this.#key(name));
  }

  /**
   * Store these files in place of all others, and write no more. A refusal changes nothing.
   * @param {[string, Uint8Array][]} files
   */
  replaceAll(files) {
    /** @param {Iterable<[string, string]>} entries */
    const set = (entries) => {
      for (const name of this.#files().keys()) localStorage.removeItem(this.#key(name));
      for (const [name, text] of entries) localStorage.setItem(this.#key(name), text);
    };
    if (!this.isOurs()) return false;
    const before = this.#files();
    try {
      set(files.map(([name, bytes]) => [name, textOf(bytes)]));
    } catch {
      set(before);
      return false;
    }
    this.#closed = true;
    return true;
  }

  /** @returns {Map<string, string>} */
  #files() {
    return folders().get(this.#folder) ?? new Map();
  }

  /** @param {string} name */
  #key(name) {
    return `retrocluedo:${this.#folder}:${name}`;
  }

  #lose() {
    if (this.#closed) return;
    this.#closed = true;
    this.#onLost();
  }
}
