import { element } from './dom.js';
import { squaresOf } from './position.js';

/** Draws positions. Each piece is an element that is moved, so that a move repaints little and can slide. */
export class Board {
  /** @type {(HTMLElement | undefined)[]} */
  #pieces = [];
  #last = [element('i', { class: 'last', hidden: '' }), element('i', { class: 'last', hidden: '' })];
  #check = element('i', { class: 'check', hidden: '' });
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.append(...this.#last, this.#check);
  }

  /**
   * @param {import('./position.js').Position} position
   * @param {number} ply how many have been played
   * @param {string} [san] of the last
   * @param {string} [uci]
   */
  show(position, ply, san, uci) {
    const lifted = [];
    for (const [square, piece] of this.#pieces.entries()) {
      if (piece && piece.dataset.piece !== position[square]) {
        lifted.push(piece);
        this.#pieces[square] = undefined;
      }
    }
    for (const [square, letter] of position.entries()) {
      if (!letter || this.#pieces[square]) continue;
      const reusable = lifted.findIndex((piece) => piece.dataset.piece === letter);
      /** @type {HTMLElement} */
      const piece = reusable < 0 ? element('i', { 'data-piece': letter }) : lifted.splice(reusable, 1)[0];
      put(piece, square);
      if (reusable < 0) this.#root.append(piece);
      this.#pieces[square] = piece;
    }
    for (const piece of lifted) piece.remove();
    for (const [end, mark] of this.#last.entries()) put(mark, uci ? squaresOf(uci)[end] : -1);
    put(this.#check, /[+#]$/.test(san ?? '') ? position.indexOf(ply % 2 ? 'k' : 'K') : -1);
  }
}

/**
 * @param {HTMLElement} thing
 * @param {number} square or -1 to hide it
 */
function put(thing, square) {
  thing.hidden = square < 0;
  thing.style.translate = `${(square % 8) * 100}% ${Math.floor(square / 8) * 100}%`;
}
