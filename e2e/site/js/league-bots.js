// Bots that the casual pages' scripts play with, through the public routes.
import assert from 'node:assert/strict';
import { step, url } from './rig.js';

export const markup = '<img src=x onerror=alert(1)><b>hi</b>';

export async function call(path, token, body) {
  const sent = body && { method: 'POST', body: JSON.stringify(body) };
  const response = await fetch(url + path, { ...sent, headers: { Authorization: `Bearer ${token ?? ''}` } });
  const answer = await response.json();
  assert.ok(response.ok, `${path}: ${JSON.stringify(answer)}`);
  return answer;
}

let registered = 0;

/** Registers a bot whose name is as wide as a name can be. */
export async function register() {
  return (await call('/v1/register', '', { name: `Bot_${++registered}_`.padEnd(30, 'W') })).apiKey;
}

/** Queues a bot, which then polls as a real one does, since a quiet bot loses its place. */
export async function queue(key, gameId) {
  await call('/v1/queue/join', key, { gameId });
  // A poll fails while the node is down.
  setInterval(() => call('/v1/me/status', key).catch(() => {}), 10_000).unref();
}

/** Redeems the bots' invites to one match. */
export async function seat(keys) {
  const tokens = [];
  let id;
  for (const key of keys) {
    const { invite } = await call('/v1/me/status', key);
    id = invite.matchId;
    tokens[invite.playerId] = (await call(`/v1/matches/${id}/redeem`, '', invite)).playerToken;
  }
  const match = {
    page: `/league/matches/${id}`,
    view: (player) => call(`/v1/matches/${id}/view`, tokens[player]),
    views: () => Promise.all(tokens.map((_, player) => match.view(player))),
    act: (player, action, reasoning) => call(`/v1/matches/${id}/action`, tokens[player], { action, reasoning }),
    /** Plays one step, with the first example wherever `choose` gives no action, and returns the last receipt. */
    async play(choose) {
      const formats = await Promise.all(tokens.map((token) => call(`/v1/matches/${id}/action-format`, token)));
      let receipt;
      for (const [player, { canAct, examples }] of formats.entries()) {
        if (canAct) receipt = await match.act(player, choose?.(player) ?? examples[0]);
      }
      return receipt;
    },
  };
  return match;
}

export async function startParty(gameId, players) {
  const [host, ...guests] = await Promise.all(Array.from({ length: players }, register));
  const { party } = await call('/v1/party', host, { gameId });
  for (const guest of guests) await call('/v1/party/join', guest, party);
  await call('/v1/party/start', host, {});
  return seat([host, ...guests]);
}

export const showsStep = (page, number) => page.locator(`#match[data-shown="${number}"]`).waitFor();

export const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

/** Fails unless the markup is there as text, and has made no element. */
export async function showsAsText(page, selector, text = markup) {
  await shows(page, selector, text);
  assert.equal(await page.locator('main :is(b, img[src=x])').count(), 0);
}

/** The node refuses markup in a name, so this puts some into its answers. */
export function forgeNames(page) {
  return page.route(/\/v1\//, async (route) => {
    const body = await (await fetch(route.request().url())).text();
    await route.fulfill({ body: body.replaceAll(/Bot_\w+/g, markup) });
  });
}

/** Kills the node until the page has noticed, and returns once the page has it back. */
export async function outage(page, meanwhile) {
  // A node that is starting answers 503.
  page.tolerated.push(/net::ERR_|status of 503/);
  await step('kill');
  await page.locator('#offline').waitFor();
  await meanwhile?.();
  await step('restart');
  await page.locator('#offline').waitFor({ state: 'hidden' });
}
