// Positions, for showing only: the node has checked every move.

/** @typedef {string[]} Position 64 squares from a8 to h1, each a FEN letter or empty. */

/**
 * @param {string} fen
 * @returns {Position}
 */
export function fromFEN(fen) {
  return [...fen.split(' ')[0].replaceAll('/', '')].flatMap((sign) => (sign <= '8' ? Array(+sign).fill('') : sign));
}

export const initial = fromFEN('rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR');

/**
 * Returns the squares that a move is from and to.
 * @param {string} uci
 */
export function squaresOf(uci) {
  return [0, 2].map((at) => uci.charCodeAt(at) - 97 + 8 * (8 - Number(uci[at + 1])));
}

/**
 * @param {Position} position
 * @param {string} uci with castling as the king's two steps
 */
export function after(position, uci) {
  const next = [...position];
  const [from, to] = squaresOf(uci);
  const piece = position[from];
  const files = (to % 8) - (from % 8);
  if ('Pp'.includes(piece) && files !== 0 && !position[to]) next[from + files] = '';
  if ('Kk'.includes(piece) && Math.abs(files) === 2) {
    const rook = files > 0 ? from + 3 : from - 4;
    [next[from + files / 2], next[rook]] = [position[rook], ''];
  }
  next[from] = '';
  next[to] = uci[4] && piece === 'P' ? uci[4].toUpperCase() : (uci[4] ?? piece);
  return next;
}

/** @type {Record<string, number>} */
const worth = { P: 1, N: 3, B: 3, R: 5, Q: 9, p: -1, n: -3, b: -3, r: -5, q: -9 };

/**
 * Returns White's lead in material, in pawns.
 * @param {Position} position
 */
export function lead(position) {
  return position.reduce((sum, piece) => sum + (worth[piece] ?? 0), 0);
}
