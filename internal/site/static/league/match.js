// A match's page: it follows the spectator's view while the match is live, and then turns into its replay.
import { all, element, one, setText } from '../dom.js';
import { patch } from '../patch.js';
import { insist, Refusal, sleep } from './ask.js';
import { botLink } from './rating.js';
import { showReasoning } from './reasoning.js';
import { startReplay } from './replay.js';
import { badge, who } from './scene.js';
import { outcome } from './summary.js';

/**
 * @import { Entry, Picture, Scene } from './scene.js'
 * @import { Game, Summary } from './summary.js'
 * @typedef {{paceMs: number, readsLog?: boolean, draw: (scene: Scene<any>) => Picture}} Painter
 */

/** @type {Record<string, () => Promise<Painter>>} */
const painters = {
  chess: () => import('./games/chess.js'),
  secret_deduction_v2: () => import('./games/spyhunt.js'),
  tidal_arena: () => import('./games/clawarena.js'),
  prompts_against_humanity: () => import('./games/prompts.js'),
  ascii_telestrations: () => import('./games/telestrations.js'),
  survival_sandbox: () => import('./games/survival.js'),
  world_domination: () => import('./games/worlddomination.js'),
};

/** @type {Painter} For a game that has no picture of its own. */
const plain = {
  paceMs: 1000,
  draw: ({ view }) => ({ caption: view.phase, stage: [element('pre', {}, JSON.stringify(view, null, 1))], notes: [] }),
};

const root = one('#match');
const route = `/v1/matches/${root.dataset.id}`;

/** @param {Entry} [entry] */
function lapse(entry) {
  if (!entry || entry.kind === 'action') return '';
  return badge(entry.action.type === 'resign' ? 'Resigned' : 'Timed out', 'warn');
}

/**
 * @param {Painter} painter
 * @param {Pick<Summary, 'players' | 'winners'>} match
 * @param {{step: number, view: any, log: Entry[]}} frame
 * @param {{step: number, view: any}} [last]
 */
function show(painter, { players, winners }, { step, view, log }, last) {
  const names = players.map((player) => player.displayName);
  const { caption, stage, notes, panels = [] } = painter.draw({ view, log, names, last: last?.view });
  const current = !last || step === last.step;
  const seats = players.map(({ forfeited, model }, seat) =>
    element(
      'li',
      {},
      who(players.map(botLink), seat),
      model ? element('bdi', { class: 'muted small' }, model) : '',
      current && winners.includes(seat) ? badge('Winner', 'good') : '',
      current && forfeited ? badge('Forfeited', 'bad') : '',
      current ? '' : lapse(log.find((entry) => entry.playerId === seat)),
      element('span', { class: 'note muted small' }, notes[seat] ?? ''),
    ),
  );
  one('#table').hidden = false;
  root.dataset.shown = `${step}`;
  setText(one('#caption'), caption);
  patch(one('#stage'), ...stage);
  patch(one('#players'), ...seats);
  patch(one('#panels'), ...panels);
  showReasoning(log, names);
  // Only a replay turns a feed to the step on show. Somebody who has scrolled back in a live one is reading it.
  for (const feed of last ? all('.feed') : []) {
    const mark = feed.querySelector('[aria-current]')?.getBoundingClientRect();
    feed.scrollTop = mark ? feed.scrollTop + mark.top - feed.getBoundingClientRect().top - feed.clientHeight / 2 : 0;
  }
}

/** @param {Painter} painter */
async function follow(painter) {
  // A step that passed during the pause would not end a long poll, so the ask after any news does not wait.
  for (let [signature, quiet] = ['', false]; ; await sleep(quiet ? 20 : 250)) {
    const live = await insist(`${route}/view?wait=${quiet}&timeout=2`);
    if (live.terminal) return;
    [signature, quiet] = [live.signature, live.signature === signature];
    if (quiet) continue;
    const { log } = painter.readsLog ? await insist(`${route}/log`) : { log: [] };
    show(painter, live, { ...live, log });
    const { pendingCount, requiredCount } = live.pending;
    const acted = live.turnMode === 'simultaneous' ? ` · ${pendingCount} of ${requiredCount} have acted` : '';
    setText(one('#progress'), `Step ${live.step}${acted}`);
  }
}

/**
 * @param {Painter} painter
 * @param {Summary} match
 */
async function review(painter, match) {
  const result = one('#result');
  result.classList.add(match.status === 'finished' ? 'good' : 'warn');
  setText(result, `${outcome(match)}.`);
  try {
    await startReplay(route, match.step, painter.paceMs, (frame, last) => {
      show(painter, match, frame, last);
      setText(one('#progress'), `Step ${frame.step} of ${last.step}`);
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Its last view may be in a shape that today's picture cannot read.
    const stage = [element('p', { class: 'empty' }, `${error.message.replace(/^t/, 'T')}.`)];
    show({ paceMs: 0, draw: () => ({ caption: '', stage, notes: [] }) }, match, {
      step: match.step,
      view: {},
      log: [],
    });
    setText(one('#progress'), '');
  }
}

/** @param {Summary} match */
function showBadges({ status, ranked }) {
  patch(one('#badges'), status === 'live' ? badge('Live', 'good') : badge('Over'), ranked ? '' : badge('Unranked'));
}

try {
  /** @type {[Summary, {games: Game[]}]} */
  let [match, { games }] = await Promise.all([insist(route), insist('/v1/games')]);
  const game = games.find(({ id }) => id === match.gameId);
  const name = game?.name ?? match.gameId;
  const painter = (await painters[match.gameId]?.()) ?? plain;
  document.title = `${name} · ${document.title}`;
  root.dataset.game = match.gameId;
  setText(one('h1'), name);
  setText(one('#description'), game?.description ?? '');
  if (match.status === 'live') {
    showBadges(match);
    await follow(painter);
    match = await insist(route);
  }
  showBadges(match);
  await review(painter, match);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  one('#result').classList.add('bad');
  patch(one('#result'), 'This node has no such match. ', element('a', { href: '/league' }, 'See those that it has.'));
}
