// Shows a screen as real text, buttons and grids, with parts of its picture enlarged. It knows
// nothing of the games. The site and the phones' page both use it.
//
// With the class `handheld` on the body, all of this is seen. Without, it is for screen readers.

import { Controls, isTile } from "./controls.js";
import { element } from "../element.js";
import { isHandheld, style } from "./dom.js";
import { Field } from "./field.js";
import { Presses } from "./presses.js";
import { isSeen, Words } from "./words.js";

/** @typedef {import("./view.js").ScreenView} ScreenView */

/** @type {ScreenView} */
export const BLANK = {
  ...{ screen: -1, title: "", lines: [], controls: [], typing: null, parts: [], drawn: [] },
  ...{ colours: [], covered: false, guard: 0 },
};
/** The colours that the style sheet uses, by their numbers. */
const COLOURS = { black: 0, navy: 1, maroon: 3, sky: 11, orange: 15, yellow: 24, ivory: 25, white: 26 };
const WORDS_BY_CUT_OUTS = 58; // CSS pixels for three lines, whatever they say just now.
const QUESTION_LETTERS = 140;
const QUESTION_BUTTONS = 8;
const LARGEST_SCALE = 4;
const SCALE_STEP = 0.0625;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const SKELETON = `
  <div id="top" aria-hidden="true"><span id="heading"></span><span id="clock"></span></div>
  <div id="words" role="region" aria-label="The words on the screen" tabindex="0">
    <div id="small-parts"></div>
    <div id="screen-text"></div>
  </div>
  <div id="controls">
    <div id="parts"></div>
    <div id="cells"></div>
    <div id="choices" role="group" aria-label="Controls" tabindex="-1">
      <label id="field" hidden><span id="field-label"></span>
        <input id="typing" autocomplete="off" autocapitalize="words" autocorrect="off"
          spellcheck="false" enterkeyhint="done">
      </label>
      <div id="buttons"></div>
    </div>
    <div id="cut-outs"></div>
  </div>
  <div id="news" class="unseen" aria-live="polite"></div>`;

/**
 * If so, the buttons have the whole width even on a phone's side.
 * @param {ScreenView} view
 */
function hasLittleToShow({ parts, lines, controls }) {
  return (
    parts.every(([, , width, height]) => height < width / 4) &&
    controls.every(({ form }) => form === "button") &&
    (lines.filter(isSeen).length <= 2 || controls.some(isTile))
  );
}

/**
 * Whether it has only a few words and a few buttons, which then have room to be larger.
 * @param {ScreenView} view
 */
function isPlainQuestion({ title, parts, lines, controls }) {
  const words = lines.filter(isSeen).map((line) => line.words);
  const letters = [title, ...words.filter((line) => !title.includes(line))].join("").length;
  const plain = !parts.length && controls.every(({ form, icon }) => form === "button" && !icon);
  return plain && letters > 0 && letters <= QUESTION_LETTERS && controls.length <= QUESTION_BUTTONS;
}

export class Renderer {
  #root = element("handheld", HTMLDivElement);
  #picture;
  #words;
  #controls = new Controls();
  #field;
  #presses;
  #view = BLANK;
  /** Where the game's focus is. @type {HTMLElement | null} */
  #followed = null;
  /** For each set of cut-outs. @type {Map<string, { scale: number, checked: Set<string> }>} */
  #fitted = new Map();
  /** Whether a table was touched last. It must then stay put, since a cell may be tapped again. */
  #inTable = false;

