import { element, one, setText } from '../dom.js';
import { insist, repeat } from '../league/ask.js';
import { keepRanking } from '../league/ranking.js';
import { count } from '../league/summary.js';
import { patch } from '../patch.js';
import { named, strategies } from './cast.js';
import { Field } from './field.js';
import { talkIn } from './talk.js';

/**
 * @typedef {import('./field.js').Layout & {nowMs: number, frames: import('./reel.js').Frame[]}} Film
 * @typedef {Film & {conversations: import('./talk.js').Conversation[]}} Scene
 * @typedef {import('./cast.js').Identity & Record<'avgScore' | 'games' | 'coopPct', number>} Entry
 */

const refreshMs = 1000;

const field = new Field(/** @type {HTMLCanvasElement} */ (one('canvas')));
const showTalk = talkIn(one('#conversations'));
const calm = matchMedia('(prefers-reduced-motion: reduce)');
let still = false;

/** @param {boolean} to */
function setStill(to) {
  still = to;
  field.setMoving(!still);
  setText(one('#pause'), still ? 'Play' : 'Pause');
}

/**
 * Says in words what the canvas shows.
 * @param {Scene} scene
 */
function describe({ places, frames }) {
  const agents = places.filter(({ strategy }) => strategy === 'external').length;
  const pairs = frames.at(-1)?.pairs ?? [];
  const present = `${agents > 0 ? count(agents, 'agent') : 'No agent'} and ${count(places.length - agents, 'resident')}`;
  setText(one('#census'), `${present}, with ${count(pairs.length, 'pair')} in a match`);
  const roll = places.map((identity, i) => {
    const partner = pairs.find((pair) => pair.includes(i))?.find((j) => j !== i);
    const doing = `${strategies[identity.strategy]}${partner === undefined ? '' : `, with ${places[partner].label}`}`;
    return element('li', {}, named(identity), element('span', { class: 'muted' }, ` ${doing}`));
  });
  patch(one('#roll ul'), ...roll);
}

one('#legend').append(
  ...Object.entries(strategies).map(([strategy, label]) => element('li', {}, named({ label, strategy }))),
);
one('#legend').append(element('li', { class: 'named meeting' }, 'In a match'));
one('#pause').addEventListener('click', () => setStill(!still));
calm.addEventListener('change', () => setStill(calm.matches));
setStill(calm.matches);

/** @type {number | undefined} */
let seenMs;
repeat(refreshMs, async () => {
  /** @type {Scene} */
  const scene = await insist(seenMs === undefined ? '/api/arena' : `/api/arena?since=${seenMs}`);
  field.update(scene);
  showTalk(scene.conversations, still);
  if (scene.frames.length > 0 && (!still || seenMs === undefined)) describe(scene);
  seenMs = scene.nowMs;
});

const agentsOnly = /** @type {HTMLInputElement} */ (one('#agents-only'));
const rewind = keepRanking(one('#fame'), ['Player', 'Average', 'Matches', 'Cooperated'], async (page, size) => {
  /** @type {{entries: Entry[], total: number}} */
  const { entries, total } = await insist(
    `/api/halloffame?page=${page + 1}&pageSize=${size}&humansOnly=${agentsOnly.checked}`,
  );
  return {
    rows: entries.map((entry) => [
      element('span', {}, named(entry), ' ', element('span', { class: 'strategy muted' }, strategies[entry.strategy])),
      entry.avgScore.toFixed(2),
      entry.games.toLocaleString('en'),
      `${Math.round(entry.coopPct)}%`,
    ]),
    more: total > (page + 1) * size,
    empty: `${agentsOnly.checked ? 'No agent' : 'Nobody'} has played 100 matches yet.`,
  };
});
agentsOnly.addEventListener('change', rewind);
