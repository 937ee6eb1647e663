/** @typedef {{atMs: number, x: number[], y: number[], pairs: number[][]}} Frame */

// Frames come a second's worth at a time, so the picture keeps this far behind the newest on average.
const lagMs = 1000;
const maxLagMs = 3000;

/** The frames that have come from the node, and how far they have been played. */
export class Reel {
  /** @type {Frame[]} */
  #frames = [];
  #playedMs = 0;

  /** @param {Frame[]} frames */
  add(frames) {
    if (frames.length === 0) return;
    const newestMs = frames[frames.length - 1].atMs;
    const known = this.#frames.at(-1);
    // After a pause, an outage or a restart, the picture cuts to the present.
    if (!known || frames[0].atMs <= known.atMs || newestMs - this.#playedMs > maxLagMs) {
      this.#frames = this.#frames.filter(({ atMs }) => atMs < frames[0].atMs && atMs > newestMs - maxLagMs);
      this.#playedMs = Math.max((this.#frames[0] ?? frames[0]).atMs, newestMs - 1.5 * lagMs);
    }
    this.#frames.push(...frames);
  }

  /**
   * Plays on, a little faster or slower as the lag needs, and returns the field between two frames.
   * @param {number} elapsedMs
   * @returns {Frame | undefined}
   */
  advance(elapsedMs) {
    const frames = this.#frames;
    if (frames.length === 0) return undefined;
    const newestMs = frames[frames.length - 1].atMs;
    const rate = 1 + (newestMs - this.#playedMs - lagMs) / (5 * lagMs);
    const atMs = Math.min(this.#playedMs + elapsedMs * rate, newestMs);
    this.#playedMs = atMs;
    while (frames.length > 1 && frames[1].atMs <= atMs) frames.shift();
    const [from, to] = frames;
    if (!to) return from;
    const share = (atMs - from.atMs) / (to.atMs - from.atMs);
    /** @param {'x' | 'y'} axis */
    const between = (axis) => from[axis].map((start, i) => start + (to[axis][i] - start) * share);
    return { atMs, x: between('x'), y: between('y'), pairs: from.pairs };
  }
}
