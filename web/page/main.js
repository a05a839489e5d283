// Loads the machine, connects it to the page, and keeps it running.

import { WakeLock } from "./awake.js";
import { Backup } from "./backup.js";
import { element } from "./element.js";
import { download, Files, FOLDER, pixelsOf } from "./files.js";
import { watchKeys } from "./keys.js";
import { watchLayout } from "./layout.js";
import { Menu } from "./menu.js";
import { watchMouse } from "./mouse.js";
import { isHandheld } from "./renderer/dom.js";
import { BLANK, Renderer } from "./renderer/renderer.js";
import { Screen } from "./screen.js";
import { share } from "./share.js";
import { Sound } from "./sound.js";
import { say, showPicture } from "./status.js";
import { Store } from "./store.js";
import { LoadError, load } from "./tape.js";

/** @typedef {import("./machine.js").Machine} Machine */

const LARGEST_UPLOAD = 12_000_000; // Bytes.
const LONGEST_SIDE = 2000; // Of a picture. No sheet is so large.
const TAKEN_OVER = "retrocluedo is open in another tab, so this one has stopped.";
const UNSAVED = "It holds changes that the browser would not store, which starting again loses.";

const LESS_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

const screen = new Screen(element("screen", HTMLCanvasElement), 320, 200);
const renderer = new Renderer(screen.source, choose, (before, after) =>
  machine?.retype(before, after),
);
const sound = new Sound();
const wakeLock = new WakeLock();
const backup = new Backup(element("backup", HTMLDivElement));
const menu = new Menu(menuToggled, (key) => machine?.feed(`key ${key}`));
const store = new Store(() => stop(TAKEN_OVER, "Take over here"));
/** Once it has started, and until it stops. @type {Machine | null} */
let machine = null;
/** When the latest question appeared. Presses made before then are dropped. */
let askedAt = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextRun;
let stopped = false;
let unsaved = false;
let windowHasFocus = !document.hidden;

/**
 * @param {string} said
 * @param {string} [offer]
 */
function stop(said, offer) {
  if (stopped) return;
  stopped = true;
  machine = null;
  sound.hush();
  menu.close();
  renderer.show(BLANK);
  backup.follow("");
  element("rescue", HTMLButtonElement).hidden = !unsaved;
  say(unsaved ? `${said} ${UNSAVED}` : said, undefined, offer);
}

/** For other saves, whose player may not have asked for the puzzle that is open. */
function startAfresh() {
  unsaved = false;
  stop("Loading your files.");
  setAddress(location.hash.split("/")[0]);
  location.reload();
}

/** @param {import("pyodide").PyodideAPI} pyodide */
function start(pyodide) {
  const files = new Files(pyodide, store, (name) => backup.saved(name));
  const seed = crypto.getRandomValues(new Uint32Array(1))[0];
  /** @type {Machine} */
  const started = pyodide
    .pyimport("retrocluedo.cli.page")
    .start(outlets(), location.hash, FOLDER, seed);
  if (stopped) return;
  machine = started;
  started.set_handheld(isHandheld());
  started.set_still(LESS_MOTION.matches);
  offerFiles(started, files);
  offerOtherFolders(started);
  showPicture();
  if (!windowHasFocus) reportFocus();
  run();
}

/** @returns {import("./machine.js").Outlets} */
function outlets() {
  let fullScreen = false;
  return {
    show(pixels, inks, border, scanLines) {
      screen.show({ pixels, inks, border, scanLines });
      renderer.repaint();
    },
    set_state(pointing, wanted) {
      screen.canvas.style.cursor = pointing ? "none" : ""; // The machine draws its own.
      if (wanted !== fullScreen) fillScreen(wanted);
      fullScreen = wanted;
    },
    describe(json) {
      if (stopped) return;
      /** @type {import("./renderer/view.js").ScreenView} */
      const view = JSON.parse(json);
      renderer.show(view);
      backup.follow(view.drawn.join(" "));
    },
    site: () => location.origin + location.pathname,
    set_address: setAddress,
    set_unsaved(now) {
      if (!stopped) unsaved = now;
    },
    forget_presses() {
      askedAt = performance.now();
    },
    may_play: () => sound.allowed && !stopped,
    play: (voice, samples) => sound.play(voice, samples),
    hush: () => sound.hush(),
    download,
    confirm: (question) => confirm(question),
    replace_all(all) {
      if (!store.replaceAll(all)) return false;
      startAfresh();
      return true;
    },
    switched_off: () => stop("Switched off."),
  };
}

/** @param {string} hash */
function setAddress(hash) {
  try {
    history.replaceState(null, "", Object.assign(new URL(location.href), { hash }));
  } catch (error) {
    console.warn(error); // Safari limits how often, which must not stop play.
  }
}

