import assert from 'node:assert/strict';
import { markup, shows, showsAsText, showsStep, startParty } from './league-bots.js';
import { browse, inspect } from './rig.js';

const count = (page, selector) => page.locator(selector).count();
const whisper = 'Meet me in Oceania';

// Each game opens with some steps, and is then checked twice at that same step: live, and in its replay.
const games = {
  chess: {
    players: 2,
    opening: ['e4', 'f5', 'Qh5+'].map((move) => () => move),
    async check(page) {
      await shows(page, '#caption', 'Black is in check');
      await shows(page, '.moves [aria-current]', 'Qh5+');
      assert.equal(await count(page, '#stage [data-piece]'), 32);
    },
    ending: () => 'resign',
  },
  secret_deduction_v2: {
    players: 4,
    opening: [() => ({ type: 'say', text: markup })],
    async check(page, views, replay) {
      await showsAsText(page, '#stage .speech');
      const { location } = views.find(({ view }) => !view.isSpy).view;
      const spy = views.find(({ view }) => view.isSpy);
      const secrets = await page.textContent('.secrets');
      assert.equal(secrets.includes(location), replay);
      assert.equal(secrets.includes(spy.players[spy.playerId].displayName), replay);
      assert.equal(await count(page, '#panels .good, #players :text("The spy")'), replay ? 2 : 0);
    },
  },
  tidal_arena: {
    players: 2,
    opening: [() => ({ type: 'draft', abilities: ['pincer', 'harpoon', 'molt', 'spines'] }), () => 'pincer'],
    async check(page, _, replay) {
      await shows(page, '.health', '88 / 100');
      await shows(page, '.abilities', 'pincer in 1');
      assert.equal(/harpoon|molt|spines/.test(await page.textContent('main')), replay);
    },
  },
  prompts_against_humanity: {
    players: 3,
    opening: [(player) => ({ type: 'submit', text: `${markup} ${'abc'[player]}` })],
    async check(page) {
      await showsAsText(page, '.ballot');
      assert.equal(await count(page, '.ballot li'), 3);
      assert.doesNotMatch(await page.textContent('#stage'), /guest:/);
    },
  },
  ascii_telestrations: {
    players: 3,
    opening: [
      () => ({ type: 'draw', drawing: ['<b>*</b>', '#'.repeat(40)] }),
      () => ({ type: 'guess', text: '<b>zz</b>' }),
      () => ({ type: 'draw', drawing: ['(*)'] }),
      () => ({ type: 'guess', text: 'qq' }),
      () => ({ type: 'draw', drawing: ['[+]'] }),
    ],
    async check(page, views, replay) {
      await showsAsText(page, '.link', '<b>zz</b>');
      const drawings = await page.locator('.paper pre').allTextContents();
      assert.deepEqual(drawings, ['[+]', `<b>*</b>\n${'#'.repeat(40)}`, '(*)']);
      const subject = (await page.textContent('.easel .link > p')).split(' draws ')[1];
      assert.equal(subject, replay ? views[1].view.word : 'a secret word');
    },
  },
  survival_sandbox: {
    players: 4,
    opening: [() => ({ type: 'say', text: markup }), (player) => (player === 3 ? 'resign' : 'rest')],
    ending: () => 'rest',
    async checkEnd(page) {
      await shows(page, '#players', /\d+ points\s+Died in turn \d+ of (cold|starvation)/);
    },
    async check(page, views, replay) {
      await showsAsText(page, '#panels .speech');
      await shows(page, '#stage', '3 of 4 alive');
      await shows(page, '#players li:last-child', replay ? 'Left in turn 2' : 'Died in turn 2');
      assert.deepEqual([await count(page, '.life'), await count(page, '.death')], [4, 1]);
      assert.equal(await count(page, '.square'), replay ? 1 : 0);
      assert.equal(await count(page, '.token'), replay ? 3 : 0);
      const { x, y } = views[0].view.players[0];
      assert.equal((await page.textContent('#players li')).includes(`(${x},${y})`), replay);
    },
  },
  world_domination: {
    players: 6,
    opening: [(player) => (player ? { type: 'message', target: 0, text: whisper } : { type: 'declare', text: markup })],
    async check(page, _, replay) {
      await showsAsText(page, '#panels .speech');
      assert.equal(await count(page, '.atlas .land'), 96);
      assert.equal(await count(page, '.atlas .army'), replay ? 6 : 0);
      assert.equal((await page.textContent('main')).includes(whisper), replay);
    },
  },
};

await browse(async (open) => {
  for (const [id, { players, opening, check, ending, checkEnd }] of Object.entries(games)) {
    const match = await startParty(id, players);
    const page = await open(match.page);
    await showsStep(page, 0);
    await inspect(page, `${id}-start`);
    for (const choose of opening) await match.play(choose);
    await showsStep(page, opening.length);
    const views = await match.views();
    await shows(page, '#badges', 'Live');
    await check(page, views, false);
    await inspect(page, `${id}-live`);

    let receipt;
    while (!receipt?.terminal) receipt = await match.play(ending);
    await shows(page, '#progress', `Step ${receipt.step} of ${receipt.step}`);
    assert.equal(await count(page, '#players :text("Winner")'), receipt.winners.length);
    await checkEnd?.(page);
    await inspect(page, `${id}-over`);
    await page.keyboard.press('Home');
    for (const _ of opening) await page.keyboard.press('ArrowRight');
    await showsStep(page, opening.length);
    await check(page, views, true);
    await page.close();
  }
});
