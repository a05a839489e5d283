// Passes the mouse, the keyboard, fingers and the focus to the machine.

import { element } from "./element.js";
import { Touch } from "./touch.js";

/** @typedef {import("./machine.js").Machine} Machine */

const field = element("typing", HTMLInputElement);
const menu = element("menu", HTMLDialogElement);
const SPARE = " ".repeat(20); // Something in the field for an on-screen keyboard to rub out.

export class Controls {
  #machine;
  #typing = false;
  #typed = SPARE;
  #askedAt = 0;

  /**
   * @param {Machine} machine
   * @param {import("./screen.js").Screen} screen
   */
  constructor(machine, screen) {
    this.#machine = machine;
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
      button.addEventListener("click", () => machine.feed(line));
    }
    element("open-menu", HTMLButtonElement).addEventListener("click", () => menu.showModal());
    element("keyboard", HTMLButtonElement).addEventListener("click", () => {
      menu.close();
      this.openKeyboard();
    });
    menu.addEventListener("close", () => this.#typing && this.openKeyboard());
  }

  /** Presses that were made before now, and have yet to be heard of, are dropped. */
  forgetPresses() {
    this.#askedAt = performance.now();
  }

  /** @param {boolean} typing Whether a text field shows. Only then do input methods work. */
  expectText(typing) {
    if (typing === this.#typing) return;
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
      if (menu.open || event.isComposing) return;
      if (key === "F10") {
        event.preventDefault();
        menu.showModal();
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