/** @param {boolean} [hurried] Whether to describe the frame too, with no pause between. */
function run(hurried = false) {
  let wait = tick();
  if (hurried && wait === 0) wait = tick();
  wakeLock.follow(Boolean(machine?.keep_awake) && windowHasFocus);
  const shared = machine?.take_shared();
  if (shared) share(shared, (notice) => machine?.notify(notice));
  if (machine) nextRun = setTimeout(() => run(), wait);
}

/**
 * Its frame is run at once, since a browser holds timers back after a tap. The next is that much later.
 * @param {string} label
 * @param {number} seen The screen that it was on.
 */
function choose(label, seen) {
  if (!machine) return;
  machine.choose(label, seen);
  clearTimeout(nextRun);
  run(true);
}

function tick() {
  try {
    return machine?.tick();
  } catch (error) {
    console.error(error);
    stop("The machine has stopped with a fault. Start again to go on from your last save.");
  }
}

/** @param {boolean} on */
async function fillScreen(on) {
  if (on === Boolean(document.fullscreenElement)) return;
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    machine?.set_full_screen(false);
    machine?.notify("This browser does not allow full screen.");
  }
}

function menuToggled() {
  reportFocus();
  renderer.refocus();
}

/** An open Menu counts as a loss of focus. */
function reportFocus() {
  machine?.feed(`focus ${windowHasFocus && !menu.isOpen ? "on" : "off"}`);
  tick(); // At once, since a hidden tab may get no more time.
}

/** @param {boolean} on */
function setFocus(on) {
  windowHasFocus = on;
  if (!on) machine?.retry_saves(); // iOS closes a page with no `beforeunload`.
  reportFocus();
}

/**
 * @param {Machine} started
 * @param {Files} files
 */
function offerFiles(started, files) {
  const chooser = element("file", HTMLInputElement);
  for (const id of ["download", "back-up", "rescue"]) {
    element(id, HTMLButtonElement).onclick = () => {
      started.download_everything();
      backup.downloaded();
    };
  }
  element("upload", HTMLButtonElement).onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (!file) return;
    if (file.size > LARGEST_UPLOAD) return machine?.notify(`${file.name}: larger than 12 MB.`);
    const picture = await pixelsOf(file, LONGEST_SIDE);
    const contents = new Uint8Array(await file.arrayBuffer());
    const hadFocus = windowHasFocus;
    setFocus(false); // A question may cover the picture.
    files.downloads = false;
    if (picture) machine?.upload_picture(file.name, picture.width, picture.height, picture.rgba);
    else machine?.upload(file.name, contents);
    files.downloads = true;
    setFocus(hadFocus);
  };
}

/** @param {Machine} started */
function offerOtherFolders(started) {
  const buttons = store.others().map((folder) => {
    const button = document.createElement("button");
    button.textContent = `Open the saves made at ${folder}`;
    button.onclick = () => {
      if (unsaved) started.notify("Not everything is saved, so these saves stay open.");
      else if (store.switchTo(folder)) startAfresh();
      else started.notify("The browser's storage is full, so these saves stay open.");
    };
    return button;
  });
  element("other-folders", HTMLDivElement).append(...buttons);
  if (buttons.length && store.isFirstVisit) {
    started.notify(
      "This browser also has saves made at another address. The page's Menu opens them.",
    );
  }
}

const running = () => machine;
/** @param {Event} event */
const isStale = (event) => event.timeStamp < askedAt;
watchLayout(() => machine?.set_handheld(isHandheld()));
watchKeys(renderer, menu, running, isStale);
watchMouse(screen, running, isStale);
LESS_MOTION.addEventListener("change", () => machine?.set_still(LESS_MOTION.matches));
addEventListener("focus", () => setFocus(true));
addEventListener("blur", () => setFocus(false));
addEventListener("pagehide", () => setFocus(false));
addEventListener("pageshow", () => setFocus(!document.hidden));
document.addEventListener("visibilitychange", () => setFocus(!document.hidden));
document.addEventListener("fullscreenchange", () => {
  machine?.set_full_screen(Boolean(document.fullscreenElement));
});
addEventListener("beforeunload", (event) => {
  machine?.retry_saves();
  if (unsaved) event.preventDefault();
});
addEventListener("hashchange", () => location.reload());
try {
  const pyodide = await load((said, done) => stopped || machine || say(said, done));
  if (store.isOurs()) start(pyodide);
  // Only a secure page may work offline. Any other still plays.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
} catch (error) {
  console.error(error);
  stop(error instanceof LoadError ? error.message : "This browser could not start retrocluedo.");
}
