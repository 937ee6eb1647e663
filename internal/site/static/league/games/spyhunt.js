import { element } from '../../dom.js';
import { badge, feed, panel, speech, who } from '../scene.js';

/**
 * @typedef {{round: number, playerId: number, type: string, target?: number, text: string}} Line
 * @typedef {{round: number, playerId: number, target: number | null}} Vote
 * @typedef {object} View
 * @property {number} round
 * @property {string[]} locations
 * @property {Line[]} transcript
 * @property {Vote[]} votes
 * @property {string} [location]
 * @property {number} [spy]
 * @property {string} [ending]
 */

export const paceMs = 2000;

/** @type {Record<string, string>} */
const captions = {
  discuss: 'discussion',
  interrogate: 'a question',
  answer: 'an answer',
  vote: 'the vote',
  last_guess: 'the spy is caught, and has one guess',
  spy_guessed_right: 'The spy named the location',
  spy_guessed_wrong: 'The spy guessed wrong',
  spy_caught: 'The spy was caught',
  spy_forfeited: 'The spy forfeited',
  wrong_verdict: 'The vote fell on an innocent player',
  no_verdict: 'There was no verdict',
};

/**
 * @param {string[]} names
 * @param {Line} line
 */
function spoken(names, { playerId, type, target, text }) {
  const verb = type === 'answer' ? ' answers ' : ' asks ';
  const aside = type === 'say' ? [] : [element('span', { class: 'muted' }, verb)];
  return speech([who(names, playerId), ...aside, target === undefined ? '' : who(names, target)], text);
}

/**
 * @param {string[]} names
 * @param {Vote[]} votes
 */
function tally(names, votes) {
  const counts = [...new Set(votes.map((vote) => vote.target))]
    .map((target) => ({ target, voters: votes.filter((vote) => vote.target === target) }))
    .sort((a, b) => b.voters.length - a.voters.length);
  const rows = counts.map(({ target, voters }) =>
    element(
      'p',
      {},
      ...(target === null ? [`${voters.length} abstained`] : [`${voters.length} against `, who(names, target)]),
      element('span', { class: 'muted small' }, ` (${voters.map((vote) => names[vote.playerId]).join(', ')})`),
    ),
  );
  return element('div', { class: 'notice tally' }, element('h4', {}, 'The vote'), ...rows);
}

/**
 * @param {string} label
 * @param {Node | string} value
 */
function secret(label, value) {
  return element('p', { class: 'notice' }, element('span', { class: 'muted small' }, label), element('br'), value);
}

/**
 * @param {import('../scene.js').Scene<View>} scene
 * @returns {import('../scene.js').Picture}
 */
export function draw({ view, last, log, names }) {
  const { spy, location } = last ?? view;
  const unknown = last ? 'Never revealed' : 'Hidden until the end';
  const transcript = [];
  for (let round = 1; round <= view.round; round++) {
    const lines = view.transcript.filter((line) => line.round === round).map((line) => spoken(names, line));
    const votes = view.votes.filter((vote) => vote.round === round);
    if (votes.length > 0) lines.push(tally(names, votes));
    if (lines.length > 0) transcript.push(element('h3', { class: 'divider' }, `Round ${round}`), ...lines);
  }
  for (const { playerId, action } of log.filter((entry) => entry.action.type === 'guess_location')) {
    transcript.push(element('p', { class: 'notice warn' }, who(names, playerId), ` guesses: ${action.location}`));
  }
  const places = view.locations.map((name) => badge(name, name === location ? 'good' : ''));
  return {
    caption: view.ending ? captions[view.ending] : `Round ${view.round}: ${captions[view.phase]}`,
    stage: [
      element(
        'div',
        { class: 'pair secrets' },
        secret('The location', location ? element('strong', {}, location) : unknown),
        secret('The spy', spy === undefined ? unknown : who(names, spy)),
      ),
      feed('Transcript', transcript, 'Nobody has spoken yet.'),
    ],
    notes: names.map((_, seat) => (seat === spy ? 'The spy' : '')),
    panels: [panel('Possible locations', element('div', { class: 'tags' }, ...places))],
  };
}
