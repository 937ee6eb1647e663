// Answers the Go tests with chess.js's view. Reads a JSON list on stdin and prints one answer for each entry.
import { json } from 'node:stream/consumers';
import { Chess } from 'chess.js';

function ending(chess) {
  if (chess.isCheckmate()) return 'checkmate';
  if (chess.isStalemate()) return 'stalemate';
  if (chess.isInsufficientMaterial()) return 'insufficient_material';
  if (chess.isThreefoldRepetition()) return 'threefold_repetition';
  if (chess.isDrawByFiftyMoves()) return 'fifty_moves';
  return '';
}

function describe(chess) {
  const termination = ending(chess);
  const legal = termination ? [] : chess.moves().sort();
  return { fen: chess.fen(), inCheck: chess.inCheck(), termination, legal };
}

const commands = {
  // Every position of a game that is given as SAN.
  positions(moves) {
    const chess = new Chess();
    const positions = [describe(chess)];
    for (const move of moves) {
      chess.move(move, { strict: true });
      positions.push(describe(chess));
    }
    return positions;
  },
  // What a PGN holds.
  load(pgn) {
    const chess = new Chess();
    chess.loadPgn(pgn, { strict: true });
    return { tags: chess.getHeaders(), moves: chess.history(), lastComment: chess.getComment() ?? '' };
  },
};

console.log(JSON.stringify((await json(process.stdin)).map(commands[process.argv[2]])));
