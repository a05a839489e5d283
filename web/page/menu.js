// The page's Menu. It opens beside the picture, since a tournament's clock never stops.

import { element } from "./element.js";

const dialog = element("menu", HTMLDialogElement);

export class Menu {
  /** @type {(() => void) | null} */
  #chosen = null;

  /** @param {() => void} onToggle Is called as it opens and closes. */
  constructor(onToggle) {
    this.onToggle = onToggle;
    element("open-menu", HTMLButtonElement).onclick = () => this.open();
    dialog.onclick = ({ target }) => {
      if (target === dialog) this.close(); // The click was outside its contents.
    };
    dialog.onclose = () => {
      // A screen drops the keys that wait behind a change of focus, so that goes first.
      onToggle();
      this.#chosen?.();
      this.#chosen = null;
    };
  }

  get isOpen() {
    return dialog.open;
  }

  open() {
    dialog.showModal();
    this.onToggle();
  }

  close() {
    dialog.close();
  }

  /**
   * Have a button close the Menu, and act once the machine has the focus again.
   * @param {Element} button
   * @param {() => void} act
   */
  offer(button, act) {
    button.addEventListener("click", () => {
      if (this.isOpen) this.#chosen = act;
      else act();
    });
  }
}
