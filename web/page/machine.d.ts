// What Python offers the page: `BrowserPage` in retrocluedo/host/browser/page.py.

export interface Machine {
  /** Runs the frames that are due, or describes them. Gives the milliseconds until the next call. */
  tick(): number;
  /** Whether the screen should be kept from sleeping. */
  readonly keep_awake: boolean;
  /** What the player has asked to share since the last call, or "". */
  take_shared(): string;
  /** An input, as a line of a script. */
  feed(line: string): void;
  /** Works a control, unless that screen has gone. */
  choose(label: string, screen: number): void;
  mouse(what: "move" | "press" | "release" | "leave", x: number, y: number, right: boolean): void;
  /** Whether the machine has a use for the key. */
  key_down(key: string, code: string, modifiers: string): boolean;
  key_up(code: string): void;
  /** The field that takes text has changed. */
  retype(before: string, after: string): void;
  set_full_screen(on: boolean): void;
  /** Whether the page shows real buttons, and the picture in parts. */
  set_handheld(on: boolean): void;
  /** Whether the player has asked for less motion. */
  set_still(on: boolean): void;
  retry_saves(): void;
  notify(notice: string): void;
  download_everything(): void;
  upload(name: string, contents: Uint8Array): void;
  upload_picture(name: string, width: number, height: number, rgba: Uint8ClampedArray): void;
}

/** What the page offers Python: `Outlets`, in the same file. */
export interface Outlets {
  show(pixels: Uint8Array, inks: number[][], border: number[][], scanLines: boolean): void;
  set_state(pointing: boolean, fullScreen: boolean): void;
  /** The page's URL, without its `#` part. */
  site(): string;
  /** A `ScreenView`, as JSON. */
  describe(view: string): void;
  /** What should follow the `#`, for a reload to lead back to the same place. */
  set_address(address: string): void;
  /** Whether there are changes that the store has refused. */
  set_unsaved(unsaved: boolean): void;
  /** A question has appeared, which earlier presses must not answer. */
  forget_presses(): void;
  may_play(): boolean;
  play(voice: number, samples: Float32Array<ArrayBuffer>): void;
  hush(): void;
  download(name: string, contents: Uint8Array): void;
  confirm(question: string): boolean;
  /** Gives false if the browser refuses. Otherwise the page starts afresh. */
  replace_all(files: [string, Uint8Array][]): boolean;
  switched_off(): void;
}
