import { all, element, one, setText } from './dom.js';
import { onEvaluationClick, showEvaluation } from './evaluation.js';
import { clockText, Game } from './game.js';
import { after, initial, lead } from './position.js';

const retryMs = 2000;
const timeoutMs = 20_000;

/** @param {number} pawns */
const leadText = (pawns) => (pawns > 0 ? `${pawns} up in material` : '');

/** A game's own page: the large board, and the list of moves to step through. It follows the game from its last move. */
export class Replay extends Game {
  #positions = [initial];
  /** @type {{ san: string, uci: string, button: HTMLElement }[]} */
  #plies = [];
  #shown = 0;
  #list = one('#moves');
  /** @type {{ seconds: number, comment: string }[]} What only the PGN has of each ply. */
  #notes = [];
  /** The state of the game when its PGN was last asked for. */
  #notesAskedAt = '';

  /**
   * @param {HTMLElement} root
   * @param {import('./game.js').State} state
   */
  constructor(root, state) {
    super(root, state);
    for (let i = 0; i < 8; i++) {
      const file = element('b', { class: 'file' }, 'abcdefgh'[i]);
      const rank = element('b', { class: 'rank' }, String(8 - i));
      for (const label of [file, rank]) label.style.setProperty('--at', String(i));
      one('.board', root).append(file, rank);
    }
    for (const button of all('[data-key]', root)) button.onclick = () => this.#press(button.dataset.key ?? '');
    document.addEventListener('keydown', (event) => {
      const typing = event.target instanceof Element && event.target.closest('input, dialog');
      if (typing || event.altKey || event.ctrlKey || event.metaKey) return;
      if (this.#press(event.key)) event.preventDefault();
    });
    onEvaluationClick((ply) => this.#go(ply));
    // Turning a phone changes the list's height.
    new ResizeObserver(() => this.#centre()).observe(this.#list);
  }

  /** @param {string} key */
  #press(key) {
    const ply = { Home: 0, ArrowLeft: this.#shown - 1, ArrowRight: this.#shown + 1, End: this.#plies.length }[key];
    if (ply !== undefined) this.#go(Math.max(0, Math.min(ply, this.#plies.length)));
    else if (key.toLowerCase() === 'f') document.body.classList.toggle('flipped');
    else return false;
    return true;
  }

  /** A move that does not follow the last one here is left to the next refresh, which has them all. */
  draw() {
    const { moveCount, move, uci, moves, uciMoves } = this.state;
    if (uciMoves) this.#dropMovesNotIn(uciMoves);
    const known = this.#plies.length;
    const following = this.#shown === known;
    if (moves && uciMoves) for (let i = known; i < moves.length; i++) this.#add(moves[i], uciMoves[i]);
    else if (move && uci && moveCount === known + 1) this.#add(move, uci);
    if (following && (known === 0 || known < this.#plies.length)) this.#go(this.#plies.length);
    // The players' comments come out when the game ends.
    if (this.over) this.#fetchNotes();
    showEvaluation(this.#shown);
  }

  /**
   * Takes back the moves that an appeal has struck out.
   * @param {string[]} uciMoves
   */
  #dropMovesNotIn(uciMoves) {
    const kept = this.#plies.findIndex(({ uci }, i) => uci !== uciMoves[i]);
    if (kept < 0) return;
    for (const { button } of this.#plies.splice(kept)) button.remove();
    for (const row of all('li:empty', this.#list)) row.remove();
    this.#positions.length = kept + 1;
    this.#notes = [];
    this.#notesAskedAt = '';
    this.#go(Math.min(this.#shown, kept));
  }

  /**
   * @param {string} san
   * @param {string} uci
   */
  #add(san, uci) {
    const ply = this.#plies.length + 1;
    // The arrow keys reach every move, so Tab need not stop at each.
    const button = element('button', { type: 'button', tabindex: '-1' }, san);
    button.onclick = () => this.#go(ply);
    if (ply % 2) this.#list.append(element('li'));
    this.#list.lastElementChild?.append(button);
    this.#plies.push({ san, uci, button });
    this.#positions.push(after(this.#positions[ply - 1], uci));
  }

  /** @param {number} ply */
  #go(ply) {
    this.#plies[this.#shown - 1]?.button.removeAttribute('aria-current');
    this.#shown = ply;
    const last = this.#plies[ply - 1];
    last?.button.setAttribute('aria-current', 'true');
    this.board.show(this.#positions[ply], ply, last?.san, last?.uci);
    const where = last ? `after ${Math.ceil(ply / 2)}${ply % 2 ? '.' : '…'} ${last.san}` : 'at the start';
    one('.board', this.root).setAttribute('aria-label', `The board ${where}`);
    const [black, white] = all('.lead', this.root);
    const pawns = lead(this.#positions[ply]);
    setText(white, leadText(pawns));
    setText(black, leadText(-pawns));
    this.#centre();
    if (ply < this.#plies.length && ply > this.#notes.length) this.#fetchNotes();
    this.#showComment();
    showEvaluation(ply);
    this.tick(performance.now());
  }

  #centre() {
    this.#list.scrollTop = (this.#plies[this.#shown - 1]?.button.offsetTop ?? 0) - this.#list.clientHeight / 2;
  }

  async #fetchNotes() {
    const state = `${this.#plies.length} ${this.over}`;
    if (this.#notesAskedAt === state || this.#plies.length === 0) return;
    this.#notesAskedAt = state;
    const pgn = await fetch(`/api/game/${this.state.gameId}/pgn`, { signal: AbortSignal.timeout(timeoutMs) })
      .then((response) => (response.ok ? response.text() : ''))
      .catch(() => '');
    if (this.#notesAskedAt !== state) return;
    if (!pgn) {
      await new Promise((resolve) => setTimeout(resolve, retryMs));
      if (this.#notesAskedAt === state) this.#notesAskedAt = '';
      this.#fetchNotes();
      return;
    }
    // A name in the tags could pass for a clock, so only the moves are read.
    const notes = pgn.slice(pgn.indexOf('\n\n')).matchAll(/\{\[%clk (\d+):(\d+):([\d.]+)\] ?([^}]*)\}/g);
    this.#notes = [...notes].map(([, h, m, s, comment]) => ({ seconds: 3600 * +h + 60 * +m + +s, comment }));
    this.#showComment();
    this.#centre();
  }

  /** The box stays while any move has a comment, so that the list does not jump. */
  #showComment() {
    const box = one('#comment');
    box.hidden = !this.#notes.some((note) => note.comment);
    setText(box, this.#notes[this.#shown - 1]?.comment ?? '');
  }

  /** @param {number} now */
  tick(now) {
    const behind = this.#shown < this.#plies.length;
    one('[data-key=End]', this.root).classList.toggle('primary', behind && !this.over);
    if (!behind) return this.showClocks(now);
    for (const [side, clock] of this.clocks.entries()) {
      const moved = this.#shown - ((this.#shown + side + 1) % 2);
      const seconds = moved < 1 ? Number(this.root.dataset.baseSeconds) : this.#notes[moved - 1]?.seconds;
      this.setClock(clock, seconds === undefined ? '–' : clockText(seconds), '');
    }
  }
}
