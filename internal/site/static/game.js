import { Board } from './board.js';
import { one, setText } from './dom.js';
import { fromFEN } from './position.js';

/**
 * A game, in the fields of the socket's events. Some have its last move, and others all its moves.
 * @typedef {object} State
 * @property {string} gameId
 * @property {'pending' | 'in_progress' | 'completed' | 'aborted'} status
 * @property {string} result
 * @property {string} fen
 * @property {number} moveCount
 * @property {number} whiteTimeMs
 * @property {number} blackTimeMs
 * @property {boolean} [appealed]
 * @property {string} [move]
 * @property {string} [uci]
 * @property {string[]} [moves]
 * @property {string[]} [uciMoves]
 */

const lowMs = 20_000;
const stages = { pending: 0, in_progress: 1, completed: 2, aborted: 2 };
/** @type {Record<string, string[]>} */
const scores = { double_forfeit: ['0', '0'], white_wins: ['1', '0'], black_wins: ['0', '1'], draw: ['½', '½'] };

/**
 * Writes a length of time as a clock does.
 * @param {number} seconds
 */
export function clockText(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** A small live board with its clocks, which give way to the scores. */
export class Game {
  /** When the clocks were as the state has them. */
  #since = 0;

  /**
   * @param {HTMLElement} root
   * @param {State} state
   */
  constructor(root, state) {
    this.root = root;
    this.state = state;
    this.board = new Board(one('.board', root));
    this.clocks = ['white', 'black'].map((side) => one(`[data-side=${side}]`, root));
  }

  get over() {
    return stages[this.state.status] === 2;
  }

  /**
   * Takes a state unless it is behind, as a page may be when it has crossed an event on its way. An appeal can take a
   * game back, so the page's word on an appealed game always counts.
   * @param {State} state
   */
  update(state) {
    const { status, moveCount } = this.state;
    const behind = stages[state.status] < stages[status] || (state.status === status && state.moveCount < moveCount);
    if (behind && !state.appealed) return;
    this.state = state;
    this.#since = performance.now();
    this.draw();
    this.tick(this.#since);
  }

  draw() {
    const { fen, moveCount, move, moves, uci, uciMoves } = this.state;
    this.board.show(fromFEN(fen), moveCount, move ?? moves?.at(-1), uci ?? uciMoves?.at(-1));
  }

  /** @param {number} now */
  tick(now) {
    const score = scores[this.state.result];
    if (!score) this.showClocks(now);
    else for (const [side, clock] of this.clocks.entries()) this.setClock(clock, score[side], 'score');
  }

  /** @param {number} now */
  showClocks(now) {
    const { status, moveCount, whiteTimeMs, blackTimeMs } = this.state;
    for (const [side, clock] of this.clocks.entries()) {
      const running = status === 'in_progress' && moveCount % 2 === side;
      const left = Math.max(0, [whiteTimeMs, blackTimeMs][side] - (running ? Math.max(0, now - this.#since) : 0));
      this.setClock(clock, clockText(left / 1000), !running ? '' : left < lowMs ? 'low' : 'running');
    }
  }

  /**
   * @param {HTMLElement} clock
   * @param {string} text
   * @param {string} look
   */
  setClock(clock, text, look) {
    setText(clock, text);
    if (clock.className !== `clock ${look}`) clock.className = `clock ${look}`;
  }
}
