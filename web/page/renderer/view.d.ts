// What a screen says and offers: `ScreenView` in retrocluedo/machine/screen_view.py.

/** x, y, width and height, in the picture. */
export type Box = [number, number, number, number];

export interface ControlView {
  label: string;
  words: string;
  form: "button" | "on picture" | "cut out" | "cell" | "keys only";
  keys?: string[];
  disabled?: boolean;
  focused?: boolean;
  chosen?: boolean;
  box?: Box;
  /** Its pixels are in base 64. */
  icon?: { width: number; pixels: string };
  group?: string;
  cell?: [number, number];
  headings?: [string, string];
  ground?: number;
}

export interface LineView {
  words: string;
  by_ear?: boolean;
  ticking?: boolean;
}

export interface ScreenView {
  screen: number;
  title: string;
  lines: LineView[];
  controls: ControlView[];
  /** A field's label, value and cursor. */
  typing: [string, string, Box] | null;
  parts: Box[];
  drawn: string[];
  colours: number[][];
  covered: boolean;
  guard: number;
}
