// Connects Python's files to the store, and passes files to and from the player.
//
// Python reads and writes a copy in memory. It saves by renaming a finished draft into place, so
// that is where each file is stored. If the store refuses, the rename fails as on a full disk.

export const FOLDER = "/retrocluedo";

const DOWNLOADED = /\.(png|pdf|shi)$|\/(cluedo|notepad)\/records\//i;
const NOT_STORED = /\.(png|pdf)$/i;
const TEST_PIXELS = 64;
const FAINT_NOISE = 8; // Of 255. Some browsers add this much, which changes no ink.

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
  /** Whether saving an image set, a screenshot, a PDF or a record also downloads it. */
  downloads = true;

  /**
   * @param {import("pyodide").PyodideAPI} pyodide
   * @param {import("./store.js").Store} store
   * @param {(name: string) => void} onSaved
   */
  constructor({ FS, ERRNO_CODES }, store, onSaved) {
    const { rename, unlink } = FS;

    /** @param {string} path */
    const isStored = (path) => path.startsWith(`${FOLDER}/`) && !/\/\.[^/]*\.tmp$/.test(path);

    /**
     * @param {string} path
     * @param {Uint8Array | null} bytes
     */
    function put(path, bytes) {
      if (!isStored(path)) return;
      const name = path.slice(FOLDER.length + 1);
      try {
        store.put(name, bytes);
      } catch {
        throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
      }
      onSaved(name);
    }

    FS.rename = (/** @type {string} */ from, /** @type {string} */ to) => {
      const bytes = FS.readFile(from);
      const saved = !isStored(from); // Otherwise a damaged file is being set aside.
      if (saved && this.downloads && DOWNLOADED.test(to) && !to.includes("/unfinished-")) {
        download(to.slice(to.lastIndexOf("/") + 1), bytes);
      }
      if (NOT_STORED.test(to)) return unlink(from);
      put(to, bytes);
      put(from, null);
      rename(from, to);
    };
    FS.unlink = (/** @type {string} */ path) => {
      put(path, null);
      unlink(path);
    };
    FS.mkdirTree(FOLDER);
    for (const [name, bytes] of store.open()) {
      const path = `${FOLDER}/${name}`;
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, bytes);
    }
  }
}

/**
 * A picture as the browser reads it, or null if it is no picture.
 *
 * A browser that resists fingerprinting makes up what a canvas holds. So a row of known colours is
 * drawn under the picture, and `rgba` is empty unless that row comes back.
 * @param {File} file
 * @param {number} most The longest side whose pixels are wanted.
 */
export async function pixelsOf(file, most) {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return null;
  const { width, height } = image;
  const unread = { width, height, rgba: new Uint8ClampedArray() };
  const context =
    Math.max(width, height) <= most && new OffscreenCanvas(width, height + 1).getContext("2d");
  if (!context) return unread;
  context.fillRect(0, 0, width, height); // Clear pixels become black.
  context.drawImage(image, 0, 0);
  const known = new ImageData(Math.min(width, TEST_PIXELS), 1);
  known.data.set(known.data.map((_, at) => (at % 4 === 3 ? 255 : (at * 37) % 256)));
  context.putImageData(known, 0, height);
  const { data } = context.getImageData(0, 0, width, height + 1);
  const end = 4 * width * height;
  const faithful = known.data.every((level, at) => Math.abs(data[end + at] - level) <= FAINT_NOISE);
  return faithful ? { width, height, rgba: data.subarray(0, end) } : unread;
}
