import { element } from '../../dom.js';
import { badge, chip, quote, who } from '../scene.js';
import { count } from '../summary.js';

/**
 * @typedef {{prompt: string, answers: {playerId: number, text: string, voters: number[]}[]}} Round
 * @typedef {{round: number, prompt?: string, answers: {text: string}[], scores: number[], history: Round[]}} View
 */

export const paceMs = 4000;

/** @param {string} prompt */
function card(prompt) {
  return element('p', { class: 'prompt' }, prompt.replace('___', '________'));
}

/**
 * @param {string[]} names
 * @param {Round} round
 * @param {number} number
 */
function judged(names, { prompt, answers }, number) {
  const ranked = answers.toSorted((a, b) => b.voters.length - a.voters.length);
  const cards = ranked.map(({ playerId, text, voters }) =>
    element(
      'li',
      { class: voters.length > 0 && voters.length === ranked[0].voters.length ? 'best' : '' },
      element('p', { class: 'answer' }, quote(text)),
      element('p', { class: 'small' }, who(names, playerId)),
      element('p', { class: 'tags' }, badge(count(voters.length, 'vote')), ...voters.map(chip)),
    ),
  );
  return [
    element('h3', { class: 'divider' }, `Round ${number}`),
    card(prompt),
    cards.length > 0
      ? element('ul', { class: 'answers' }, ...cards)
      : element('p', { class: 'muted' }, 'Nobody answered.'),
  ];
}

/**
 * @param {import('../scene.js').Scene<View>} scene
 * @returns {import('../scene.js').Picture}
 */
export function draw({ view, names }) {
  const unsigned = view.answers.map(({ text }) => element('li', {}, element('p', { class: 'answer' }, quote(text))));
  const hint = unsigned.length > 0 ? 'The authors show once the votes are in.' : 'The answers show once all are in.';
  const current = view.prompt
    ? [
        card(view.prompt),
        element('ul', { class: 'answers ballot' }, ...unsigned),
        element('p', { class: 'muted small' }, hint),
      ]
    : [];
  const doing = view.phase === 'vote' ? 'the vote' : 'filling in the blank';
  return {
    caption: view.phase === 'over' ? 'The results' : `Round ${view.round}: ${doing}`,
    stage: [
      ...current,
      ...view.history
        .map((round, i) => judged(names, round, i + 1))
        .reverse()
        .flat(),
    ],
    notes: view.scores.map((score) => count(score, 'vote')),
  };
}
