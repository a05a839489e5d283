// Loads the machine, connects it to the page, and keeps it running.

import { Controls } from "./controls.js";
import { element } from "./element.js";
import { download, Files, FOLDER, pixelsOf } from "./files.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";
import { load } from "./tape.js";

/** @typedef {import("./machine.js").Machine} Machine */

const LARGEST_UPLOAD = 12_000_000; // Bytes.
const LONGEST_SIDE = 2000; // Of a picture. No sheet is so large.

const status = element("status", HTMLDivElement);
const progress = element("progress", HTMLProgressElement);
const again = element("again", HTMLButtonElement);
const words = element("screen-text", HTMLPreElement);
const screen = new Screen(element("screen", HTMLCanvasElement), 320, 200);
const sound = new Sound();
let running = false;

/**
 * @param {string} said
 * @param {number} [share] Of the loading, while that goes on.
 */
function say(said, share) {
  element("message", HTMLParagraphElement).textContent = said;
  progress.value = share ?? 0;
  progress.hidden = share === undefined;
  again.hidden = share !== undefined;
  status.hidden = false;
}

/** @param {string} said */
function stop(said) {
  running = false;
  words.textContent = "";
  say(said);
}

/** @param {import("pyodide").PyodideAPI} pyodide */
function start(pyodide) {
  const files = new Files(pyodide);
  let fullScreen = false;
  /** @type {import("./machine.js").Outlets} */
  const outlets = {
    show(pixels, inks, border, scanLines) {
      screen.show({ pixels, inks, border, scanLines });
      controls.touch.redraw();
    },
    set_state(typing, pointing, wanted) {
      controls.expectText(typing);
      screen.canvas.style.cursor = pointing ? "none" : ""; // The machine draws its own.
      if (wanted !== fullScreen) fillScreen(machine, wanted);
      fullScreen = wanted;
    },
    set_text(text) {
      words.textContent = text;
    },
    forget_presses: () => controls.forgetPresses(),
    may_play: () => sound.allowed,
    play: (voice, samples) => sound.play(voice, samples),
    hush: () => sound.hush(),
    download,
    confirm: (question) => confirm(question),
    replace_all(all) {
      if (!files.replaceAll(all)) return false;
      stop("Loading your files.");
      location.reload();
      return true;
    },
    switched_off: () => stop("Switched off."),
  };
  const seed = crypto.getRandomValues(new Uint32Array(1))[0];
  /** @type {Machine} */
  const machine = pyodide
    .pyimport("retrocluedo.cli.page")
    .start(outlets, location.hash, FOLDER, seed);
  const controls = new Controls(machine, screen);
  watchFocus(machine);
  watchFiles(machine, files);
  running = true;
  status.hidden = true;
  run(machine);
}

/** @param {Machine} machine */
function run(machine) {
  const wait = tick(machine);
  if (running) setTimeout(() => run(machine), wait);
}

/** @param {Machine} machine */
function tick(machine) {
  try {
    return running ? machine.tick() : 0;
  } catch (error) {
    console.error(error);
    stop("The machine has stopped with a fault. Start again to go on from your last save.");
    return 0;
  }
}

/**
 * @param {Machine} machine
 * @param {boolean} on
 */
async function fillScreen(machine, on) {
  if (on === Boolean(document.fullscreenElement)) return;
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    machine.set_full_screen(false);
    machine.notify("This browser does not allow full screen.");
  }
}

/** @param {Machine} machine */
function watchFocus(machine) {
  /** @param {boolean} on */
  function focus(on) {
    machine.feed(`focus ${on ? "on" : "off"}`);
    if (!on) tick(machine); // At once, since a hidden tab may get no more time.
  }

  addEventListener("focus", () => focus(true));
  addEventListener("blur", () => focus(false));
  addEventListener("pagehide", () => focus(false));
  document.addEventListener("visibilitychange", () => focus(!document.hidden));
  if (document.hidden) machine.feed("focus off");
  document.addEventListener("fullscreenchange", () => {
    machine.set_full_screen(Boolean(document.fullscreenElement));
  });
  addEventListener("beforeunload", (event) => {
    if (running && machine.unsaved()) event.preventDefault();
  });
}

/**
 * @param {Machine} machine
 * @param {Files} files
 */
function watchFiles(machine, files) {
  const chooser = element("file", HTMLInputElement);
  element("download", HTMLButtonElement).onclick = () => machine.download_everything();
  element("upload", HTMLButtonElement).onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (!file) return;
    if (file.size > LARGEST_UPLOAD) return machine.notify(`${file.name}: larger than 12 MB.`);
    const picture = await pixelsOf(file, LONGEST_SIDE);
    const contents = new Uint8Array(await file.arrayBuffer());
    files.downloads = false;
    if (picture) machine.upload_picture(file.name, picture.width, picture.height, picture.rgba);
    else machine.upload(file.name, contents);
    files.downloads = true;
  };
}

again.onclick = () => location.reload();
addEventListener("hashchange", () => location.reload());
try {
  say("Loading RETROCLUEDO", 0);
  // After one part has failed, the others go on arriving.
  start(await load((said, share) => again.hidden && say(said, share)));
  // Only a secure page may work offline. Any other still plays.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
} catch (error) {
  console.error(error);
  const plain = error instanceof Error && error.constructor === Error;
  stop(plain ? error.message : "This browser could not start retrocluedo.");
}
