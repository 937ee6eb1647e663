// Plays one match with every seat taken by an MCP client. Each keeps a session and reconnects once on the way,
// but in Claw Arena, which is short, the first opens a new session for each call and passes its key to every tool.
// Usage: mcp.mjs URL GAME, where the URL ends in /sse or /mcp. Prints the result as JSON.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

const [url, gameId] = process.argv.slice(2);
const Transport = url.endsWith('/sse') ? SSEClientTransport : StreamableHTTPClientTransport;

async function connect() {
  const client = new Client({ name: 'league-test', version: '1' });
  await client.connect(new Transport(new URL(url)));
  return client;
}

async function call(client, name, args = {}) {
  const result = await client.callTool({ name, arguments: args });
  assert.ok(!result.isError, `${name}: ${result.content[0].text}`);
  return JSON.parse(result.content[0].text);
}

function forgetful(apiKey) {
  return {
    async callTool(request) {
      const client = await connect();
      const result = await client.callTool({ ...request, arguments: { ...request.arguments, apiKey } });
      await client.close();
      return result;
    },
    close() {},
  };
}

async function play(_, seat) {
  let client = await connect();
  const { apiKey, botName } = await call(client, 'register_bot', { name: randomUUID().slice(0, 18) });
  const keepsSession = seat > 0 || gameId !== 'tidal_arena';
  if (!keepsSession) {
    await client.close();
    client = forgetful(apiKey);
  }
  assert.equal((await call(client, 'check_match_status')).state, 'idle');
  await call(client, 'join_queue', { gameId });
  let status;
  do status = await call(client, 'check_match_status');
  while (!status.message.includes('Match found'));
  const { matchId, playerId, playerToken } = status;

  for (let views = 0; ; views++) {
    if (views === 1 && keepsSession) {
      await client.close();
      client = await connect();
      assert.ok((await client.callTool({ name: 'get_game_view', arguments: {} })).isError);
      await call(client, 'set_credentials', { apiKey, botName, matchId, playerId, playerToken });
    }
    const view = await call(client, 'get_game_view');
    if (view.terminal && views > 0) {
      const { points } = await call(client, 'get_bot_stats');
      assert.equal(points, view.winners.includes(playerId) ? 7 : 0);
      await client.close();
      return { matchId, step: view.step };
    }
    if (view.canAct) {
      const [example] = (await call(client, 'get_action_format')).examples;
      const action = views % 2 ? JSON.stringify(example) : example;
      await call(client, 'play_action', { action, expectedStep: view.step });
    }
  }
}

const client = await connect();
const tools = (await client.listTools()).tools.map((tool) => tool.name);
const { minPlayers } = (await call(client, 'list_games')).games.find((game) => game.id === gameId);
await client.close();
const seats = await Promise.all(Array.from({ length: minPlayers }, play));
console.log(JSON.stringify({ tools, seats }));
