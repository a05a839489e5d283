// A browser may delete a site's storage. This asks it not to, and otherwise prompts for a backup.

import { recall, remember } from "./store.js";

const ASKED = "retrocluedo:asked-to-persist";
const REMINDED = "retrocluedo:reminded";
const WEEK = 7 * 24 * 60 * 60 * 1000;
// The screens between games, where a prompt hides nothing that is being played.
const BETWEEN_GAMES = /\bSOLVED|PLAY AGAIN|CHOOSE A GAME/;
// Safari deletes storage after a week without a visit, and does not say that persisting stops that.
const IS_SAFARI = navigator.vendor.startsWith("Apple");

/** @param {string} key */
const isDue = (key) => Math.abs(Date.now() - Number(recall(key))) > WEEK;
/** @param {string} key */
const markDone = (key) => remember(key, String(Date.now()));

export class Backup {
  #prompt;
  #played = false;
  #atRisk = false;

  /** @param {HTMLElement} prompt Any of its buttons puts it away. */
  constructor(prompt) {
    this.#prompt = prompt;
    for (const button of prompt.querySelectorAll("button")) {
      button.addEventListener("click", () => this.#hide());
    }
  }

  /** @param {string} name A file that has just been stored. */
  async saved(name) {
    // What is stored before the first press, and the switches, are nobody's work.
    const pressed = navigator.userActivation?.hasBeenActive ?? true;
    if (this.#played || !pressed || name === "preferences.json") return;
    this.#played = true;
    let kept = await navigator.storage?.persisted().catch(() => false); // Plain HTTP has none.
    this.#atRisk = IS_SAFARI || !kept;
    // Firefox puts the question to the player, so it is not asked at every visit.
    if (kept === false && isDue(ASKED) && markDone(ASKED)) {
      kept = await navigator.storage.persist().catch(() => false);
      this.#atRisk = IS_SAFARI || !kept;
    }
  }

  downloaded() {
    markDone(REMINDED);
    this.#hide();
  }

  /**
   * Prompt at most once a week, and not in the week after a backup. Playing on puts it away.
   * @param {string} screenText
   */
  follow(screenText) {
    if (!BETWEEN_GAMES.test(screenText)) this.#hide();
    else if (this.#atRisk && isDue(REMINDED) && markDone(REMINDED)) this.#prompt.hidden = false;
  }

  #hide() {
    this.#prompt.hidden = true;
  }
}
