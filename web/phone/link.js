// The connection to the desk. It mends itself, and sees that each tap counts once.
// retrocluedo/host/phones/messages.py describes the messages.

/**
 * @typedef {object} Show
 * @property {"show"} type
 * @property {number} width
 * @property {string} pixels In base 64.
 * @property {number[][]} inks
 * @property {string} text
 * @property {number} screen
 * @property {number} calls
 * @property {boolean} sound
 */

/** @typedef {{ type: "tap", number: number, x: number, y: number, screen: number }} Tap */

/**
 * What outlasts a reload.
 * @typedef {object} Memory
 * @property {string} key
 * @property {string} claim
 * @property {Tap[]} unconfirmed
 */

/**
 * @typedef {object} Listener
 * @property {(picture: Show) => void} show
 * @property {(connected: boolean) => void} connection
 * @property {(code: number) => void} refused
 */

const FIRST_REFUSAL = 4000;
const STORED = "retrocluedo:seat";
const MOST_UNCONFIRMED = 20;
// In milliseconds. The desk speaks at least every three seconds, and answers a tap at once.
const LONGEST_SILENCE = 8000;
const LONGEST_ANSWER = 2500;
const FIRST_RETRY = 100;
const LONGEST_RETRY = 2000;

/** @returns {Memory} This tab's own, or else with the key of a tab that was closed. */
function recall() {
  const random = crypto.getRandomValues(new Uint32Array(6));
  const fresh = { key: "", claim: random.join("-"), unconfirmed: [] };
  try {
    const key = localStorage.getItem(STORED) ?? "";
    return { ...fresh, key, ...JSON.parse(sessionStorage.getItem(STORED) ?? "{}") };
  } catch {
    return fresh;
  }
}

export class Link {
  #listener;
  #memory = recall();
  /** @type {WebSocket | null} */
  #socket = null;
  #welcomed = false;
  #taps = 0;
  #retry = FIRST_RETRY;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** Drops any connection, and makes another. An invitation's code is in the page's address. */
  connect() {
    this.#drop();
    const socket = new WebSocket(`ws://${location.host}/seat`);
    this.#socket = socket;
    socket.onopen = () => {
      const { key, claim } = this.#memory;
      this.#remember();
      socket.send(JSON.stringify({ type: "hello", key, claim, code: location.hash.slice(1, 40) }));
    };
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = ({ code }) => (code >= FIRST_REFUSAL ? this.#refused(code) : this.#lost());
    this.#expectWithin(LONGEST_ANSWER * 2);
  }

  /**
   * @param {import("../page/screen.js").Point} point
   * @param {number} screen That of the picture that was tapped.
   */
  tap([x, y], screen) {
    const { unconfirmed } = this.#memory;
    if (unconfirmed.length >= MOST_UNCONFIRMED) return;
    const number = (unconfirmed.at(-1)?.number ?? this.#taps) + 1;
    unconfirmed.push({ type: "tap", number, x, y, screen });
    this.#remember();
    if (!this.#welcomed) return;
    this.#socket?.send(JSON.stringify(unconfirmed.at(-1)));
    if (unconfirmed.length === 1) this.#expectWithin(LONGEST_ANSWER);
  }

  /** @param {Show | { type: "welcome" | "done", key: string, taps: number }} message */
  #hear(message) {
    if (message.type === "show") this.#listener.show(message);
    else if (message.type === "done") this.#confirm(message.taps);
    else this.#begin(message.key, message.taps);
    this.#expectWithin(this.#memory.unconfirmed.length ? LONGEST_ANSWER : LONGEST_SILENCE);
  }

  /**
   * @param {string} key
   * @param {number} taps
   */
  #begin(key, taps) {
    if (key !== this.#memory.key) this.#memory.unconfirmed = [];
    this.#memory.key = key;
    this.#confirm(taps);
    this.#remember();
    history.replaceState(null, "", "/"); // The invitation is spent.
    for (const tap of this.#memory.unconfirmed) this.#socket?.send(JSON.stringify(tap));
    this.#welcomed = true;
    this.#retry = FIRST_RETRY;
    this.#listener.connection(true);
  }

  /** @param {number} taps How many have counted. */
  #confirm(taps) {
    const before = this.#memory.unconfirmed;
    this.#taps = taps;
    this.#memory.unconfirmed = before.filter((tap) => tap.number > taps);
    if (before.length) this.#remember();
  }

  #remember() {
    try {
      sessionStorage.setItem(STORED, JSON.stringify(this.#memory));
      if (this.#memory.key) localStorage.setItem(STORED, this.#memory.key);
    } catch {
      // Without storage it still plays, but needs a new invitation after a reload.
    }
  }

  /** @param {number} wait */
  #expectWithin(wait) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), wait);
  }

  #lost() {
    this.#drop();
    this.#listener.connection(false);
    this.#timer = setTimeout(() => this.connect(), this.#retry);
    this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY);
  }

  /** @param {number} code */
  #refused(code) {
    this.#drop();
    this.#listener.refused(code);
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#welcomed = false;
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }
}
