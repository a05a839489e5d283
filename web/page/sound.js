// Plays the sound chip's three voices. A browser allows sound only after a click or a key.

const SAMPLE_RATE = 22050;
const FADE = 0.01; // Seconds. Stopping a wave dead would click.
const PLAYBACK = { type: "playback" };

export class Sound {
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {Map<number, GainNode>} */
  #voices = new Map();

  constructor() {
    for (const type of ["keydown", "pointerup", "touchend"]) {
      addEventListener(type, () => this.#wake());
    }
  }

  get allowed() {
    return this.#context?.state === "running";
  }

  /**
   * @param {number} voice
   * @param {Float32Array<ArrayBuffer>} samples
   */
  play(voice, samples) {
    const context = this.#context;
    if (!context) return;
    this.#stop(voice);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    const volume = new GainNode(context);
    source.connect(volume).connect(context.destination);
    source.start();
    this.#voices.set(voice, volume);
  }

  hush() {
    for (const voice of this.#voices.keys()) this.#stop(voice);
  }

  #wake() {
    if (!globalThis.AudioContext) return;
    // Otherwise an iPhone's silent switch mutes the game.
    if ("audioSession" in navigator) Object.assign(navigator.audioSession ?? {}, PLAYBACK);
    // After its screen has been locked, an iPhone's context stays interrupted.
    if (this.#context?.state === "interrupted") {
      this.#context.close();
      this.#context = null;
      this.#voices.clear();
    }
    this.#context ??= new AudioContext();
    this.#context.resume().catch(console.warn);
  }

  /** @param {number} voice */
  #stop(voice) {
    this.#voices.get(voice)?.gain.setTargetAtTime(0, this.#context?.currentTime ?? 0, FADE);
  }
}
