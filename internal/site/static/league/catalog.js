// The node's games.
import { insist } from './ask.js';

/** @type {{games: import('./summary.js').Game[]}} */
export const { games } = await insist('/v1/games');

/** @param {string} gameId */
export function gameName(gameId) {
  return games.find(({ id }) => id === gameId)?.name ?? gameId;
}
