// The move path on the stack most teams would pick (Node, Socket.IO, chess.js), as lean as it
// gets: one process, no framework, no log, no rate limit, nothing written to disk.
import { createSecretKey, randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { Chess } from 'chess.js';
import jwt from 'jsonwebtoken';
import { Server } from 'socket.io';

/** @typedef {{ gameId: string, white: string, black: string, board: Chess, moveCount: number, over?: boolean }} Game */
/** @typedef {(req: import('node:http').IncomingMessage, game: Game) => Promise<[number, object]> | [number, object]} Route */

const secret = createSecretKey(randomBytes(32));
const games = new Map();
const fields = /** @type {(req: NodeJS.ReadableStream) => Promise<Record<string, string>>} */ (json);

/** @type {Record<string, Route>} */
const routes = {
  'POST token': async (req) => [200, { token: jwt.sign({ sub: (await fields(req)).wallet }, secret) }],
  'POST start': async (req) => {
    const { white, black } = await fields(req);
    const gameId = `t1-r1-g${games.size}`;
    games.set(gameId, { gameId, white, black, board: new Chess(), moveCount: 0 });
    io.to([white, black]).emit('game:started', { gameId, white, black });
    return [200, { gameId }];
  },
  'GET legal-moves': (_, game) => [200, { moves: game.over ? [] : game.board.moves() }],
  'POST move': async (req, game) => {
    const { move } = await fields(req);
    const { gameId, white, black, board } = game;
    const { sub } = jwt.verify(String(req.headers.authorization).slice('Bearer '.length), secret);
    if (sub !== (board.turn() === 'w' ? white : black)) return [409, { error: 'Not your turn' }];
    const { san, after: fen } = board.move(move);
    const info = { gameId, white, black, move: san, fen, moveCount: ++game.moveCount };
    game.over = board.isGameOver() || game.moveCount >= 600;
    io.to([white, black]).emit('game:move', info);
    if (game.over) io.to([white, black]).emit('game:ended', info);
    return [200, { success: true, info }];
  },
};

const http = createServer(async (req, res) => {
  const parts = String(req.url).split('/');
  let status, body;
  try {
    [status, body] = await routes[`${req.method} ${parts.at(-1)}`](req, games.get(parts.at(-2)));
  } catch (error) {
    [status, body] = [400, { error: /** @type {Error} */ (error).message }];
  }
  res.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
});
http.keepAliveTimeout = 60_000;

const io = new Server(http).on('connection', (socket) => {
  socket.join(String(jwt.verify(socket.handshake.auth.token, secret).sub));
});
http.listen(Number(process.argv[2]), '127.0.0.1');
