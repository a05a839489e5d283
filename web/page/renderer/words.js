// A screen's words: shown as text, and announced once when they are new.

import { element } from "../element.js";
import { arrange, Pool, write } from "./dom.js";

/** @typedef {import("./view.js").ScreenView} ScreenView */

const LONGEST_HEADING = 30; // A longer title, such as a question, stands with the other words.

/**
 * Whether it stands among the words on show.
 * @param {import("./view.js").LineView} line
 */
export const isSeen = (line) => !line.by_ear && !line.ticking;

export class Words {
  #text = element("screen-text", HTMLDivElement);
  #news = element("news", HTMLDivElement);
  #pool = new Pool();
  #title = "";
  /** @type {Set<string>} */
  #said = new Set();

  /**
   * Gives the first line that has been added to a screen that was showing already, if any.
   * @param {ScreenView} view
   */
  show(view) {
    const { title } = view;
    const repeats = title.length > LONGEST_HEADING || title === view.lines.map((line) => line.words).join(" ");
    const lines = view.lines.filter(({ words }) => !(repeats && title.includes(words)));
    const added = this.#write(title, lines, view.drawn);
    this.#announce(title, lines, view.covered);
    return added;
  }

  /**
   * @param {string} title
   * @param {import("./view.js").LineView[]} lines
   * @param {string[]} drawn
   */
  #write(title, lines, drawn) {
    const fits = title.length <= LONGEST_HEADING;
    const clocks = lines.filter((line) => line.ticking).map((line) => line.words);
    write(element("heading", HTMLSpanElement), fits ? title : "");
    write(element("clock", HTMLSpanElement), clocks.join(" "));

    this.#pool.beginShowing();
    const heading = this.#pool.take("h1", "", { class: fits ? "unseen" : null });
    write(heading, title && `${title}\n`);
    const paragraphs = lines.map(({ words }) => {
      const paragraph = this.#pool.take("p", words);
      write(paragraph, `${words}\n`);
      return paragraph;
    });
    const seen = lines.map(isSeen);
    const firstNew = paragraphs.find((each, index) => seen[index] && !each.isConnected);
    // Lines that are not seen share an element, since a browser is slow to hide each by itself.
    const blocks = paragraphs.flatMap((paragraph, index) => {
      if (seen[index]) return [paragraph];
      if (index > 0 && !seen[index - 1]) return [];
      const end = seen.indexOf(true, index);
      const unseen = this.#pool.take("div", "unseen", { class: "unseen" });
      arrange(unseen, paragraphs.slice(index, end < 0 ? undefined : end));
      return [unseen];
    });
    // For programs that wait for a phrase as it is drawn, such as HINT on its button.
    const whole = [title, ...lines.map((line) => line.words)].join(" ");
    const rest = this.#pool.take("div", "", { class: "unseen", "aria-hidden": "true" });
    write(rest, drawn.filter((line) => !whole.includes(line)).join("\n"));
    arrange(this.#text, [...(title ? [heading] : []), ...blocks, rest]);
    return title === this.#title ? firstNew : undefined;
  }

  /**
   * A new screen's long descriptions, such as all its clues, are left for the player to read.
   * @param {string} title
   * @param {import("./view.js").LineView[]} lines
   * @param {boolean} covered
   */
  #announce(title, lines, covered) {
    const isNew = title !== this.#title;
    const spoken = lines.filter((line) => !line.ticking && !(isNew && line.by_ear));
    const news = [title, ...spoken.map((line) => line.words)].filter(
      (words) => words && !this.#said.has(words),
    );
    this.#title = title;
    this.#said = new Set([title, ...lines.map((line) => line.words)]);
    for (const old of [...this.#news.children]) {
      if (covered || !this.#said.has(old.textContent ?? "")) old.remove();
    }
    if (covered) return;
    for (const words of new Set(news)) {
      this.#news.appendChild(document.createElement("p")).textContent = words;
    }
  }
}
