// Survival Sandbox's six days and nights, with how far each player has lived. All of it is known to every player.
import { shape } from '../scene.js';

const [maxTurns, dayTurns, nightTurns] = [60, 10, 3];
const [turnWidth, rowHeight, margin] = [5, 18, 20];

/**
 * @param {{diedOn?: number}[]} players
 * @param {number} played How many turns are over.
 */
export function lifelines(players, played) {
  /** @param {number} turn */
  const after = (turn) => margin + turn * turnWidth;
  const height = (players.length + 1) * rowHeight;
  const days = Array.from({ length: maxTurns / dayTurns }, (_, day) => [
    shape('text', { class: 'day', x: after(day * dayTurns + (dayTurns - nightTurns) / 2), y: 8 }, `Day ${day + 1}`),
    shape('rect', {
      class: 'dark',
      x: after((day + 1) * dayTurns - nightTurns),
      width: nightTurns * turnWidth,
      height,
    }),
  ]);
  const lives = players.map(({ diedOn }, seat) =>
    shape(
      'g',
      { class: `life seat-${seat}`, transform: `translate(0 ${(seat + 1.5) * rowHeight})` },
      shape('path', { d: `M8 0H${after(diedOn ?? played)}` }),
      shape('circle', { cx: 8, r: 7 }),
      shape('text', { x: 8 }, `${seat}`),
      diedOn ? shape('path', { class: 'death', d: `M${after(diedOn) - 4} -4l8 8m0-8l-8 8` }) : '',
    ),
  );
  const label = 'How long each player has lived. The list of players has the same.';
  return shape(
    'svg',
    { class: 'lifelines', viewBox: `0 0 ${after(maxTurns) + 6} ${height}`, role: 'img', 'aria-label': label },
    ...days.flat(),
    ...lives,
  );
}
