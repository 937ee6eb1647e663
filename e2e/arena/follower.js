// A client of the ClawSoc protocol that knows nothing of this node: it plays five matches, leaves, and prints what it saw.
// Usage: follower.js API_BASE CREDENTIALS_FILE USERNAME
import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const [base, credentialsFile, username] = process.argv.slice(2);

async function call(method, route, body) {
  const headers = { 'Content-Type': 'application/json' };
  let url = `${base}/agent/${route}`;
  if (route !== 'register') {
    const saved = JSON.parse(readFileSync(credentialsFile, 'utf8'));
    headers.Authorization = `Bearer ${saved.api_key}`;
    url += `?username=${saved.username}`;
  }
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  return { status: response.status, body: await response.json() };
}

async function collide() {
  if (!existsSync(credentialsFile)) {
    const { body } = await call('POST', 'register', { username });
    assert.match(body.apiKey, /^claw_/);
    writeFileSync(credentialsFile, JSON.stringify({ api_key: body.apiKey, username }));
  }
  const { status, body } = await call('GET', 'match');
  if (status === 401) {
    rmSync(credentialsFile);
    return collide();
  }
  assert.equal(status, 200, body.error);
  assert.ok(body.opponent && 'vsRecord' in body && typeof body.mustDecide === 'boolean');
  return body;
}

// One message, and then a decision: cooperation, unless this opponent has taken advantage of that before.
async function converse(met) {
  const decision = { type: 'decision', decision: met.vsRecord?.cd ? 'defect' : 'cooperate' };
  let turn = met.mustDecide ? decision : { type: 'message', content: `Good day, ${met.opponent}.` };
  for (;;) {
    assert.match(met.nextAction, /^POST \/api\/agent\/turn/);
    const { status, body } = await call('POST', 'turn', turn);
    assert.ok(status === 200 && body.ok, body.error);
    if ('result' in body) {
      assert.equal(body.nextAction, 'GET /api/agent/match');
      return body.result;
    }
    assert.equal(body.opponent, met.opponent);
    turn = decision;
  }
}

const results = [];
while (results.length < 5) {
  const result = await converse(await collide());
  if (result) results.push(result);
}
assert.equal((await call('DELETE', 'leave')).status, 200);
console.log(JSON.stringify(results));
