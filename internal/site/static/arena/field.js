// The canvas.
import { strategies } from './cast.js';
import { Reel } from './reel.js';

/** @typedef {{width: number, height: number, radius: number, places: import('./cast.js').Identity[]}} Layout */

export class Field {
  #canvas;
  #reel = new Reel();
  /** @type {Layout | undefined} */
  #layout;
  /** @type {import('./reel.js').Frame | undefined} */
  #frame;
  /** @type {Record<string, string>} */
  #colours = {};
  /** @type {number[] | undefined} Where the mouse is, as shares of the field. */
  #pointer;
  #animation = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    new ResizeObserver(() => this.#fit()).observe(canvas);
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.#fit());
    for (const type of /** @type {const} */ (['pointermove', 'pointerdown', 'pointerleave'])) {
      canvas.addEventListener(type, ({ offsetX, offsetY }) => {
        const inside = type !== 'pointerleave';
        this.#pointer = inside ? [offsetX / canvas.clientWidth, offsetY / canvas.clientHeight] : undefined;
        if (!this.#animation) this.#paint();
      });
    }
  }

  /**
   * Takes the node's news. A field that is still keeps the picture that it has.
   * @param {Layout & {frames: import('./reel.js').Frame[]}} scene
   */
  update(scene) {
    this.#reel.add(scene.frames);
    if (this.#animation || !this.#frame) this.#layout = scene;
    this.#frame ??= this.#reel.advance(0);
    if (!this.#animation) this.#paint();
  }

  /** @param {boolean} moving */
  setMoving(moving) {
    cancelAnimationFrame(this.#animation);
    let beforeMs = performance.now();
    /** @param {number} nowMs */
    const tick = (nowMs) => {
      this.#frame = this.#reel.advance(Math.max(nowMs - beforeMs, 0));
      beforeMs = nowMs;
      this.#paint();
      this.#animation = requestAnimationFrame(tick);
    };
    this.#animation = moving ? requestAnimationFrame(tick) : 0;
  }

  #fit() {
    const canvas = this.#canvas;
    const style = getComputedStyle(canvas);
    for (const name of [...Object.keys(strategies), 'text', 'muted', 'sunk']) {
      this.#colours[name] = style.getPropertyValue(`--${name}`);
    }
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    this.#paint();
  }

  #paint() {
    const [canvas, colours, pen] = [this.#canvas, this.#colours, this.#canvas.getContext('2d')];
    if (!pen || !this.#layout || !this.#frame) return;
    const { width, height, radius, places } = this.#layout;
    const { x, y, pairs } = this.#frame;
    // The length of a CSS pixel on the field, for what has to stay legible on a phone.
    const pixel = width / canvas.clientWidth;
    const size = Math.max(radius, 3.2 * pixel);
    /** @param {number} left @param {number} top @param {number} reach */
    const circle = (left, top, reach) => {
      pen.beginPath();
      pen.arc(left, top, reach, 0, 2 * Math.PI);
    };
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.scale(canvas.width / width, canvas.height / height);
    pen.lineWidth = pixel;
    pen.strokeStyle = colours.muted;
    for (const [i, j] of pairs) {
      circle((x[i] + x[j]) / 2, (y[i] + y[j]) / 2, 2.6 * size);
      pen.stroke();
    }
    places.forEach(({ strategy }, i) => {
      pen.fillStyle = colours[strategy];
      circle(x[i], y[i], strategy === 'external' ? 1.4 * size : size);
      pen.fill();
    });

    const [left, top] = this.#pointer ?? [-1, -1];
    const distances = places.map((_, i) => Math.hypot(x[i] - left * width, y[i] - top * height));
    const pointed = distances.indexOf(Math.min(...distances, 30 * pixel));
    pen.font = `600 ${12 * pixel}px system-ui, sans-serif`;
    pen.lineJoin = 'round';
    pen.lineWidth = 4 * pixel;
    pen.strokeStyle = colours.sunk;
    pen.fillStyle = colours.text;
    places.forEach(({ label, strategy }, i) => {
      if (strategy !== 'external' && i !== pointed) return;
      const span = pen.measureText(label).width;
      // Of two who have met, the lower has its name below.
      const partner = pairs.find((pair) => pair.includes(i))?.find((j) => j !== i);
      const below = partner !== undefined && (y[i] - y[partner] || i - partner) > 0;
      const clear = 2.6 * size + 2 * pixel;
      const textX = Math.max(2, Math.min(x[i] - span / 2, width - span - 2));
      const textY = Math.max(12 * pixel, Math.min(below ? y[i] + clear + 9 * pixel : y[i] - clear, height - 4 * pixel));
      pen.strokeText(label, textX, textY);
      pen.fillText(label, textX, textY);
    });
  }
}
