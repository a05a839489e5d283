// Keeps the data folder in the browser's storage, and passes files to and from the player.
//
// Python reads and writes a copy in memory. It saves by renaming a finished draft into place, so
// that is where each file is stored. If the browser refuses, the rename fails as on a full disk.

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

export const FOLDER = "/retrocluedo";

// Each site on one server has a folder of its own. A value has a character for each byte.
const PREFIX = `retrocluedo:${new URL(".", import.meta.url).pathname}:`;
const DOWNLOADED = /\.(png|shi)$|\/cluedo\/records\//i;
const NOT_STORED = /\.png$/i;

/** @param {Uint8Array} bytes */
const textOf = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
/** @param {string} text */
const bytesOf = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
/** @param {string} path */
const keyOf = (path) => PREFIX + path.slice(FOLDER.length + 1);

/** @returns {[string, string][]} This site's keys and values. None, if storage is forbidden. */
function stored() {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export class Files {
  /** Whether saving an image set, a screenshot or a record also downloads it. */
  downloads = true;

  /** @param {Pyodide} pyodide */
  constructor({ FS, ERRNO_CODES }) {
    const { rename, unlink } = FS;

    /** @param {() => void} change */
    function store(change) {
      try {
        change();
      } catch {
        throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
      }
    }

    /**
     * @param {string} key
     * @param {string | null} value
     */
    function copyIn(key, value) {
      const path = `${FOLDER}/${key.slice(PREFIX.length)}`;
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      if (value !== null) FS.writeFile(path, bytesOf(value));
      else if (FS.analyzePath(path).exists) unlink(path);
    }

    /** @param {string} path */
    const isStored = (path) => path.startsWith(`${FOLDER}/`) && !/\/\.[^/]*\.tmp$/.test(path);

    FS.rename = (/** @type {string} */ from, /** @type {string} */ to) => {
      const bytes = FS.readFile(from);
      const saved = !isStored(from); // Otherwise a damaged file is being set aside.
      if (saved && this.downloads && DOWNLOADED.test(to) && !to.includes("/unfinished-")) {
        download(to.slice(to.lastIndexOf("/") + 1), bytes);
      }
      if (NOT_STORED.test(to)) return unlink(from);
      if (isStored(to)) store(() => localStorage.setItem(keyOf(to), textOf(bytes)));
      if (!saved) localStorage.removeItem(keyOf(from));
      rename(from, to);
    };
    FS.unlink = (/** @type {string} */ path) => {
      if (isStored(path)) store(() => localStorage.removeItem(keyOf(path)));
      unlink(path);
    };
    FS.mkdirTree(FOLDER);
    for (const [key, value] of stored()) copyIn(key, value);
    addEventListener("storage", ({ key }) => {
      // Another tab has saved. This one may have saved again since, so the event's value is no use.
      if (key?.startsWith(PREFIX)) copyIn(key, localStorage.getItem(key));
    });
  }

  /**
   * Store these files in place of all others. If the browser refuses, nothing changes.
   * @param {[string, Uint8Array][]} files Each with its name in the data folder.
   */
  replaceAll(files) {
    /** @param {[string, string][]} entries */
    function set(entries) {
      for (const [key] of stored()) localStorage.removeItem(key);
      for (const [key, value] of entries) localStorage.setItem(key, value);
    }

    const before = stored();
    try {
      set(files.map(([name, bytes]) => [PREFIX + name, textOf(bytes)]));
      return true;
    } catch {
      set(before);
      return false;
    }
  }
}

/**
 * A picture as the browser reads it, or null if it is no picture.
 * @param {File} file
 * @param {number} most The longest side whose pixels are wanted.
 */
export async function pixelsOf(file, most) {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return null;
  const { width, height } = image;
  const context =
    Math.max(width, height) <= most && new OffscreenCanvas(width, height).getContext("2d");
  if (!context) return { width, height, rgba: new Uint8ClampedArray() };
  context.fillRect(0, 0, width, height); // Clear pixels become black.
  context.drawImage(image, 0, 0);
  return { width, height, rgba: context.getImageData(0, 0, width, height).data };
}
