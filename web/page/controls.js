// Passes the mouse, the keyboard, fingers and the focus to the machine.

import { element } from "./element.js";
import { Touch } from "./touch.js";

/** @typedef {import("./machine.js").Machine} Machine */

const field = element("typing", HTMLInputElement);
const INPUT_METHOD = 229;
const SPARE = " ".repeat(20); // Something in the field for an on-screen keyboard to rub out.

export class Controls {
  #machine;
  #menu;
  #stopped = false;
  #typing = false;
  #typed = SPARE;
  #askedAt = 0;

  /**
   * @param {Machine} machine
   * @param {import("./screen.js").Screen} screen
   * @param {import("./menu.js").Menu} menu
   */
  constructor(machine, screen, menu) {
    this.#machine = machine;
    this.#menu = menu;
    this.#watchMouse(screen);
    this.#watchKeys();
    const mode = () => document.querySelector("#finger :checked")?.getAttribute("value") ?? "left";
    this.touch = new Touch(screen, element("lens", HTMLCanvasElement), mode, (what, at, since) => {
      document.body.classList.add("by-touch");
      const presses = what !== "move" && what !== "release left";
      if (!presses || since >= this.#askedAt) machine.feed(`${what} ${at.join(" ")}`);
      // Some phones bring up their keyboard only as a finger lifts.
      if (presses && this.#typing) this.openKeyboard();
    });
    document.body.classList.toggle("by-touch", matchMedia("(any-pointer: coarse)").matches);
    for (const button of document.querySelectorAll("[data-key]")) {
      const line = `key ${button.getAttribute("data-key")}`;
      menu.offer(button, () => machine.feed(line));
    }
    element("keyboard", HTMLButtonElement).addEventListener("click", () => {
      menu.close();
      this.openKeyboard();
    });
    element("menu", HTMLDialogElement).addEventListener("close", () => {
      if (this.#typing) this.openKeyboard();
    });
  }

  /** Leave the keys to the page's own buttons. */
  stop() {
    this.expectText(false);
    this.#stopped = true;
  }

  /** Presses that were made before now, and have yet to be heard of, are dropped. */
  forgetPresses() {
    this.#askedAt = performance.now();
  }

  /** @param {boolean} typing Whether a text field shows. Only then do input methods work. */
  expectText(typing) {
    if (this.#stopped || typing === this.#typing) return;
    this.#typing = typing;
    if (typing) this.openKeyboard();
    else field.blur();
  }

  openKeyboard() {
    field.blur();
    field.value = this.#typed = SPARE;
    field.focus({ preventScroll: true });
  }

  /** @param {import("./screen.js").Screen} screen */
  #watchMouse(screen) {
    /**
     * @param {"move" | "press" | "release" | "leave"} what
     * @param {MouseEvent} event
     */
    const send = (what, event) => {
      if (this.#stopped) return;
      const right = event.button === 2 || event.shiftKey || event.ctrlKey;
      this.#machine.mouse(what, ...screen.pointAt(event), right);
    };
    screen.canvas.addEventListener("mousedown", (event) => {
      if (this.#typing) event.preventDefault(); // The field keeps the focus.
      if ([0, 2].includes(event.button) && event.timeStamp >= this.#askedAt) send("press", event);
    });
    addEventListener("mouseup", (event) => send("release", event));
    addEventListener(
      "pointermove",
      (event) => event.pointerType === "mouse" && send("move", event),
    );
    document.documentElement.addEventListener("mouseleave", (event) => send("leave", event));
    screen.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  #watchKeys() {
    addEventListener("keydown", (event) => {
      const { key, code, shiftKey, ctrlKey, altKey, metaKey } = event;
      // Before Safari 27, only its code shows that an ENTER belongs to an input method.
      const composing = event.isComposing || event.keyCode === INPUT_METHOD;
      if (this.#stopped || this.#menu.isOpen || composing) return;
      if (key === "F10") {
        event.preventDefault();
        this.#menu.open();
        return;
      }
      // What types, or is only an on-screen keyboard's guess at a key, arrives through the field.
      const types = key.length === 1 && !metaKey && (!ctrlKey || altKey);
      if (event.target === field && (types || ["Dead", "Process", "Unidentified"].includes(key))) {
        return;
      }
      const held = { shift: shiftKey, ctrl: ctrlKey, alt: altKey, cmd: metaKey };
      const stale = event.repeat || event.timeStamp < this.#askedAt;
      const modifiers = Object.entries({ ...held, stale }).filter(([, on]) => on);
      if (this.#machine.key_down(key, code, modifiers.map(([name]) => name).join(" "))) {
        event.preventDefault();
      }
    });
    addEventListener("keyup", (event) => this.#machine.key_up(event.code));
    field.addEventListener("input", () => {
      this.#machine.retype(this.#typed, field.value);
      this.#typed = field.value;
    });
  }
}
