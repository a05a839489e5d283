// Loads Python and the machine, and counts the blocks as a cassette would.

/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {(said: string, share?: number) => void} Report With no share, loading is stuck. */

const BLOCK = 256 * 1024;
const CANNOT_RUN = "This browser cannot run retrocluedo. A recent Chrome, Firefox or Safari can.";
const FAILED = "Read error: the download failed. Check the connection, and start again.";
const NO_START = "This browser could not start retrocluedo. It may be short of memory.";
const STALLED = "Loading has stood still for half a minute. Wait, or start again.";
const PATIENCE = 30_000; // Milliseconds.

/** Its message is for the player. */
export class LoadError extends Error {}

/** @param {string} name A file of this build. */
const addressOf = (name) => new URL(name, import.meta.url).href;

/**
 * @param {Report} report
 * @returns {Promise<Pyodide>}
 */
export async function load(report) {
  if (!(globalThis.WebAssembly && globalThis.DecompressionStream)) throw new LoadError(CANNOT_RUN);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let stall;
  /** @type {Report} */
  function progress(said, share) {
    clearTimeout(stall);
    stall = setTimeout(() => report(STALLED), PATIENCE);
    report(said, share);
  }

  try {
    progress("Loading RETROCLUEDO", 0);
    const parts = await download(progress).catch((cause) => {
      throw new LoadError(FAILED, { cause });
    });
    progress("Starting the machine", 1);
    return await startPython(parts);
  } finally {
    clearTimeout(stall);
  }
}

/** @param {Awaited<ReturnType<typeof download>>} parts */
async function startPython([wasm, stdlib, packages, { loadPyodide }, runtime]) {
  if (!WebAssembly.validate(wasm)) throw new LoadError(CANNOT_RUN);
  // Pyodide can only fetch its own WebAssembly, so it is handed the copy that has arrived.
  const fetch = globalThis.fetch;
  const headers = { "content-type": "application/wasm" };
  globalThis.fetch = async (url, options) =>
    String(url).endsWith(".wasm") ? new Response(wasm, { headers }) : fetch(url, options);
  const stdLibURL = URL.createObjectURL(new Blob([stdlib]));
  // If it cannot make an instance of that, it only logs a warning, and its promise never settles.
  const warn = console.warn;
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    console.warn = (...said) => {
      warn(...said);
      if (said[0] === "wasm instantiation failed!") reject(new LoadError(NO_START));
    };
  });
  try {
    const indexURL = addressOf("pyodide/");
    const starting = loadPyodide({ indexURL, stdLibURL, createPyodideModule: runtime.default });
    const pyodide = await Promise.race([starting, failure]);
    pyodide.unpackArchive(packages, "zip", { extractDir: "/packages" });
    pyodide.runPython("import sys; sys.path.insert(0, '/packages')");
    return pyodide;
  } finally {
    globalThis.fetch = fetch;
    console.warn = warn;
    URL.revokeObjectURL(stdLibURL);
  }
}

/** @param {Report} report */
async function download(report) {
  /** @type {Record<string, number>} */
  const sizes = await (await fetch(addressOf("parts.json"))).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = 0;

  /**
   * Each part is gzipped in its file, so that it is small whatever the server does.
   * @param {string} name
   */
  async function part(name) {
    const { ok, body } = await fetch(addressOf(name));
    if (!ok || !body) throw new Error(`${name} is missing`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        arrived += chunk.length;
        const block = `block ${Math.ceil(arrived / BLOCK)} of ${Math.ceil(total / BLOCK)}`;
        report(`Loading RETROCLUEDO ${block}`, arrived / total);
        stream.enqueue(chunk);
      },
    });
    const unpacked = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked).arrayBuffer();
  }

  /** @type {Promise<typeof import("pyodide")>} */
  const loader = import(addressOf("pyodide/pyodide.js"));
  const runtime = import(addressOf("pyodide/pyodide.asm.js"));
  return Promise.all([
    part("python.bin"),
    part("stdlib.bin"),
    part("packages.bin"),
    loader,
    runtime,
  ]);
}
