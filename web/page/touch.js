// A finger on the screen. What lies under it is enlarged in a lens, and counts only when it lifts.

import { contextOf } from "./screen.js";

/** @typedef {import("./screen.js").Point} Point */

/**
 * @callback Send
 * @param {"move" | "click" | "rclick" | "press left" | "release left"} what
 * @param {Point} point
 * @param {number} since When the finger came down, as an event's `timeStamp`.
 * @returns {void}
 */

const SEEN = 33; // The picture's pixels across the lens. An odd number has a middle.
const ZOOM = 4;
const CLEARANCE = 48; // CSS pixels between the finger and the lens.

export class Touch {
  #screen;
  #lens;
  /** @type {{ id: number, since: number, point: Point } | null} */
  #finger = null;

  /**
   * @param {import("./screen.js").Screen} screen
   * @param {HTMLCanvasElement} lens
   * @param {() => string} mode What a finger does: "left" or "right" to click, or "drag".
   * @param {Send} send
   */
  constructor(screen, lens, mode, send) {
    this.#screen = screen;
    this.#lens = lens;
    lens.width = lens.height = SEEN * ZOOM;
    screen.canvas.addEventListener("pointerdown", (event) => {
      if (event.pointerType === "mouse" || this.#finger) return;
      event.preventDefault(); // Or the mouse events that follow would take the focus from a field.
      const point = screen.pointAt(event);
      this.#finger = { id: event.pointerId, since: event.timeStamp, point };
      send(mode() === "drag" ? "press left" : "move", point, event.timeStamp);
      this.#follow(event);
    });
    screen.canvas.addEventListener("pointermove", (event) => {
      if (event.pointerId !== this.#finger?.id) return;
      this.#finger.point = screen.pointAt(event);
      send("move", this.#finger.point, this.#finger.since);
      this.#follow(event);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      screen.canvas.addEventListener(type, (event) => {
        if (event.pointerId !== this.#finger?.id) return;
        // A finger rolls as it lifts, so the place that counts is the one last shown.
        const { point, since } = this.#finger;
        if (mode() === "drag") send("release left", point, since);
        else if (type === "pointerup") send(mode() === "right" ? "rclick" : "click", point, since);
        this.#finger = null;
        lens.hidden = true;
      });
    }
  }

  /** To be called whenever the picture changes. */
  redraw() {
    if (!this.#finger) return;
    const [x, y] = this.#finger.point;
    const context = contextOf(this.#lens);
    const half = (SEEN - 1) / 2;
    context.imageSmoothingEnabled = false;
    context.fillRect(0, 0, SEEN * ZOOM, SEEN * ZOOM);
    const { source } = this.#screen;
    const [left, top] = [(half - x) * ZOOM, (half - y) * ZOOM];
    context.drawImage(source, left, top, source.width * ZOOM, source.height * ZOOM);
    context.strokeStyle = "#f0f";
    context.lineWidth = 2;
    context.strokeRect(half * ZOOM - 1, half * ZOOM - 1, ZOOM + 2, ZOOM + 2);
  }

  /**
   * Above the finger, or beside it near the top of the window.
   * @param {PointerEvent} event
   */
  #follow({ clientX, clientY }) {
    const size = SEEN * ZOOM;
    const above = clientY - CLEARANCE - size;
    const beside = clientX > innerWidth / 2 ? clientX - CLEARANCE - size : clientX + CLEARANCE;
    const left = above < 0 ? beside : clientX - size / 2;
    this.#lens.style.left = `${Math.min(Math.max(left, 0), innerWidth - size)}px`;
    this.#lens.style.top = `${Math.max(above, 0)}px`;
    this.#lens.hidden = false;
    this.redraw();
  }
}
