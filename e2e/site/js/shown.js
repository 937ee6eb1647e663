// Reads pages as a visitor would.
import { Chess } from 'chess.js';

/** Waits until an element has a text. */
export function sees(page, selector, text) {
  return page.locator(selector, { hasText: text }).first().waitFor();
}

/** Lists what stands on a board, such as "Ke1", by where each piece has been put. */
export function piecesOn(page, board) {
  return page.locator(`${board} [data-piece]`).evaluateAll((pieces) =>
    pieces
      .map(({ dataset, style }) => {
        const [file, row = 0] = style.translate.split(' ').map((part) => Number.parseInt(part, 10) / 100);
        return `${dataset.piece}${'abcdefgh'[file]}${8 - row}`;
      })
      .sort(),
  );
}

/** Lists the same for the position after some moves, by chess.js. */
export function piecesAfter(moves) {
  const chess = new Chess();
  for (const move of moves) chess.move(move);
  const pieces = chess.board().flat().filter(Boolean);
  return pieces.map(({ color, type, square }) => `${color === 'w' ? type.toUpperCase() : type}${square}`).sort();
}

/** Marks a page, and returns a check that it has not been loaded again since. */
export async function mark(page) {
  await page.evaluate(() => Object.assign(window, { marked: true }));
  return () => page.evaluate(() => window.marked === true);
}