  /**
   * @param {HTMLCanvasElement} picture The machine's whole picture, at its own size.
   * @param {(label: string, screen: number) => void} choose
   * @param {(before: string, after: string) => void} [retype]
   */
  constructor(picture, choose, retype = () => {}) {
    this.#root.innerHTML = SKELETON;
    this.#picture = picture;
    this.#words = new Words();
    this.#field = new Field(retype);
    this.#presses = new Presses(choose);
    new ResizeObserver(() => this.#fitAfresh()).observe(this.#root);
    document.fonts.addEventListener("loadingdone", () => this.#fitAfresh());
    this.#root.addEventListener("keydown", (event) => this.#moveInGrid(event));
    this.#root.addEventListener("pointerdown", (event) => {
      this.#inTable = event.composedPath().includes(element("cells", HTMLDivElement));
    });
    this.#root.addEventListener("contextmenu", (event) => {
      if (event.target !== this.#field.input) event.preventDefault();
    });
  }

  /** Whether the browser's focus is where the game has its own. */
  get isFollowing() {
    return [this.#followed, document.body].includes(/** @type {HTMLElement} */ (document.activeElement));
  }

  /** @param {ScreenView} view */
  show(view) {
    const isNew = view.title !== this.#view.title;
    this.#view = view;
    // Scrolling, measuring and the focus each have the browser lay out whatever has changed. So
    // they come before all the changes or after them, and never between.
    if (isNew) this.#leaveScreen();
    for (const [name, number] of Object.entries(view.colours.length ? COLOURS : {})) {
      style(document.body, { [`--${name}`]: `rgb(${view.colours[number]})` });
    }
    const added = this.#words.show(view);
    this.#controls.show(view);
    this.#field.show(view.typing);
    this.#presses.follow(view);
    this.#root.classList.toggle("stacked", hasLittleToShow(view));
    this.#root.classList.toggle("question", isPlainQuestion(view));
    this.repaint();
    this.#fit();
    if (isHandheld()) added?.scrollIntoView({ block: "nearest" });
    this.#follow(false);
  }

  #leaveScreen() {
    this.#inTable = false;
    const active = document.activeElement;
    if (active instanceof HTMLButtonElement && this.#root.contains(active)) active.blur();
    for (const zone of this.#root.querySelectorAll("#words, #choices, #cells")) zone.scrollTop = 0;
  }

  /** To be called whenever the picture changes. */
  repaint() {
    if (isHandheld()) this.#controls.repaint(this.#picture);
  }

  /** Bring the browser's focus back to the game's. */
  refocus() {
    this.#follow(true);
  }

  /**
   * A player may move the focus away, to read. It comes back when the game's moves.
   * @param {boolean} regardless
   */
  #follow(regardless) {
    const { controls } = this.#view;
    const control =
      controls.find((each) => each.focused) ??
      controls.find(({ keys = [] }) => keys.includes("ENTER") || keys.includes("ANY"));
    const button = this.#controls.buttons.get(control?.label ?? "");
    const usual = button && !button.disabled ? button : element("choices", HTMLDivElement);
    const target = this.#field.isShowing ? this.#field.input : usual;
    const active = document.activeElement;
    const moves = active === document.body || (target !== this.#followed && this.#root.contains(active));
    const hasMoved = target !== this.#followed;
    this.#followed = target;
    if (this.#view === BLANK || document.querySelector("dialog[open]")) return;
    if (regardless || moves) target.focus({ preventScroll: true });
    if (hasMoved && isHandheld()) target.scrollIntoView({ block: "nearest" });
  }

  /** Keep room for the words, and make any cut-outs as large as the rest allows. */
  #fit() {
    if (!isHandheld() || this.#inTable) return;
    const root = this.#root;
    const { controls, title } = this.#view;
    const sizes = controls.flatMap(({ form, box }) => (form === "cut out" && box ? [box.slice(2)] : []));
    if (!sizes.length) {
      const [text, small] = ["screen-text", "small-parts"].map((id) => element(id, HTMLDivElement));
      const natural = Math.max(text.offsetHeight, small.offsetHeight);
      style(root, { "--least-words": `${Math.min(natural, 0.3 * root.clientHeight)}px` });
      return;
    }
    // With one set of cut-outs the scale only ever shrinks, so that they stay put under a finger.
    const key = String(sizes.sort());
    const fitted = this.#fitted.get(key) ?? { scale: LARGEST_SCALE, checked: new Set() };
    this.#fitted.set(key, fitted);
    style(root, { "--least-words": `${WORDS_BY_CUT_OUTS}px`, "--scale": fitted.scale });
    const screen = `${title} ${controls.length}`;
    if (!fitted.checked.has(screen)) fitted.scale = this.#largestScale(fitted.scale);
    fitted.checked.add(screen);
  }

  #fitAfresh() {
    this.#fitted.clear();
    this.#inTable = false;
    this.#fit();
  }

  /**
   * By halving the range, since each try has the browser lay out the page.
   * @param {number} most
   */
  #largestScale(most) {
    const zones = [this.#root, ...this.#root.querySelectorAll("#cut-outs, #choices")];
    /** @param {number} scale */
    const fits = (scale) => {
      style(this.#root, { "--scale": scale });
      return zones.every((zone) => zone.scrollHeight <= zone.clientHeight && zone.scrollWidth <= zone.clientWidth);
    };
    if (fits(most)) return most;
    let [low, high] = [1, most];
    while (high - low > SCALE_STEP) {
      const middle = Math.round((low + high) / 2 / SCALE_STEP) * SCALE_STEP;
      if (fits(middle)) low = middle;
      else high = middle;
    }
    style(this.#root, { "--scale": low });
    return low;
  }

  /**
   * For a page whose keys do not go to a machine.
   * @param {KeyboardEvent} event
   */
  #moveInGrid(event) {
    const { controls } = this.#view;
    const { buttons } = this.#controls;
    const here = controls.find(({ label }) => buttons.get(label) === event.target);
    const step = ARROWS[event.key];
    if (event.defaultPrevented || !step || !here?.cell) return;
    const wanted = String(here.cell.map((place, axis) => place + step[axis]));
    const next = controls.find(({ group, cell }) => group === here.group && String(cell) === wanted);
    buttons.get(next?.label ?? "")?.focus();
    event.preventDefault();
  }
}
