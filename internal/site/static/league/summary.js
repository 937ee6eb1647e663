// What both the lobby and a match's page say of a match.

/**
 * @typedef {{id: string, name: string, description: string, minPlayers: number, maxPlayers: number}} Game
 * @typedef {import('./rating.js').Bot & {playerId: number, house: boolean, forfeited: boolean}} Player
 * @typedef {object} Summary
 * @property {string} matchId
 * @property {string} gameId
 * @property {boolean} ranked
 * @property {'live' | 'finished' | 'abandoned' | 'void'} status
 * @property {number} step
 * @property {number[]} winners
 * @property {Player[]} players
 * @property {number} updatedAtMs
 */

const list = new Intl.ListFormat('en-GB');

/** @param {Summary} match is over. */
export function outcome({ status, winners, players }) {
  if (status === 'abandoned') return 'Abandoned: every outside bot left';
  if (status === 'void') return 'Void: a player never played, or the node could not go on';
  if (winners.length === 0) return 'A draw';
  return `${list.format(winners.map((seat) => players[seat].displayName))} won`;
}

/**
 * @param {number} amount
 * @param {string} one
 */
export function count(amount, one, many = `${one}s`) {
  return `${amount} ${amount === 1 ? one : many}`;
}
