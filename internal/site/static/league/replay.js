// The replay of a match that is over: its frames, fetched a page at a time, and the controls that move through them.
import { one, setText } from '../dom.js';
import { insist, sleep } from './ask.js';

/** @typedef {{step: number, view: any, log: import('./scene.js').Entry[]}} Frame */

/** @type {Record<string, string>} */
const keys = { Home: 'first', ArrowLeft: 'back', ' ': 'play', ArrowRight: 'on', End: 'last' };

/**
 * @param {string} route
 * @returns {(step: number, backwards?: boolean) => Promise<Frame>}
 */
function frameReader(route) {
  /** @type {Frame[]} */
  const frames = [];
  // How many frames a page is thought to hold, so that stepping back fetches the page that ends here.
  let perPage = 8;
  return async (step, backwards) => {
    for (const since of backwards ? [Math.max(step - perPage + 1, 0), step] : [step]) {
      if (frames[step]) break;
      const page = await insist(`${route}/replay?sinceStep=${since}`);
      for (const frame of page.frames) frames[frame.step] = frame;
      if (page.more) perPage = page.frames.length;
    }
    return frames[step];
  };
}

/**
 * Shows the last frame, and hands the visitor the controls. It throws a Refusal if the match has no replay.
 * @param {string} route
 * @param {number} lastStep
 * @param {number} paceMs How long a step is shown while playing.
 * @param {(frame: Frame, last: Frame) => void} show
 */
export async function startReplay(route, lastStep, paceMs, show) {
  const frameAt = frameReader(route);
  const last = await frameAt(lastStep);
  const controls = one('#controls');
  const slider = /** @type {HTMLInputElement} */ (one('input', controls));
  let [wanted, shown] = [lastStep, -1];
  /** @type {Promise<void> | undefined} */
  let loading;
  /** @type {object | undefined} */
  let playing;

  // One page is fetched at a time, however fast the slider is dragged.
  async function catchUp() {
    do {
      const frame = await frameAt(wanted, wanted < shown);
      shown = frame.step;
      show(frame, last);
    } while (shown !== wanted);
  }

  /** @param {number} step */
  function go(step) {
    wanted = Math.max(0, Math.min(step, lastStep));
    slider.value = `${wanted}`;
    loading ??= catchUp().finally(() => {
      loading = undefined;
    });
    return loading;
  }

  /** @param {object | undefined} run */
  function setPlaying(run) {
    playing = run;
    setText(one('[data-go=play]'), run ? 'Pause' : 'Play');
    // A screen reader could not keep up.
    one('#caption').ariaLive = run ? 'off' : 'polite';
  }

  async function play() {
    const run = {};
    setPlaying(run);
    for (let step = wanted === lastStep ? 0 : wanted + 1; playing === run; step++) {
      await go(step);
      if (step === lastStep) setPlaying(undefined);
      await sleep(paceMs);
    }
  }

  /** @param {number} step */
  function seek(step) {
    setPlaying(undefined);
    go(step);
  }

  /** @type {Record<string, () => void>} */
  const commands = {
    first: () => seek(0),
    back: () => seek(wanted - 1),
    on: () => seek(wanted + 1),
    last: () => seek(lastStep),
    play: () => (playing ? setPlaying(undefined) : play()),
  };

  slider.max = `${lastStep}`;
  slider.addEventListener('input', () => seek(slider.valueAsNumber));
  document.addEventListener('click', ({ target, detail: mouseClicks }) => {
    const button = target instanceof Element && target.closest('[data-go], [data-step]');
    if (!(button instanceof HTMLElement)) return;
    // With the focus, the button would take the next Space for itself.
    if (mouseClicks > 0) button.blur();
    if (button.dataset.go) commands[button.dataset.go]();
    else seek(Number(button.dataset.step));
  });
  document.addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (!keys[key] || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // Space presses a button, and a wide table needs the arrows to scroll.
    if (target instanceof Element && target.closest(key === ' ' ? 'button' : '.scroll')) return;
    event.preventDefault();
    commands[keys[key]]();
  });
  controls.hidden = one('#keys').hidden = false;
  await go(lastStep);
}
