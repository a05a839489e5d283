// Turns the machine's numbered pixels into a canvas's.

/** What each canvas was last painted with. @type {WeakMap<HTMLCanvasElement, ImageData>} */
const images = new WeakMap();

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw the screen.");
  return context;
}

/** @param {string} text In base 64. */
export function decoded(text) {
  const bytes = atob(text);
  const numbers = new Uint8Array(bytes.length);
  for (let at = 0; at < numbers.length; at++) numbers[at] = bytes.charCodeAt(at);
  return numbers;
}

/**
 * @param {HTMLCanvasElement} canvas It takes the picture's size.
 * @param {number} width
 * @param {Uint8Array} pixels A number for each, row after row. One with no colour is a hole.
 * @param {number[][]} colours The red, green and blue of each number.
 */
export function paint(canvas, width, pixels, colours) {
  const last = images.get(canvas);
  const height = pixels.length / width;
  const image = last?.width === width && last.height === height ? last : new ImageData(width, height);
  const packed = new Uint32Array(256);
  new Uint8Array(packed.buffer).set(colours.flatMap((colour) => [...colour, 255]));
  const words = new Uint32Array(image.data.buffer);
  for (let at = 0; at < words.length; at++) words[at] = packed[pixels[at]];
  resize(canvas, width, height);
  contextOf(canvas).putImageData(image, 0, 0);
  images.set(canvas, image);
}

/**
 * @param {HTMLCanvasElement} canvas It takes the box's size.
 * @param {HTMLCanvasElement} picture One that `paint` has painted.
 * @param {import("./view.js").Box} box
 */
export function copy(canvas, picture, [x, y, width, height]) {
  resize(canvas, width, height);
  const image = images.get(picture); // To read the canvas itself is several times slower.
  if (image) contextOf(canvas).putImageData(image, -x, -y, x, y, width, height);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function resize(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
