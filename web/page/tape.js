// Loads Python and the machine, and counts the blocks as a cassette would.

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

const BLOCK = 256 * 1024;
const CANNOT_RUN = "This browser cannot run retrocluedo. A recent Chrome, Firefox or Safari can.";
const FAILED = "Read error: the download failed. Check the connection, and start again.";

/**
 * @param {(said: string, share: number) => void} report Is told how far it has got.
 * @returns {Promise<Pyodide>} Rejects with a message for the player.
 */
export async function load(report) {
  if (!(globalThis.WebAssembly && globalThis.DecompressionStream)) throw new Error(CANNOT_RUN);
  const [wasm, stdlib, packages, { loadPyodide }] = await download(report).catch((cause) => {
    throw new Error(FAILED, { cause });
  });
  if (!WebAssembly.validate(wasm)) throw new Error(CANNOT_RUN);
  report("Starting the machine", 1);
  // Pyodide can only fetch its own WebAssembly, so it is handed the copy that has arrived.
  const fetch = globalThis.fetch;
  const headers = { "content-type": "application/wasm" };
  globalThis.fetch = async (url, options) =>
    String(url).endsWith(".wasm") ? new Response(wasm, { headers }) : fetch(url, options);
  const stdLibURL = URL.createObjectURL(new Blob([stdlib]));
  try {
    const pyodide = await loadPyodide({ stdLibURL });
    pyodide.unpackArchive(packages, "zip", { extractDir: "/packages" });
    pyodide.runPython("import sys; sys.path.insert(0, '/packages')");
    return pyodide;
  } finally {
    globalThis.fetch = fetch;
    URL.revokeObjectURL(stdLibURL);
  }
}

/** @param {(said: string, share: number) => void} report */
async function download(report) {
  /** @type {Record<string, number>} */
  const sizes = await (await fetch("parts.json")).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = 0;

  /**
   * Each part is gzipped in its file, so that it is small whatever the server does.
   * @param {string} name
   */
  async function part(name) {
    const { ok, body } = await fetch(name);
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

  const loader = "./pyodide/pyodide.mjs";
  /** @type {Promise<typeof import("pyodide")>} */
  const python = import(loader);
  return Promise.all([part("python.bin"), part("stdlib.bin"), part("packages.bin"), python]);
}
